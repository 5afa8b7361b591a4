<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { GUESS_POINTS } from '../../../protocol/crowd'
import TokenArt from '../../kit/art/TokenArt.vue'
import { n } from '../../kit/i18n/numbers'
import { useRoom } from '../session/room-store'
import { useTable } from '../shown/table'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import TextField from '../../kit/ui/TextField.vue'
import { useCrowd } from './crowd-store'

defineEmits<{ close: [] }>()

const { t } = useI18n()
const [room, crowd] = [useRoom(), useCrowd()]
const { state } = useTable()
const guessers = computed(() => crowd.guessersAfter(state.value.rolls))
const name = ref(crowd.me?.name ?? '')
watch(() => state.value.rolls, crowd.follow, { immediate: true })
</script>

<template>
  <AppDialog open :title="t('crowd.scores')" size="small" @update:open="$emit('close')">
    <p>{{ t('crowd.how', GUESS_POINTS) }}</p>
    <ol v-if="guessers.length > 0">
      <li v-for="each in guessers" :key="each.id" :aria-current="each.id === crowd.me?.id" data-testid="guesser">
        <TokenArt :token="each.token" />
        <span>
          <bdi>{{ each.name }}</bdi>
          <small>{{ t('crowd.tally', { right: n(each.right), guesses: n(each.guesses) }) }}</small>
        </span>
        <b>{{ n(each.points) }}</b>
      </li>
    </ol>
    <form v-if="room.mySeats.length === 0" @submit.prevent="room.tell({ type: 'nameFan', name })">
      <TextField v-model="name" :label="t('crowd.yourName')" data-testid="fan-name">
        <AppButton type="submit" data-testid="name-fan">{{ t('crowd.saveName') }}</AppButton>
      </TextField>
    </form>
  </AppDialog>
</template>

<style scoped>
ol,
form {
  display: grid;
  gap: 0.375rem;
  margin-top: 0.75rem;
  padding: 0;
}

li {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  padding: 0.375rem 0.75rem 0.375rem 0.5rem;
  border-radius: var(--radius);
  background: var(--well);
}

[aria-current='true'] {
  box-shadow: inset 0 0 0 2px var(--accent);
}

li > svg {
  font-size: 2rem;
}

li > span {
  display: grid;
  flex: 1;
  justify-items: start;
  line-height: 1.2;
  overflow-wrap: anywhere;
}

small {
  color: var(--text-soft);
}

b {
  color: var(--gold);
  font: 600 1.375rem var(--font-display);
}
</style>
