import { RULE_REFUSALS } from '../engine/commands'

export const REFUSALS = [
  ...RULE_REFUSALS,
  // The connection
  'badMessage',
  'helloFirst',
  'otherVersion',
  'tooFast',
  'notOwner',
  'hostError',
  // Getting into a room
  'wrongCode',
  'tooManyGuesses',
  'roomNotOpen',
  'codeNeeded',
  'roomCrowded',
  'tooManyRooms',
  'notInRoom',
  // Seats
  'roomFull',
  'alreadyStarted',
  'tokenTaken',
  'nameEmpty',
  'nameTooLong',
  'noSuchPlayer',
  'notYourSeat',
  'seatNotAway',
  'tooFewPlayers',
  'noSuchStage',
  'stageLocked',
  // Play
  'stale',
  'paused',
  'notNow',
  'noSecondTry',
  // What the host stores
  'noSuchSave',
  'saveDamaged',
  'saveTooNew',
  'saveInUse',
  'saveTooLarge',
  'notASave',
  'saveIsRecord',
  'noSuchBoard',
  'tooManyBoards',
  'noSuchPicture',
  'badPicture',
  'tooManyPictures',
  'diskError',
  'noSuchAddress',
] as const

export type Refusal = (typeof REFUSALS)[number]
