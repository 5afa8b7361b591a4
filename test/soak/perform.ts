import { showNamed } from '../../src/shows/catalogue'
import { newKey } from '../support/client'

/** Shows would take most of the soak's time, so a longer step is answered too early, and earns nothing. */
const LONGEST_STEP_MS = 1000

/** Lets a player perform in every show. All that it sends follows from what it is told, so it needs no retries. */
export function performInShows(player) {
  const page = newKey().slice(0, 16)
  /** The step whose task has been asked for on this connection. */
  let asked = ''
  const send = (message) => void player.connection.request(message)

  function followShow({ id, performers }) {
    const { seat } = player
    const own = performers.find((performer) => performer.seat === seat)
    if (performers.every(({ status }) => status === 'done')) player.ledger.witnessScores(player.update, performers)
    if (own?.status === 'unready') send({ type: 'showStance', show: id, seat, stance: 'ready' })
    const step = own?.results.length
    const wasAsked = asked === `${id} ${step}`
    if (wasAsked || !['offered', 'begun'].includes(own?.status)) return
    asked = `${id} ${step}`
    send({ type: 'showStep', show: id, seat, step, page })
  }

  function answerTask({ show: id, seat, step, task }) {
    const { name, performers } = player.heard.show.show
    const show = showNamed(name)
    const { results } = performers.find((performer) => performer.seat === seat)
    const answer = show.botAnswer('normal', task, results, player.random)
    const playedMs = show.playedMs(task, answer)
    setTimeout(() => send({ type: 'showAnswer', show: id, seat, step, answer }), Math.min(playedMs, LONGEST_STEP_MS))
    if (player.random() < player.habits.disconnects) player.dropOut()
  }

  player.connection.listen((event) => {
    if (event.type === 'welcome') asked = ''
    if (event.type === 'show') followShow(event.show)
    if (event.type === 'showTask') answerTask(event)
  })
}
