<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import IconClose from '~icons/ph/x-bold'
import type { BackstageCard } from '../../../engine/backstage-cards'
import type { PublicView, Seat } from '../../../engine/state'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import ArmedButton from '../../kit/ui/ArmedButton.vue'
import { useControls } from '../controls/controls'
import KeyCap from '../controls/KeyCap.vue'
import { anchor } from '../shown/anchors'
import { useTable } from '../shown/table'
import { CARD_KEYS, keyOf, useCardPlay } from './card-play'
import { resultText, targetWords } from './option-words'

const { card, view, seat } = defineProps<{ card: BackstageCard; view: PublicView; seat: Seat }>()
const { info } = useTable()
const { occasion, sending, send } = useControls()
const { options, chosen, aim, close } = useCardPlay()
const desk = useTemplateRef('desk')

const scene = computed(() => ({ ...view, players: info.players }))
/** Steps are listed in their own order, with the best of them chosen. */
const targets = computed(() =>
  options.value
    .map((option) => ({ option, steps: option.command.steps, ...targetWords(scene.value, option) }))
    .sort((one, other) => (one.steps ?? 0) - (other.steps ?? 0)),
)
const result = computed(() =>
  chosen.value
    ? resultText(scene.value, seat, chosen.value).trim()
    : t(card === 'poach' ? 'backstage.noRivalsGroup' : 'backstage.noGroup'),
)

function aimNext(step: number): void {
  const index = targets.value.findIndex(({ option }) => option === chosen.value)
  aim(targets.value.at((index + step) % targets.value.length)?.option)
  desk.value?.focus()
}

function putBack(): void {
  close()
  anchor('primary')?.focus()
}

const drawn = { flush: 'post' } as const
// The focus goes to the desk and never to a button in it, since the next Enter may be a stray one.
watch([desk, () => card], () => desk.value?.focus({ preventScroll: true }), drawn)
watch(chosen, () => desk.value?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest' }), drawn)
</script>

<template>
  <section
    ref="desk"
    class="card-desk well stack gap-xs"
    tabindex="-1"
    :aria-label="t(`backstage.cards.${card}.name`)"
    data-testid="card-desk"
    @keydown.esc.prevent="putBack"
    @keydown.left.up.prevent="aimNext(-1)"
    @keydown.right.down.prevent="aimNext(1)"
    @keydown.enter.space="$event.repeat || $event.stopPropagation()"
  >
    <header class="inline">
      <p class="grow fine-print">{{ t(`backstage.cards.${card}.effect`) }}</p>
      <AppButton icon variant="plain" :aria-label="t('common.close')" @click="putBack">
        <IconClose aria-hidden="true" />
      </AppButton>
    </header>
    <div v-if="card !== 'bodyguard'" :key="card" class="targets auto-grid gap-2xs scrolls">
      <AppButton
        v-for="{ option, steps, title, gist } in targets"
        :key="keyOf(option)"
        variant="row"
        class="text-s"
        :class="{ barred: option.refusal }"
        :aria-pressed="option === chosen"
        :aria-keyshortcuts="steps"
        :data-testid="`aim-${keyOf(option)}`"
        @click="aim(option)"
      >
        <b class="ellipsis">{{ title }}</b>
        <span class="ellipsis">{{ gist }}</span>
      </AppButton>
    </div>
    <footer class="inline">
      <p
        class="grow text-s wraps"
        :class="{ 'text-danger': chosen?.refusal !== null }"
        role="status"
        data-testid="card-result"
      >
        {{ result }}
      </p>
      <ArmedButton
        :does="`play ${chosen && keyOf(chosen)} ${occasion}`"
        :price="result"
        variant="gold"
        :disabled="sending || chosen?.refusal !== null"
        :shortcut="CARD_KEYS.playCard"
        :aria-label="`${t('backstage.play')}: ${t(`backstage.cards.${card}.name`)}. ${result}`"
        :data-testid="`play-${chosen ? keyOf(chosen) : card}`"
        @press="chosen && send(chosen.command)"
      >
        {{ t('backstage.play') }}<KeyCap>{{ CARD_KEYS.playCard }}</KeyCap>
      </ArmedButton>
    </footer>
  </section>
</template>

<style scoped>
.card-desk {
  padding: 0 var(--space-s) var(--space-xs);
  outline: none;
  box-shadow: inset 0 0 0 1px var(--line-strong);
  line-height: 1.15;
}

header {
  margin: 0 calc(-1 * var(--space-s)) calc(-1 * var(--space-s)) 0;
}

/* A bit of the third row shows that there are more. */
.targets {
  --column: max(88px, 7.5em);
  max-height: max(2.3 * var(--target), 5.8em);
}

.targets > button {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 0;
  padding: 0 var(--space-s);
  border-radius: var(--radius-small);
  outline-offset: -3px;
  font-size: var(--text-s);
}

.barred:not([aria-pressed='true']) {
  background: none;
  color: var(--text-off);
}

/* As high as three lines, so that the targets stand still as they are tried. */
footer {
  min-height: max(var(--target), 3.2em);
  font-weight: 700;
}
</style>
