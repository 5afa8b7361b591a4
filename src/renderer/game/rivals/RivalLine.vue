<script setup lang="ts">
import { computed } from 'vue'
import { type Rival, rivalOf } from '../../../engine/bots/cast'
import RivalPortrait from '../../kit/art/RivalPortrait.vue'
import { useTable } from '../shown/table'
import { t } from '../../kit/i18n/i18n'
import type { Remark } from './remarks'
import { favouriteName } from './rival-words'

const { remark } = defineProps<{ remark: Remark }>()
const { info } = useTable()

const rival = computed(() => rivalOf(info.players[remark.seat]) as Rival)
const group = computed(() => favouriteName(rival.value, info.board))
const isSad = computed(() => ['longing', 'paid', 'jailed'].includes(remark.occasion))
</script>

<template>
  <p :key="remark.move" class="line inline gap-xs justify-centre" data-testid="rival-line">
    <RivalPortrait class="text-4xl" :name="rival.name" :mood="isSad ? 'sad' : undefined" />
    <span class="paper wraps">
      <b class="display">{{ rival.name }}:</b> {{ t(`rivals.lines.${remark.occasion}.${rival.name}`, { group }) }}
    </span>
  </p>
</template>

<style scoped>
.line {
  animation: fade-in 0.3s;
}

span {
  padding: var(--space-xs) var(--space-m);
  border-bottom-left-radius: 0;
}
</style>
