<script setup lang="ts">
import { computed } from 'vue'
import { groupAt } from '../../../engine/board/board'
import type { QuestionOf } from '../../../engine/question'
import { playerAt } from '../../../engine/state'
import BiasHeart from '../../kit/art/BiasHeart.vue'
import GroupFace from '../../kit/art/GroupFace.vue'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import { t } from '../../kit/i18n/i18n'
import { popsText } from '../../kit/i18n/wording'
import { useControls } from '../controls/controls'
import { useTable } from '../shown/table'

const { question } = defineProps<{ question: QuestionOf<'bias'> }>()
const { state, info, players } = useTable()
const { candidate } = useControls()

const seat = computed(() => question.seats[0] ?? 0)
const colour = computed(() => TOKEN_COLOURS[players.value[seat.value]?.token ?? 'bunny'])
const group = computed(() => (candidate.value === null ? null : groupAt(info.board, candidate.value)))
const words = computed(() => {
  if (!group.value) return { title: t('deals.bias.title'), text: t('deals.bias.how') }
  const { name, price } = group.value
  const left = popsText(playerAt(state.value, seat.value).pops - price)
  return { title: t('deals.bias.ask', { group: name }), text: t('table.tile.left', { pops: left }) }
})
</script>

<template>
  <section class="prompt paper inline gap-l wraps text-bold" data-testid="bias-prompt">
    <GroupFace v-if="group" :key="group.name" :name="group.name" :colour="group.colour" />
    <BiasHeart v-else :colour />
    <div>
      <h3 class="text-xl">{{ words.title }}</h3>
      <p>{{ words.text }}</p>
    </div>
  </section>
</template>

<style scoped>
.prompt {
  padding: var(--space-m) var(--space-xl);
  background: var(--holo);
  box-shadow: 0 0 0 0.15em var(--text);
}

svg,
img {
  width: 1em;
  height: 1em;
  border-radius: var(--radius-small);
  font-size: var(--text-5xl);
  rotate: -10deg;
  animation: pop-in 0.5s var(--spring);
}
</style>
