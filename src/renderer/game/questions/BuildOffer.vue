<script setup lang="ts">
import { computed } from 'vue'
import IconTop from '~icons/ph/caret-double-up-bold'
import IconHammer from '~icons/ph/hammer-fill'
import IconWarning from '~icons/ph/warning-fill'
import { MAX_LEVEL } from '../../../engine/state'
import { buildLabel, type BuildOption, levelsLeftText } from '../board/build-option'
import { n, t } from '../../kit/i18n/i18n'
import { levelName } from '../../kit/i18n/wording'
import { useControls } from '../controls/controls'
import DangerNote from '../controls/DangerNote.vue'
import ArmedButton from '../../kit/ui/ArmedButton.vue'

/** The next level of one group, and all that can be afforded of it if that is more. */
const { next, highest } = defineProps<{ next: BuildOption; highest: BuildOption | null }>()
const { build, live, occasion, sending } = useControls()

const left = computed(() => live.value && levelsLeftText(live.value))

const warning = computed(() => {
  const [least, most] = [next.danger ?? 0, highest?.danger ?? 0]
  if (most <= least) return { danger: least }
  return { danger: most, of: least > 0 ? 'either' : 'top' } as const
})

const doing = ({ tile, danger }: BuildOption) => `build ${tile} ${!!danger} ${occasion.value}`
</script>

<template>
  <div class="offer cluster gap-xs" data-testid="build-offer">
    <DangerNote v-if="warning.danger" class="note full-width" v-bind="warning" />
    <p v-if="left" class="note left pill fine-print full-width text-centre" data-testid="levels-left">{{ left }}</p>
    <ArmedButton
      :does="doing(next)"
      :price="buildLabel(next)"
      class="next"
      :variant="next.danger ? 'danger' : 'gold'"
      :style="{ '--colour': next.group.colour }"
      :disabled="sending"
      :aria-label="buildLabel(next)"
      data-testid="build-best"
      :data-tile="next.tile"
      @press="build(next)"
    >
      <span class="grow wraps">
        <bdi>{{ next.group.name }}</bdi> · {{ next.newLevel }}&nbsp;{{ levelName(next.newLevel) }}
        <small class="block text-medium">{{ t('table.tile.rent') }} {{ n(next.rent) }} → {{ n(next.newRent) }}</small>
      </span>
      <span class="inline gap-2xs text-l">
        <component :is="next.danger ? IconWarning : IconHammer" aria-hidden="true" />{{ n(next.cost) }}
      </span>
    </ArmedButton>
    <ArmedButton
      v-if="highest"
      :does="doing(highest)"
      :price="buildLabel(highest)"
      class="highest"
      :variant="highest.danger ? 'danger' : 'gold'"
      :class="{ top: !highest.danger && highest.newLevel === MAX_LEVEL }"
      :disabled="sending"
      :aria-label="buildLabel(highest)"
      :title="buildLabel(highest)"
      data-testid="build-top"
      @press="build(highest)"
    >
      <small class="block text-medium">{{
        t(highest.newLevel === MAX_LEVEL ? 'table.do.toTop' : 'table.do.upTo', {
          level: highest.newLevel,
          name: levelName(highest.newLevel),
        })
      }}</small>
      <span class="inline gap-2xs text-l">
        <component :is="highest.danger ? IconWarning : IconTop" aria-hidden="true" />{{ n(highest.cost) }}
      </span>
    </ArmedButton>
  </div>
</template>

<style scoped>
.offer {
  align-items: stretch;
}

.left {
  padding-block: 0;
}

.offer > button {
  --depth: 2px;
  padding: 0 var(--space-m);
  border-radius: var(--radius-small);
}

.next {
  flex: 1 1 9em;
  border-left: 0.6em solid var(--colour);
  text-align: start;
}

.highest {
  flex-direction: column;
  gap: 0;
}

.top {
  --face: var(--holo);
}
</style>
