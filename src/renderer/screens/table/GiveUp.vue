<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { remainingSeats } from '../../../engine/state'
import { isolated } from '../../kit/i18n/wording'
import { useMatch } from '../../game/session/match-store'
import { useRoom } from '../../game/session/room-store'
import { showFailure } from '../../game/session/show-failure'
import ChoiceGroup from '../../kit/ui/ChoiceGroup.vue'
import ConfirmDialog from '../../kit/ui/ConfirmDialog.vue'
import ToggleSwitch from '../../kit/ui/ToggleSwitch.vue'
import { useTable } from '../../game/shown/table'

const open = defineModel<boolean>('open', { required: true })
const { t } = useI18n()
const [match, room] = [useMatch(), useRoom()]
const { me, mySeats, players, state, skip } = useTable()
const seat = ref(0)
const watchBots = ref(false)

const choices = computed(() => mySeats.value.map((value) => ({ value, label: players.value[value]?.name ?? '' })))
const leavesOnlyBots = computed(() => {
  const others = remainingSeats(state.value).filter((other) => other !== seat.value)
  return others.length > 1 && others.every((other) => players.value[other]?.bot)
})

watch(open, (now) => now && (seat.value = me.value ?? 0))
watch(mySeats, (seats) => seats.includes(seat.value) || (open.value = false))

async function giveUp(): Promise<void> {
  skip()
  if (leavesOnlyBots.value && watchBots.value) await room.tell({ type: 'watchBots', on: true })
  showFailure(await match.play(seat.value, { type: 'resign' }))
}
</script>

<template>
  <ConfirmDialog
    v-model:open="open"
    :does="`give up ${seat}`"
    danger
    :title="t('table.giveUp.title')"
    :confirm-label="t('table.giveUp.button')"
    :cancel-label="t('table.giveUp.stay')"
    confirm-testid="give-up-confirm"
    @confirm="giveUp"
  >
    <div class="stack gap-xl wraps">
      <ChoiceGroup v-if="choices.length > 1" v-model="seat" :label="t('table.giveUp.who')" :options="choices" />
      <p>{{ t('table.giveUp.message', { name: isolated(players[seat]?.name) }) }}</p>
      <ToggleSwitch
        v-if="leavesOnlyBots"
        v-model="watchBots"
        :label="t('table.giveUp.watch')"
        :hint="t('table.giveUp.watchHint')"
      />
    </div>
  </ConfirmDialog>
</template>
