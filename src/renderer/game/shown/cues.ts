import { computed, onScopeDispose, watch, watchEffect } from 'vue'
import type { GameEvent } from '../../../engine/events'
import { t } from '../../kit/i18n/i18n'
import { playSound, type SoundName } from '../../kit/sound/sound'
import type { Table } from './table'

const SOUNDS: Partial<Record<GameEvent['type'], SoundName>> = {
  diceRolled: 'dice',
  startPassed: 'lap',
  groupBought: 'buy',
  levelBuilt: 'build',
  rentPaid: 'pay',
  cardDrawn: 'card',
  cardGained: 'coin',
  cardPaid: 'pay',
  potTaken: 'pot',
  jailed: 'jail',
  jailLeft: 'free',
  wentBankrupt: 'bankrupt',
  lastRoundCalled: 'fanfare',
  biasPicked: 'bias',
  comebackPaid: 'comeback',
  auctionOpened: 'gavel',
  bidPlaced: 'bid',
  auctionWon: 'sold',
  debtOpened: 'debt',
  levelSold: 'coin',
  groupMortgaged: 'coin',
  groupRedeemed: 'free',
  soldUp: 'coin',
  showOpened: 'fanfare',
  showJudged: 'award',
  prizePaid: 'coin',
  backstageDrawn: 'card',
  backstagePlayed: 'award',
  levelGiven: 'build',
  concertPaid: 'pay',
  groupPoached: 'sold',
  fanWarPaid: 'pay',
}

/** The last sound of a move, which stands for all of it where nothing is acted out. */
export function soundOfMove(events: readonly GameEvent[]): SoundName | undefined {
  return events.map(({ type }) => SOUNDS[type]).findLast((sound) => sound)
}

/** Hops that come faster than this would be a buzz. */
const SHORTEST_HOP_MS = 70

/** The sounds of the game, and the call of "your turn" for a player who is looking elsewhere. */
export function useCues({ beat, state, question, asked, askedFor, myTurn }: Table): void {
  watch(beat, (now, _, onCleanup) => {
    const sound = now && SOUNDS[now.event.type]
    if (sound) playSound(sound)
    if (now?.event.type !== 'moved') return
    const hops = setInterval(() => playSound('hop'), Math.max(SHORTEST_HOP_MS, now.ms / Math.abs(now.event.steps) - 2))
    onCleanup(() => clearInterval(hops))
  })

  const call = computed(() => {
    if (!myTurn.value) return null
    if (question.value?.kind === 'show') return 'show'
    return askedFor.value === 'bid' ? 'bid' : `${state.value.round}/${asked.value[0]}`
  })
  watch(
    call,
    (now) => {
      if (now === null) return
      playSound(now === 'bid' ? 'yourBid' : 'yourTurn')
      window.desktop?.requestAttention()
    },
    { immediate: true },
  )

  const title = document.title
  watchEffect(() => (document.title = myTurn.value ? `${t(`table.${askedFor.value}.yours`)} · ${title}` : title))
  onScopeDispose(() => (document.title = title))
}
