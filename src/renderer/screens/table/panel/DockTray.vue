<script setup lang="ts">
import { computed } from 'vue'
import IconHammer from '~icons/ph/hammer-fill'
import { useControls } from '../../../game/controls/controls'
import { useQuestionParts } from '../../../game/questions/player-questions'
import { useTable } from '../../../game/shown/table'
import { t } from '../../../kit/i18n/i18n'
import AppButton from '../../../kit/ui/AppButton.vue'

const { tab, inspected, selected, desk, showTab } = useTable()
const { step, builds, buildOffer } = useControls()
const parts = useQuestionParts()

const canBuild = computed(() => Object.keys(builds.value).length > 0)
/** The levels give way to whatever else the player has asked to see. */
const offersLevels = computed(() => {
  if (desk.value) return false
  return inspected.value ? selected.value === buildOffer.value?.next.tile : tab.value === 'now'
})
</script>

<template>
  <div class="tray" :class="{ 'without-levels': !offersLevels }">
    <component :is="parts.buttons">
      <AppButton
        :variant="canBuild || step === 'raise' ? 'secondary' : 'ghost'"
        :aria-pressed="tab === 'groups'"
        data-testid="show-groups"
        @click="showTab(tab === 'groups' ? 'now' : 'groups')"
      >
        <template v-if="step === 'raise'">{{ t('deals.debt.byHand') }}</template>
        <template v-else><IconHammer aria-hidden="true" />{{ t('table.do.build') }}</template>
      </AppButton>
    </component>
  </div>
</template>

<style scoped>
.tray {
  --action-columns: min(34%, 9em) minmax(0, 1fr);
  padding: 5px 6px 8px;
  border-radius: var(--radius-large) var(--radius-large) 0 0;
  background: var(--night);
}

.without-levels {
  --levels: none;
}
</style>
