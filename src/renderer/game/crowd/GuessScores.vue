<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { GUESS_POINTS } from '../../../protocol/crowd'
import TokenArt from '../../kit/art/TokenArt.vue'
import { n, t } from '../../kit/i18n/i18n'
import { useRoom } from '../session/room-store'
import { useTable } from '../shown/table'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import TextField from '../../kit/ui/TextField.vue'
import { useCrowd } from './crowd-store'

defineEmits<{ close: [] }>()

const [room, crowd] = [useRoom(), useCrowd()]
const { state } = useTable()
const guessers = computed(() => crowd.guessersAfter(state.value.rolls))
const name = ref(crowd.me?.name ?? '')
watch(() => state.value.rolls, crowd.follow, { immediate: true })
</script>

<template>
  <AppDialog open :title="t('crowd.scores')" size="small" @update:open="$emit('close')">
    <div class="stack gap-l">
      <p>{{ t('crowd.how', GUESS_POINTS) }}</p>
      <ol v-if="guessers.length > 0" class="bare stack gap-s">
        <li
          v-for="each in guessers"
          :key="each.id"
          class="well inline"
          :aria-current="each.id === crowd.me?.id"
          data-testid="guesser"
        >
          <TokenArt class="text-3xl" :token="each.token" />
          <span class="grow wraps">
            <bdi>{{ each.name }}</bdi>
            <small class="soft block">{{ t('crowd.tally', { right: n(each.right), guesses: n(each.guesses) }) }}</small>
          </span>
          <b class="display text-xl text-gold">{{ n(each.points) }}</b>
        </li>
      </ol>
      <form v-if="room.mySeats.length === 0" @submit.prevent="room.tell({ type: 'nameFan', name })">
        <TextField v-model="name" :label="t('crowd.yourName')" data-testid="fan-name">
          <AppButton type="submit" data-testid="name-fan">{{ t('common.save') }}</AppButton>
        </TextField>
      </form>
    </div>
  </AppDialog>
</template>

<style scoped>
[aria-current='true'] {
  box-shadow: inset 0 0 0 2px var(--accent);
}
</style>
