<script setup lang="ts">
import { computed } from 'vue'
import IconFullScreen from '~icons/ph/corners-out-bold'
import IconHints from '~icons/ph/lightbulb-fill'
import { SPEEDS } from '../../../protocol/pacing'
import { t } from '../../kit/i18n/i18n'
import { LANGUAGE_NAMES, LANGUAGES } from '../../kit/i18n/languages'
import { useRoom } from '../../game/session/room-store'
import { useScreen } from '../../game/session/screen'
import { hasSilentSwitch, playSound } from '../../kit/sound/sound'
import { useTvChoice } from '../../game/session/tv-choice'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import ChoiceGroup from '../../kit/ui/ChoiceGroup.vue'
import { useFullScreen } from '../../kit/ui/full-screen'
import { useNotices } from '../../kit/ui/notices'
import ToggleSwitch from '../../kit/ui/ToggleSwitch.vue'
import { LAYOUTS, useSettings } from '../../kit/settings/settings'
import VolumeSlider from './VolumeSlider.vue'

const settings = useSettings()
const screen = useScreen()
const room = useRoom()
const notices = useNotices()
const tv = useTvChoice()
const fullScreen = useFullScreen()

const languages = computed(() => [
  { value: null, label: t('settings.systemLanguage') },
  ...LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] })),
])
const speeds = computed(() => SPEEDS.map((value) => ({ value, label: t(`settings.speeds.${value}`) })))
const layouts = computed(() => LAYOUTS.map((value) => ({ value, label: t(`settings.layouts.${value}`) })))

function setSound(on: boolean): void {
  settings.chosen.muted = !on
  playSound('sample')
}

function toggleFullScreen(): void {
  screen.dialog = null
  fullScreen.toggle()
}

function showHintsAgain(): void {
  settings.chosen.seenHints = []
  notices.show(t('settings.hintsReset'), 'success')
}
</script>

<template>
  <AppDialog :open="screen.dialog === 'settings'" :title="t('settings.title')" @update:open="screen.dialog = null">
    <div class="stack gap-xl">
      <ChoiceGroup v-model="settings.chosen.language" :label="t('settings.language')" :options="languages" />
      <ChoiceGroup
        v-model="settings.chosen.speed"
        :label="t('settings.speed')"
        :options="speeds"
        :hint="t(room.view && !room.view.hosting ? 'settings.speedHintGuest' : 'settings.speedHint')"
      />
      <ToggleSwitch
        :model-value="!settings.chosen.muted"
        :label="t('settings.sound')"
        :hint="hasSilentSwitch() ? t('settings.silentSwitch') : undefined"
        @update:model-value="setSound"
      />
      <VolumeSlider v-if="!settings.chosen.muted" />
      <ChoiceGroup
        v-if="tv.possible"
        v-model="settings.chosen.layout"
        :label="t('settings.layout')"
        :options="layouts"
        :hint="t('settings.layoutHint')"
      />
      <ToggleSwitch
        v-model="settings.chosen.autoEnd"
        :label="t('settings.autoEnd')"
        :hint="t('settings.autoEndHint')"
      />
      <ToggleSwitch v-model="settings.chosen.botLines" :label="t('rivals.setting')" />
      <div class="auto-grid">
        <AppButton v-if="fullScreen.isPossible()" variant="ghost" @click="toggleFullScreen">
          <IconFullScreen aria-hidden="true" />{{ t('settings.fullScreen') }}
        </AppButton>
        <AppButton variant="ghost" @click="showHintsAgain">
          <IconHints aria-hidden="true" />{{ t('settings.hintsAgain') }}
        </AppButton>
      </div>
      <small class="soft text-centre">{{ t('settings.about') }}</small>
    </div>
  </AppDialog>
</template>
