import type { Component } from 'vue'
import IconBuilder from '~icons/fluent-emoji-flat/building-construction'
import IconCards from '~icons/fluent-emoji-flat/crystal-ball'
import IconDoubles from '~icons/fluent-emoji-flat/game-die'
import IconJail from '~icons/fluent-emoji-flat/locked'
import IconPot from '~icons/fluent-emoji-flat/wrapped-gift'
import IconRent from '~icons/fluent-emoji-flat/gem-stone'
import IconFan from '~icons/fluent-emoji-flat/purple-heart'
import IconGroup from '~icons/fluent-emoji-flat/dvd'
import IconBias from '~icons/fluent-emoji-flat/heart-with-arrow'
import IconTrades from '~icons/fluent-emoji-flat/handshake'
import IconBid from '~icons/fluent-emoji-flat/hammer'
import IconComeback from '~icons/fluent-emoji-flat/chart-increasing'
import IconDebts from '~icons/fluent-emoji-flat/ring-buoy'
import IconGuess from '~icons/fluent-emoji-flat/bullseye'
import IconScout from '~icons/fluent-emoji-flat/glowing-star'
import IconLaps from '~icons/fluent-emoji-flat/globe-showing-asia-australia'
import IconLetter from '~icons/fluent-emoji-flat/love-letter'
import IconSteps from '~icons/fluent-emoji-flat/running-shoe'
import IconNotes from '~icons/fluent-emoji-flat/musical-notes'
import IconTicket from '~icons/fluent-emoji-flat/admission-tickets'
import IconStage from '~icons/fluent-emoji-flat/microphone'
import IconAdvance from '~icons/fluent-emoji-flat/credit-card'
import IconPoach from '~icons/fluent-emoji-flat/magnet'
import IconConcert from '~icons/fluent-emoji-flat/stadium'
import { groupAt } from '../../../engine/board/board'
import { type Honour, honoursOf } from '../../../engine/record/honours'
import { n, t } from '../../kit/i18n/i18n'
import { useCrowd } from '../crowd/crowd-store'
import { useRoomLeague } from '../league/room-league'
import { popsText } from '../../kit/i18n/wording'
import { useMatch } from '../session/match-store'
import type { ShownGame } from './shown-game'

const ICONS: Record<Honour['kind'], Component> = {
  bestOnStage: IconStage,
  biggestRent: IconRent,
  bestBias: IconBias,
  biggestAdvance: IconAdvance,
  biggestPoach: IconPoach,
  biggestConcert: IconConcert,
  mostTrades: IconTrades,
  biggestBid: IconBid,
  biggestComeback: IconComeback,
  mostDebts: IconDebts,
  bestGroup: IconGroup,
  mostJail: IconJail,
  biggestFan: IconFan,
  mostLevels: IconBuilder,
  biggestPot: IconPot,
  mostDoubles: IconDoubles,
  mostCards: IconCards,
  bestGuesser: IconGuess,
  groupsSigned: IconScout,
  lapsRun: IconLaps,
  rentGiven: IconLetter,
  tilesWalked: IconSteps,
  diceThrown: IconNotes,
  frontRow: IconTicket,
}

/** Once the room has moved on from a game, only the league knows them. */
function bestGuessers() {
  const [live, { told }] = [useCrowd().bestGuessers, useRoomLeague()]
  return live.length === 0 && told && told.game === useMatch().info?.id ? told.bestGuessers : live
}

/** A game's awards in the player's language, with one for every player. Only the room's own game has guessers. */
export function wordedAwards(game: ShownGame) {
  const fans = game.players === useMatch().info?.players ? bestGuessers() : []
  const guessed = fans[0] && { seats: fans.flatMap(({ seat }) => seat ?? []), amount: fans[0].points }
  return honoursOf(game, guessed).map(({ kind, seats, amount, tile }) => {
    const group = tile === undefined ? '' : groupAt(game.board, tile).name
    const detail = t(`finale.awards.${kind}.detail`, { amount: n(amount), pops: popsText(amount), group }, amount)
    // The best guesser may be a watcher, who has no seat.
    const winners = kind === 'bestGuesser' ? fans : seats.flatMap((seat) => game.players[seat] ?? [])
    return { kind, seats, winners, icon: ICONS[kind], name: t(`finale.awards.${kind}.name`), detail }
  })
}
