export const PROTOCOL_VERSION = 1
export const DEFAULT_PORT = 47470
export const SOCKET_PATH = '/ws'
/** Carries the same messages over plain HTTP. */
export const POLL_PATH = '/poll'

/** The origin of the desktop window's own page, which every host lets connect. */
export const DESKTOP_ORIGIN = 'k-popoly-app://game'

/** Stand-ins and the turn timer play at most this many rounds without a sign of life from a person. */
export const UNATTENDED_ROUNDS = 10

/** Each is set above real use. Past one, that client alone is refused. */
export const LIMITS = {
  messageBytes: 64 * 1024,
  messagesPerSecond: 100,
  connections: 512,
  connectionsPerAddress: 128,
  connectionsPerDevice: 4,
  rooms: 16,
  devicesPerRoom: 48,
  nameLength: 20,
  helloMs: 10_000,
  unsentBytes: 4 * 1024 * 1024,
  ownersUnsentBytes: 64 * 1024 * 1024,
  wrongGuessesPerMinute: 10,
  reactionsPerTenSeconds: 5,
  wavesPerSecond: 4,
  guessesPerSecond: 10,
  showProgressPerSecond: 6,
  watchersRemembered: 64,
  guessersToldToAll: 12,
  tvsToldAllGuessers: 4,
  proposalsPerMinute: 10,
  movesPerHistoryPage: 500,
  boards: 100,
  waitingRequests: 300,
  filePartBytes: 45_000,
  importBytes: 32 * 1024 * 1024,
  importMoves: 100_000,
  unpackedSaveBytes: 64 * 1024 * 1024,
  pictures: 2500,
  pictureBytes: 150_000,
  pictureSide: 1024,
  pictureRequestsPerMinute: 1200,
} as const
