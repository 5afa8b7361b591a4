import { forMember, type Handlers } from './handler'

/** What the crowd and the TV say. None of it reaches the game. */
export const crowd = {
  tv: forMember(
    ({ on, sounds }, { room, connection }) => void room.connections.setTv(connection, on ? { sounds } : null),
  ),

  followCrowd: forMember((_, { room, connection }) => {
    room.connections.addToCrowd(connection)
    room.crowd.tell([connection])
  }),

  wave: forMember((_, { room, device }) => void room.crowd.wave(device)),

  guess: forMember((guess, { room, device }) => room.crowd.guess(device, guess)),

  nameFan: forMember(({ name }, { room, device }) => room.crowd.rename(device, name)),
} satisfies Partial<Handlers>
