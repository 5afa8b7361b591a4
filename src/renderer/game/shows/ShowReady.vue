<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed, ref } from 'vue'
import IconReady from '~icons/ph/check-circle-fill'
import IconUnready from '~icons/ph/hourglass-medium-fill'
import IconBot from '~icons/ph/robot-fill'
import type { Show } from '../../../shows/show'
import TokenArt from '../../kit/art/TokenArt.vue'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import ArmedButton from '../../kit/ui/ArmedButton.vue'
import { useLayout } from '../../kit/ui/layout'
import { useMatch } from '../session/match-store'
import { callNames } from '../shown/call-names'
import { useTable } from '../shown/table'
import { hasMet } from '../show-parts/met-shows'
import { useShow } from './show-store'
import ShowPoster from '../show-parts/ShowPoster.vue'
import ShowTrial from '../show-parts/ShowTrial.vue'

const { show } = defineProps<{ show: Show }>()
const [store, match] = [useShow(), useMatch()]
const { info, players } = useTable()
const shortNames = computed(() => callNames(info.players))
const { layout } = useLayout()
const isTrying = ref(false)
const isNew = !hasMet(show.name)

const isSeated = computed(() => store.seated.length > 0)
/** A TV is everybody's, so nobody plays along on it. */
const plays = computed(() => isSeated.value || layout.value !== 'tv')
const isReady = computed(() => store.parts.length > 0 && store.parts.every(({ status }) => status === 'ready'))
const cast = computed(() =>
  (store.view?.performers ?? []).flatMap(({ seat, status, byBot }) => {
    const player = players.value[seat ?? -1]
    const icon = byBot ? IconBot : status === 'ready' ? IconReady : IconUnready
    return player ? { ...player, name: shortNames.value[seat ?? -1], status, icon } : []
  }),
)

const now = ref(performance.now())
useIntervalFn(() => (now.value = performance.now()), 250)
const count = computed(() => {
  if (!match.latest?.clock.running) return t('show.waits')
  const msLeft = (store.view?.countMsLeft ?? 0) - Math.max(0, now.value - store.receivedAt)
  return t('show.beginsIn', { seconds: Math.max(1, Math.ceil(msLeft / 1000)) })
})

function setTrying(on: boolean): void {
  isTrying.value = on
  if (isSeated.value) store.take(on ? 'trying' : 'ready')
}
</script>

<template>
  <div class="ready scrolls" :class="layout" data-testid="show-ready">
    <ShowPoster :name="show.name" :plays />
    <div class="centred gap-l">
      <ul class="cluster justify-centre gap-s bare">
        <li
          v-for="{ id, name, token, status, icon } in cast"
          :key="id"
          class="inline gap-xs pill display"
          :class="status === 'ready' ? 'lit' : 'awaited'"
          :data-status="status"
        >
          <TokenArt class="text-xl" :token /><bdi class="ellipsis">{{ name }}</bdi>
          <component :is="icon" role="img" :aria-label="t(`show.status.${status}`)" />
        </li>
      </ul>
      <p class="display text-l" role="timer">{{ count }}</p>
      <p v-if="plays && isReady" class="sticker" role="status">{{ t('show.youAreReady') }}</p>
      <div v-else-if="plays" class="cluster justify-centre gap-l">
        <AppButton v-if="isNew" size="large" data-testid="show-try" @click="setTrying(true)">
          {{ t('show.try') }}
        </AppButton>
        <ArmedButton
          does="ready"
          free
          variant="primary"
          size="large"
          data-anchor="ready"
          data-testid="show-go"
          @press="store.take('ready')"
        >
          {{ t(isSeated ? 'show.ready' : 'show.playAlong') }}
        </ArmedButton>
      </div>
      <p v-if="plays && !isSeated" class="fine-print pill">{{ t('show.forCrowdPoints') }}</p>
      <ArmedButton
        v-if="isSeated && store.parts.length > 0"
        does="out"
        variant="ghost"
        class="over-crowd"
        size="small"
        data-testid="show-out"
        @press="store.take('out')"
      >
        {{ t('show.letBotPlay') }}
      </ArmedButton>
    </div>
    <ShowTrial v-if="isTrying" :show :note="`${t('show.trial.note')} ${count}`" @close="setTrying(false)" />
  </div>
</template>

<style scoped>
.ready {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  align-content: space-evenly;
  gap: var(--space-m) var(--space-xl);
  padding: var(--space-m) var(--space-xl);
}

.sideways {
  --picture-height: 5em;
  grid-auto-flow: column;
}

li {
  --light: var(--good);
  max-width: 12em;
  padding-inline: var(--space-m);
}

.over-crowd {
  --face: var(--night);
}

.awaited {
  outline: 2px dashed var(--line-strong);
}

/* A poke for whoever holds the others up. */
.tv .awaited {
  animation: pop-in 0.4s 8s 3 var(--spring);
}
</style>
