<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { QuestionOf } from '../../../engine/question'
import BiasHeart from '../../kit/art/BiasHeart.vue'

defineProps<{ question: QuestionOf<'bias'> }>()
const { t } = useI18n()
</script>

<template>
  <section class="tv-feature sign" data-testid="tv-bias">
    <BiasHeart colour="#ff7ac3" />
    <h3>{{ t('deals.bias.title') }}</h3>
    <p class="lead">{{ t('tv.bias') }}</p>
  </section>
</template>
