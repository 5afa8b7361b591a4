import { HAND_SIZE } from '../../../engine/backstage-cards'
import { CLASSIC_RULES } from '../../../engine/house-rules'
import { JAIL_FEE } from '../../../engine/rules/jail'
import { STAKES } from '../../../engine/rules/shows'
import { START_BONUS } from '../../../engine/rules/start'
import { MAX_LEVEL, MAX_PLAYERS, MIN_PLAYERS } from '../../../engine/state'
import { levelName, listText, popsText } from '../../kit/i18n/wording'

/** The figures that the rule book quotes, taken from the engine. */
export function ruleFacts(): Record<string, string | number> {
  return {
    fewest: MIN_PLAYERS,
    most: MAX_PLAYERS,
    levels: MAX_LEVEL,
    levelNames: listText(Array.from({ length: MAX_LEVEL }, (_, below) => levelName(below + 1))),
    startingPops: popsText(CLASSIC_RULES.startingPops),
    bonus: popsText(START_BONUS),
    fee: popsText(JAIL_FEE),
    showPrize: popsText(STAKES.round),
    finalPrize: popsText(STAKES.final),
    handSize: HAND_SIZE,
  }
}
