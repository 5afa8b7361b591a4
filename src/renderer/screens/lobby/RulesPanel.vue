<script setup lang="ts">
import { computed, ref } from 'vue'
import IconSliders from '~icons/ph/sliders-horizontal-bold'
import { presetOf, PRESETS } from '../../../engine/house-rules'
import type { RoomView } from '../../../protocol/room-view'
import RoomBoard from '../../game/board-choice/RoomBoard.vue'
import CalmShowsChoice from '../../game/menu/CalmShowsChoice.vue'
import TurnTimerChoice from '../../game/menu/TurnTimerChoice.vue'
import { changedRules } from '../../game/rule-book/house-rule-text'
import HouseRulesSummary from '../../game/rule-book/HouseRulesSummary.vue'
import PresetCards from '../../game/rule-book/PresetCards.vue'
import { useRoom } from '../../game/session/room-store'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import HouseRulesForm from './HouseRulesForm.vue'
import { goalText } from '../../game/banners/goal-text'
import { PRESET_MINUTES } from '../../game/rule-book/presets'

const { view } = defineProps<{ view: RoomView }>()

const room = useRoom()
const rulesOpen = ref(false)

const preset = computed({
  get: () => presetOf(view.rules),
  set: (chosen) => void (chosen && room.tell({ type: 'configure', rules: PRESETS[chosen] })),
})

/** The host needs the room for the other choices, and the first presets explain themselves. */
const summarised = computed(() => {
  const explained = view.hosting && preset.value !== undefined && preset.value in PRESET_MINUTES
  return changedRules(view.rules).length > 0 && !explained
})
</script>

<template>
  <section class="panel stack">
    <h2>{{ t('lobby.rules.title') }}</h2>
    <PresetCards v-if="view.hosting" v-model="preset" />
    <PresetCards v-else-if="preset" :model-value="preset" :offered="[preset]" disabled />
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
