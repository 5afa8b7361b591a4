/** What can be left open between several seats, and so be hit by a fault. */
export const DEALS = ['auction', 'debt', 'proposal']

/** Games with deals must show each of these. */
export const DEAL_EVENTS = ['auctionWon', 'tradeAccepted', 'tradeDeclined', 'debtOpened', 'levelSold', 'groupMortgaged']

/** Likewise for games with shows and backstage cards. */
export const STAGE_EVENTS = ['prizePaid', 'backstagePlayed', 'concertPaid', 'groupPoached']

const partiesTo = ({ auction, debt, show, trades = [], players }) => ({
  auction: auction
    ? [...players.keys()].filter((seat) => !players[seat].bankrupt && !auction.passed.includes(seat))
    : [],
  debt: debt ? [debt.seat] : [],
  show: show?.seats ?? [],
  proposal: trades.flatMap(({ from, to }) => [from, to]),
})

/** The deals that are open in a state, a show among them. With `seat`, only those that it has a part in. */
export function openDeals(state, seat) {
  const parties = partiesTo(state)
  return Object.keys(parties).filter((deal) => parties[deal].some((party) => party === (seat ?? party)))
}

/** Adds one to `what`, and to `what in auction` and so on for each deal that it hit. */
export function countHit(counts, what, deals) {
  for (const key of [what, ...deals.map((deal) => `${what} in ${deal}`)]) counts[key] = (counts[key] ?? 0) + 1
}
