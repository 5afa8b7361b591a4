<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { I18nT } from 'vue-i18n'
import TokenArt from '../../kit/art/TokenArt.vue'
import { n, t } from '../../kit/i18n/i18n'
import { playSound } from '../../kit/sound/sound'
import { useTable } from '../shown/table'
import { useBuildUp } from './build-up'
import { useCelebration } from './celebration'
import { useFinishedGame } from './finished-game'
import PlayerNames from './PlayerNames.vue'
import { headlineFor } from './podium'

const { state, info } = useTable()
const buildUp = useBuildUp()
const finished = useFinishedGame()
const headline = useTemplateRef('headline')

const isKnown = computed(() => buildUp.reached <= 1)
const latest = computed(() => finished.standings.filter(({ place }) => place === buildUp.reached))
/** In the order of the seats, which says nothing. */
const contenders = computed(() =>
  info.players.filter(({ id }) => finished.standings.some((each) => each.id === id && each.place < buildUp.reached)),
)

useCelebration(finished.winners, () => isKnown.value)
watch(contenders, (now, before) => !isKnown.value && now.length < before.length && playSound('award'))
// Not on a button: a last press of Enter at the table must not start a rematch.
watch(headline, (element) => element?.focus())
</script>

<template>
  <header v-if="!isKnown" class="centred gap-xs" data-testid="build-up">
    <h1 ref="headline" class="marquee text-bold" tabindex="-1">{{ t('finale.whoWins') }}</h1>
    <div class="contenders inline gap-2xs"><TokenArt v-for="{ id, token } in contenders" :key="id" :token /></div>
    <div class="visually-hidden" aria-live="polite">
      <p v-for="{ id, place, name, result } in latest" :key="id">
        {{ t('finale.place', { place }) }} {{ name }}, {{ result }}
      </p>
    </div>
  </header>
  <header v-else class="centred gap-xs">
    <h1 ref="headline" class="wraps marquee text-bold" tabindex="-1">
      <I18nT :keypath="headlineFor(finished.winners.length)" scope="global">
        <template #names><PlayerNames :players="finished.winners" /></template>
        <template #count>{{ finished.winners.length }}</template>
      </I18nT>
    </h1>
    <p v-if="state.outcome" class="soft">
      {{ t(`finale.reasons.${state.outcome.reason}`, { round: n(state.round) }) }}
    </p>
  </header>
</template>

<style scoped>
header {
  text-wrap: balance;
}

h1 {
  padding-inline: var(--target);
  font-size: var(--headline, clamp(1.75rem, min(7vw, 5.6vh), 4.5rem));
}

.contenders {
  font-size: clamp(2.5rem, min(12vw, 9vh), 6rem);
}

p {
  font-size: clamp(0.875rem, 2.3vh, 1.375rem);
}
</style>
