<script setup lang="ts">
import { BACKSTAGE_CARDS } from '../../../engine/backstage-cards'
import BackstagePass from '../../kit/art/BackstagePass.vue'
import { t } from '../../kit/i18n/i18n'
import { houseRuleText } from './house-rule-text'
</script>

<template>
  <h3>{{ t('rules.house.backstage.name') }}</h3>
  <p>{{ houseRuleText('backstage', true).inForce }}</p>
  <ol class="bare auto-grid gap-l" :style="{ '--column': '20em' }" data-testid="backstage-cards">
    <li v-for="card in BACKSTAGE_CARDS" :key="card" class="well inline gap-l">
      <BackstagePass :card />
      <div class="stack gap-xs">
        <strong>{{ t(`backstage.cards.${card}.effect`) }}</strong>
        <p class="fine-print">{{ t(`rules.backstageRulings.${card}`) }}</p>
      </div>
    </li>
  </ol>
</template>
