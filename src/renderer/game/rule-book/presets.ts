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

/**
 * The presets that are put first, with their minutes: from a usual solo game to a long one between four people,
 * rounded up to five. `npm run bots:report -- minutes` measures them.
 */
export const PRESET_MINUTES: Partial<Record<Preset, string>> = { classic: '20–75+', party: '20–30', mogul: '15–40' }
