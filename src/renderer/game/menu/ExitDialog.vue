<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { t } from '../../kit/i18n/i18n'
import { isolated } from '../../kit/i18n/wording'
import ChoiceGroup from '../../kit/ui/ChoiceGroup.vue'
import ConfirmDialog from '../../kit/ui/ConfirmDialog.vue'
import ToggleSwitch from '../../kit/ui/ToggleSwitch.vue'
import { usePeople } from '../seats/people'
import { useMatch } from '../session/match-store'
import { useRoom } from '../session/room-store'
import { useScreen } from '../session/screen'
import { showFailure } from '../session/show-failure'
import { finishing, givingUp, leaving } from './exits'

const WAYS = ['leave', 'stop', 'give-up'] as const

const [room, match, screen, people] = [useRoom(), useMatch(), useScreen(), usePeople()]
const way = ref<(typeof WAYS)[number]>('leave')
const seat = ref(0)
const watchBots = ref(false)

const open = computed(() => screen.dialog === 'leave')
const ways = computed(() => WAYS.map((value) => ({ value, label: t(`menu.exit.ways.${value}`) })))
const seats = computed(() => people.mine.map(({ seat, name }) => ({ value: seat, label: name })))
const hasChoice = computed(() => room.connected && people.mine.length > 0)
const quitter = computed(() => people.mine.find((person) => person.seat === seat.value))
const exit = computed(() => {
  const texts = way.value === 'give-up' ? givingUp(seat.value) : { leave: leaving, stop: finishing }[way.value]()
  const cameLate = room.mySeats.some((mine) => match.info?.players[mine]?.tookOver)
  return texts.card && cameLate ? { ...texts, card: 'late' } : texts
})
const choosing = computed(() => (room.view?.hosting ? room.view.stillChoosing : 0))

function close(): void {
  if (open.value) screen.dialog = null
}

watch(open, () => {
  way.value = 'leave'
  seat.value = (people.mine.find(({ seat }) => seat === match.latest?.state.turn?.seat) ?? people.mine[0])?.seat ?? 0
})
watch(() => room.view?.id, close)
// Falling back on Leave would put another deed under the same button.
watch(
  () => way.value !== 'leave' && !(hasChoice.value && quitter.value),
  (isTooLate) => isTooLate && close(),
)

async function confirm(): Promise<void> {
  if (way.value === 'leave') return room.leave()
  if (way.value === 'stop') return people.voteStop(people.stopVoter?.seat ?? seat.value, true)
  // The dialog forgets its choice as it closes.
  const chosen = seat.value
  if (exit.value.others === 'botsPlayOn') await room.tell({ type: 'watchBots', on: watchBots.value })
  showFailure(await match.play(chosen, { type: 'resign' }))
}
</script>

<template>
  <ConfirmDialog
    :open
    :title="t(`menu.exit.titles.${hasChoice ? 'choice' : exit.deed}`)"
    :confirm-label="t(`menu.exit.deeds.${exit.deed}`)"
    :cancel-label="t('menu.exit.stay')"
    :danger="way === 'give-up' || exit.game === 'unsaved'"
    :does="way === 'leave' ? undefined : `${exit.deed} ${seat}`"
    :confirm-testid="`${way}-confirm`"
    @update:open="close"
    @confirm="confirm"
  >
    <div class="stack gap-l wraps">
      <ChoiceGroup v-if="hasChoice" v-model="way" :label="t('menu.exit.titles.choice')" :options="ways" hide-label />
      <ChoiceGroup
        v-if="way === 'give-up' && seats.length > 1"
        v-model="seat"
        :label="t('menu.exit.who')"
        :options="seats"
      />
      <template v-for="part in ['game', 'others', 'card'] as const" :key="part">
        <p v-if="exit[part]" :data-testid="`exit-${part}`">
          <b v-if="exit.card" class="part field-name block text-gold">{{ t(`menu.exit.parts.${part}`) }}</b>
          {{ t(`menu.exit.${part}.${exit[part]}`, { name: isolated(quitter?.name) }) }}
        </p>
      </template>
      <p v-if="choosing > 0">{{ t('lobby.stillChoosing', choosing) }}</p>
      <ToggleSwitch
        v-if="exit.others === 'botsPlayOn'"
        v-model="watchBots"
        :label="t('menu.exit.watch')"
        :hint="t('menu.exit.watchHint')"
      />
    </div>
  </ConfirmDialog>
</template>
