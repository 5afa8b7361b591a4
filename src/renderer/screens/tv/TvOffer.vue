<script setup lang="ts">
import { groupAt } from '../../../engine/board/board'
import type { QuestionOf } from '../../../engine/question'
import { rentAt } from '../../../engine/rules/rent'
import { MAX_LEVEL } from '../../../engine/state'
import { n, t } from '../../kit/i18n/i18n'
import { useTable } from '../../game/shown/table'
import TvAmount from './TvAmount.vue'
import TvFeature from './TvFeature.vue'
import TvTitle from './TvTitle.vue'

const { question } = defineProps<{ question: QuestionOf<'offer'> }>()
const { info, view } = useTable()
const rentText = (level: number) => n(rentAt(view.value, question.tile, level))
</script>

<template>
  <TvFeature :tile="question.tile" data-testid="offer">
    <TvTitle>{{ t('table.tile.forSale') }}</TvTitle>
    <TvAmount :pops="groupAt(info.board, question.tile).price" />
    <p class="lead">{{ t('tv.offer.rents', { least: rentText(0), most: rentText(MAX_LEVEL) }) }}</p>
  </TvFeature>
</template>
