<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { QuestionOf } from '../../../engine/question'
import BiasHeart from '../../kit/art/BiasHeart.vue'
import TvFeature from './TvFeature.vue'
import TvTitle from './TvTitle.vue'

defineProps<{ question: QuestionOf<'bias'> }>()
const { t } = useI18n()
</script>

<template>
  <TvFeature data-testid="tv-bias">
    <BiasHeart colour="#ff7ac3" />
    <TvTitle>{{ t('deals.bias.title') }}</TvTitle>
    <p class="lead">{{ t('tv.bias') }}</p>
  </TvFeature>
</template>
