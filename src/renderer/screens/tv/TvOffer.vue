<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { groupAt } from '../../../engine/board/board'
import type { QuestionOf } from '../../../engine/question'
import { rentAt } from '../../../engine/rules/rent'
import { MAX_LEVEL } from '../../../engine/state'
import { n } from '../../kit/i18n/numbers'
import { useTable } from '../../game/shown/table'
import TvAmount from './TvAmount.vue'
import TvGroup from './TvGroup.vue'

const { question } = defineProps<{ question: QuestionOf<'offer'> }>()
const { t } = useI18n()
const { info, view } = useTable()
const rentText = (level: number) => n(rentAt(view.value, question.tile, level))
</script>

<template>
  <section class="tv-feature" data-testid="offer">
    <TvGroup :tile="question.tile" />
    <div>
      <h3>{{ t('table.tile.forSale') }}</h3>
      <TvAmount :pops="groupAt(info.board, question.tile).price" />
      <p class="lead">{{ t('tv.offer.rents', { least: rentText(0), most: rentText(MAX_LEVEL) }) }}</p>
    </div>
  </section>
</template>
