import { type Answer, type Caller, forOwner, type Handler, type Handlers } from './handler'

/** The owner's saved games and boards. Each answer carries the list as it now is. */
export const savesAndBoards = {
  listSaves: forOwner(({ room }, caller) => sendSaves(caller, room)),

  findSaves: forOwner(async ({ limit, search }, { host, connection }) => {
    connection.send({ type: 'foundSaves', ...(await host.saves.catalogue.find(limit, search)) })
    return undefined
  }),

  deleteSave: forOwner(async ({ file, list }, caller) => {
    const { rooms, saves, league } = caller.host
    const refusal = await saves.tasks.inTurn(file, async () => {
      if (!saves.has(file)) return 'noSuchSave'
      await league.beforeDelete(file)
      const room = rooms.playing(file)
      if (room) rooms.close(room, 'deleted')
      return saves.delete(file)
    })
    return refusal ?? (list === false ? undefined : sendSaves(caller))
  }),

  listBoards: forOwner(({ watch }, { host, connection }) => {
    if (watch) host.boardWatchers.add(connection)
    host.rooms.followBoards()
    connection.send({ type: 'boards', ...host.boards.list() })
    return undefined
  }),
  saveBoard: changingBoards(({ board, replaces }, { host }) => host.boards.save(board, replaces)),
  deleteBoard: changingBoards(({ board }, { host }) => host.boards.delete(board)),
} satisfies Partial<Handlers>

async function sendSaves({ host, connection }: Caller, room?: string): Promise<Answer> {
  const { catalogue } = host.saves
  await catalogue.scan()
  const saves = catalogue.saves.map(({ summary }) => summary).filter((save) => room === undefined || save.room === room)
  connection.send({
    type: 'saves',
    saves: saves.sort((a, b) => b.savedAt - a.savedAt),
    unreadable: catalogue.unreadable,
  })
  return undefined
}

function changingBoards<Message>(change: (message: Message, caller: Caller) => Answer): Handler<Message> {
  return forOwner((message, caller) => {
    const refusal = change(message, caller)
    if (refusal) return refusal
    caller.host.rooms.followBoards()
    const list = caller.host.boards.list()
    for (const told of new Set([caller.connection, ...caller.host.boardWatchers]))
      told.send({ type: 'boards', ...list })
  })
}
