import IconKnockout from '~icons/ph/boxing-glove-fill'
import IconParty from '~icons/ph/confetti-fill'
import IconMogul from '~icons/ph/crown-fill'
import IconClassic from '~icons/ph/heart-fill'
import IconQuick from '~icons/ph/lightning-fill'
import type { Preset } from '../../../engine/house-rules'

export const PRESET_ICONS = {
  classic: IconClassic,
  party: IconParty,
  mogul: IconMogul,
  knockout: IconKnockout,
  quick: IconQuick,
} satisfies Record<Preset, unknown>

/** The median length of a game between four normal bots, to the nearest five rounds, for the presets that are put first. */
export const TYPICAL_ROUNDS: Partial<Record<Preset, number>> = { classic: 70, party: 12, mogul: 35 }
