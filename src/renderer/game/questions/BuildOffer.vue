<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconTop from '~icons/ph/caret-double-up-bold'
import IconHammer from '~icons/ph/hammer-fill'
import IconWarning from '~icons/ph/warning-fill'
import { MAX_LEVEL } from '../../../engine/state'
import { buildLabel, type BuildOption } from '../board/build-option'
import { n } from '../../kit/i18n/numbers'
import { levelName } from '../../kit/i18n/wording'
import { useControls } from '../controls/controls'
import DangerNote from '../controls/DangerNote.vue'
import ArmedButton from '../../kit/ui/ArmedButton.vue'

/** The next level of one group, and all that can be afforded of it if that is more. */
const { next, highest } = defineProps<{ next: BuildOption; highest: BuildOption | null }>()
const { t } = useI18n()
const { build, occasion, sending } = useControls()

const warning = computed(() => {
  const [least, most] = [next.danger ?? 0, highest?.danger ?? 0]
  if (most <= least) return { danger: least }
  return { danger: most, of: least > 0 ? 'either' : 'top' } as const
})

const doing = ({ tile, danger }: BuildOption) => `build ${tile} ${!!danger} ${occasion.value}`
</script>

<template>
  <div class="offer" data-testid="build-offer">
    <DangerNote v-if="warning.danger" class="note" v-bind="warning" />
    <ArmedButton
      as="button"
      :does="doing(next)"
      :price="buildLabel(next)"
      class="next"
      :class="{ risky: next.danger }"
      :style="{ '--colour': next.group.colour }"
      :disabled="sending"
      :aria-label="buildLabel(next)"
      data-testid="build-best"
      :data-tile="next.tile"
      @press="build(next)"
    >
      <span class="what">
        <b
          ><bdi>{{ next.group.name }}</bdi> · {{ next.newLevel }}&nbsp;{{ levelName(next.newLevel) }}</b
        >
        <small>{{ t('table.tile.rent') }} {{ n(next.rent) }} → {{ n(next.newRent) }}</small>
      </span>
      <b class="cost"
        ><component :is="next.danger ? IconWarning : IconHammer" aria-hidden="true" />{{ n(next.cost) }}</b
      >
    </ArmedButton>
    <ArmedButton
      v-if="highest"
      as="button"
      :does="doing(highest)"
      :price="buildLabel(highest)"
      class="highest"
      :class="{ risky: highest.danger, top: highest.newLevel === MAX_LEVEL }"
      :disabled="sending"
      :aria-label="buildLabel(highest)"
      :title="buildLabel(highest)"
      data-testid="build-top"
      @press="build(highest)"
    >
      <small>{{
        t(highest.newLevel === MAX_LEVEL ? 'table.do.toTop' : 'table.do.upTo', {
          level: highest.newLevel,
          name: levelName(highest.newLevel),
        })
      }}</small>
      <b class="cost"
        ><component :is="highest.danger ? IconWarning : IconTop" aria-hidden="true" />{{ n(highest.cost) }}</b
      >
    </ArmedButton>
  </div>
</template>

<style scoped>
.offer {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  row-gap: 0.3em;
}

.note {
  grid-column: 1 / -1;
}

button {
  display: flex;
  align-items: center;
  min-height: max(44px, 2.9em);
  padding: 0.1em 0.6em;
  border: 0;
  border-radius: 0.8em;
  background: var(--gold);
  color: var(--ink);
  font: 500 1em / 1.1 var(--font-display);
}

.next {
  gap: 0.4em;
  border-left: 0.6em solid var(--colour);
  text-align: start;
}

.highest {
  flex-direction: column;
  justify-content: center;
  min-width: 5.6em;
  margin-left: 0.4em;
}

.top {
  background: var(--holo) var(--card);
}

.risky {
  background: var(--danger);
}

button[aria-disabled='true'] {
  background: var(--well);
  color: var(--text-soft);
  cursor: default;
}

.what {
  display: grid;
  flex: 1;
  overflow-wrap: anywhere;
}

b {
  font-weight: 600;
}

small {
  font-size: max(0.75rem, 0.85em);
}

.cost {
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.15em;
  font-size: 1.15em;
}
</style>
