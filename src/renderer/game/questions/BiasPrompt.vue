<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { groupAt } from '../../../engine/board/board'
import type { QuestionOf } from '../../../engine/question'
import { playerAt } from '../../../engine/state'
import BiasHeart from '../../kit/art/BiasHeart.vue'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import { popsText } from '../../kit/i18n/wording'
import { useControls } from '../controls/controls'
import { useTable } from '../shown/table'

const { question } = defineProps<{ question: QuestionOf<'bias'> }>()
const { t } = useI18n()
const { state, info, players } = useTable()
const { candidate } = useControls()

const seat = computed(() => question.seats[0] ?? 0)
const colour = computed(() => TOKEN_COLOURS[players.value[seat.value]?.token ?? 'bunny'])
const words = computed(() => {
  if (candidate.value === null) return { title: t('deals.bias.title'), text: t('deals.bias.how') }
  const { name, price } = groupAt(info.board, candidate.value)
  const left = popsText(playerAt(state.value, seat.value).pops - price)
  return { title: t('deals.bias.ask', { group: name }), text: t('table.tile.left', { pops: left }) }
})
</script>

<template>
  <section class="prompt" data-testid="bias-prompt">
    <BiasHeart :key="candidate ?? -1" :colour />
    <div>
      <h3>{{ words.title }}</h3>
      <p>{{ words.text }}</p>
    </div>
  </section>
</template>

<style scoped>
.prompt {
  display: flex;
  align-items: center;
  gap: 0.8em;
  padding: 0.6em 0.9em;
  border-radius: 0.9em;
  background: var(--holo);
  box-shadow: 0 0 0 0.15em #fff;
  color: var(--ink);
  line-height: 1.2;
  overflow-wrap: anywhere;
}

svg {
  font-size: 3.6em;
  transform: rotate(-10deg);
  animation: beat 0.5s 2;
}

h3 {
  font-size: 1.45em;
}

p {
  font-weight: 700;
}

@keyframes beat {
  40% {
    transform: rotate(-10deg) scale(1.2);
  }
}
</style>
