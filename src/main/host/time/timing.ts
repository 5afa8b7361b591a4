import { LIMITS } from '../../../protocol/limits'

export const DEFAULT_TIMING = {
  helloMs: LIMITS.helloMs as number,
  /** A socket is pinged this often, and dropped after three pings without a sign of life. */
  heartbeatMs: 5_000,
  /** From a person going away until a bot stands in, on the game's clock. */
  graceMs: 45_000,
  /** How long the start waits for the devices' pledges, and then for their values. */
  ceremonyStepMs: 3_000,
  /** After the last person is knocked out: the moment in which someone can choose to watch the bots. */
  askToWatchMs: 6_000,
  /** From the last bid until the host passes for whoever is silent. */
  auctionMs: 10_000,
  /** While a person can bid, bots leave each bid standing this long, whatever their pace. */
  botBidMs: 1_800,
  /** How long a bot looks at an offer. */
  botAnswerMs: 1_200,
  /** From a show's opening until it begins: when all are ready, when someone is not, and while someone tries it. */
  showTitleMs: 2_500,
  showCountMs: 20_000,
  showTryMs: 60_000,
  /** How long a step of a show waits for its device to ask for it, and for one that must first change hands. */
  showBeginMs: 8_000,
  showHandoverMs: 20_000,
  /** What a slow phone or a slow network may add to a step. */
  showLagMs: 3_000,
  /** What a step waits besides, where nobody else does: as long as it can take to notice a dead line. */
  showAloneMs: 20_000,
  /** The least that a bot takes over a step, while a person performs. */
  showBotStepMs: 1_200,
  /** How long a vote to stop waits for someone whose device drops out, as it does for a reload. */
  reloadMs: 5_000,
  /** How often a room checks its files, and the host tries again to write what it could not. */
  saveRetryMs: 2_000,
  /** How long the crowd's names and scores may wait to be written, so that a roll seldom writes the room's file. */
  keepScoresMs: 10_000,
  /** From the host's start until it packs the finished games that are not, and until it tries again if that fails. */
  tidyAfterMs: 5_000,
  tidyAgainMs: 10 * 60_000,
  /** How long an empty room stays open, unless a shared game is under way in it. */
  emptyRoomMs: 10 * 60_000,
  /** How often the host looks for changed network addresses. */
  networkCheckMs: 2_000,
}

export type Timing = typeof DEFAULT_TIMING
