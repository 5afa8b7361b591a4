<script setup lang="ts">
import { computed } from 'vue'
import { useOwnHost } from '../../game/session/own-host'
import { useRoom } from '../../game/session/room-store'
import type { Problem } from '../../game/session/visit'
import { t, te } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import MessageScreen from './MessageScreen.vue'
import NetworkTips from './NetworkTips.vue'

const { problem } = defineProps<{ problem: Problem }>()

const WORTH_RETRYING: readonly Problem[] = ['unreachable', 'tooManyGuesses', 'roomCrowded', 'tooFast', 'hostError']

const room = useRoom()
const ownHost = useOwnHost()
const title = computed(() => t(te(`join.title.${problem}`) ? `join.title.${problem}` : 'join.title.other'))
const text = computed(() => t(te(`refusals.${problem}`) ? `refusals.${problem}` : `join.problem.${problem}`))
const retry = computed(() => (WORTH_RETRYING.includes(problem) ? room.destination : null))
const desktop = window.desktop
const forBrowser = computed(() => (desktop && problem === 'otherVersion' ? room.lastInvitation : null))
const reload = () => location.reload()
</script>

<template>
  <MessageScreen :title :token="problem === 'closed' ? 'fingerHeart' : 'bunny'">
    <p data-testid="join-problem" :data-problem="problem">{{ text }}</p>
    <NetworkTips v-if="problem === 'unreachable'" />
    <template #actions>
      <AppButton v-if="ownHost.fault" variant="primary" @click="reload">{{ t('join.reload') }}</AppButton>
      <AppButton
        v-else
        :variant="retry || forBrowser ? 'ghost' : 'primary'"
        data-testid="back-to-start"
        @click="room.leave()"
      >
        {{ t('join.backToStart') }}
      </AppButton>
      <AppButton
        v-if="forBrowser"
        variant="primary"
        data-testid="open-in-browser"
        @click="desktop?.openInBrowser(forBrowser)"
      >
        {{ t('join.openInBrowser') }}
      </AppButton>
      <AppButton v-if="retry" variant="primary" @click="room.enter(retry.stored, retry.options)">{{
        t('join.tryAgain')
      }}</AppButton>
    </template>
  </MessageScreen>
</template>
