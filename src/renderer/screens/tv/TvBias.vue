<script setup lang="ts">
import type { QuestionOf } from '../../../engine/question'
import BiasHeart from '../../kit/art/BiasHeart.vue'
import { t } from '../../kit/i18n/i18n'
import TvFeature from './TvFeature.vue'
import TvTitle from './TvTitle.vue'

defineProps<{ question: QuestionOf<'bias'> }>()
</script>

<template>
  <TvFeature data-testid="tv-bias">
    <BiasHeart colour="#ff7ac3" />
    <TvTitle>{{ t('deals.bias.title') }}</TvTitle>
    <p class="lead">{{ t('tv.bias') }}</p>
  </TvFeature>
</template>
