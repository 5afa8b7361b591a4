<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import IconSliders from '~icons/ph/sliders-horizontal-bold'
import { presetOf } from '../../../engine/house-rules'
import type { RoomView } from '../../../protocol/room-view'
import RoomBoard from '../../game/board-choice/RoomBoard.vue'
import CalmShowsChoice from '../../game/menu/CalmShowsChoice.vue'
import TurnTimerChoice from '../../game/menu/TurnTimerChoice.vue'
import { changedRules } from '../../game/rule-book/house-rule-text'
import HouseRulesSummary from '../../game/rule-book/HouseRulesSummary.vue'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import HouseRulesForm from './HouseRulesForm.vue'
import PresetChoice from './PresetChoice.vue'
import { goalText } from '../../game/rule-book/goal-text'
import { PRESET_MINUTES } from '../../game/rule-book/presets'

const { view } = defineProps<{ view: RoomView }>()

const { t } = useI18n()
const rulesOpen = ref(false)

/** The host needs the room for the other choices, and the first presets explain themselves. */
const summarised = computed(() => {
  const preset = presetOf(view.rules)
  const explained = view.hosting && preset !== undefined && preset in PRESET_MINUTES
  return changedRules(view.rules).length > 0 && !explained
})
</script>

<template>
  <section class="panel stack">
    <h2>{{ t('lobby.rules.title') }}</h2>
    <PresetChoice :view />
    <p v-if="!presetOf(view.rules)" class="fine-print">{{ t('menu.banner.goal', { goal: goalText(view.rules) }) }}</p>
    <HouseRulesSummary v-if="summarised" :rules="view.rules" data-testid="rules-summary" />
    <AppButton variant="ghost" data-testid="house-rules" @click="rulesOpen = true">
      <IconSliders aria-hidden="true" />{{ t(view.hosting ? 'lobby.rules.change' : 'lobby.rules.see') }}
    </AppButton>
    <RoomBoard :view />
    <TurnTimerChoice :view />
    <CalmShowsChoice :view />

    <AppDialog v-model:open="rulesOpen" :title="t('lobby.rules.house')">
      <HouseRulesForm :view />
    </AppDialog>
  </section>
</template>
