<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { I18nT } from 'vue-i18n'
import IconNext from '~icons/ph/caret-right-bold'
import { t } from '../../kit/i18n/i18n'
import QrCode from '../invite/QrCode.vue'
import ArmedButton from '../../kit/ui/ArmedButton.vue'
import type { Banner, Sentence } from './banner'

/** More banners than `most` are shown one at a time, with a button that leads to the next. */
const { banners, most = Infinity } = defineProps<{ banners: Banner[]; most?: number }>()

const turned = ref(0)

const keyOf = ({ kind, about }: Banner) => `${kind} ${about}`
const isQuestion = ({ urgent, actions = {} }: Banner) => Number(!!urgent && Object.keys(actions).length > 1)
const page = computed(() => turned.value % banners.length)
const shown = computed(() => {
  if (banners.length <= most) return banners
  return [...banners].sort((one, other) => isQuestion(other) - isQuestion(one)).slice(page.value, page.value + 1)
})

watch(
  () => banners.map(keyOf).join(),
  () => (turned.value = 0),
)

const sentencesOf = ({ kind, text = kind, words, count, more = [] }: Banner): Sentence[] => [
  { text, words, count },
  ...more,
]
</script>

<template>
  <div class="banners stack gap-xs" aria-live="polite">
    <div
      v-for="banner in shown"
      :key="keyOf(banner)"
      class="banner lit cluster gap-xs justify-end rounded text-s"
      :class="{ urgent: banner.urgent }"
      :data-testid="`banner-${banner.kind}`"
    >
      <p class="inline wraps">
        <QrCode v-if="banner.qr" class="qr" :text="banner.qr" :label="t('lobby.invite.qr')" />
        <component :is="banner.icon" v-else aria-hidden="true" />
        <span>
          <template v-for="{ text, words, count } in sentencesOf(banner)" :key="text">
            <I18nT :keypath="`menu.banner.${text}`" :plural="count" scope="global">
              <template v-for="(word, slot) in words" #[slot] :key="slot">
                <bdi :class="slot">{{ word }}</bdi>
              </template>
            </I18nT>
            {{ ' ' }}
          </template>
        </span>
      </p>
      <button
        v-if="shown.length < banners.length"
        type="button"
        class="next bare inline gap-xs display"
        :aria-label="t('table.nextBanner', { shown: page + 1, count: banners.length })"
        data-testid="next-banner"
        @click="turned++"
      >
        {{ page + 1 }}/{{ banners.length }}<IconNext aria-hidden="true" />
      </button>
      <div v-if="banner.actions" class="actions cluster gap-xs justify-end">
        <ArmedButton
          v-for="(act, action) in banner.actions"
          :key="action"
          class="bare display"
          as="button"
          :does="`${action} ${keyOf(banner)}`"
          :data-testid="`do-${action}`"
          @press="act"
        >
          {{ t(`menu.action.${action}`) }}
        </ArmedButton>
      </div>
    </div>
  </div>
</template>

<style scoped>
/* Out of the layout, but still a live region. */
.banners:empty {
  position: absolute;
}

.banner {
  --light: var(--card-shade);
  padding: var(--space-xs) var(--space-s) var(--space-xs) var(--space-l);
  font-weight: 700;
  line-height: 1.2;
}

.urgent {
  --light: var(--gold);
  box-shadow: inset 0 0 0 2px var(--ink);
}

p {
  flex: 1 1 12em;
  min-height: 2em;
}

p:has(.qr) {
  flex-basis: 19.5em;
}

p:has(+ .next) {
  flex-basis: 100%;
}

.qr {
  width: 7.5em;
}

.code,
.number,
.who {
  font-weight: 900;
}

.code {
  display: block;
}

.qr + span .code {
  font: 600 var(--text-xl) var(--font-display);
}

button {
  min-width: var(--target);
  min-height: var(--target);
  border-radius: var(--radius-round);
  outline-color: var(--ink);
}

.actions button {
  padding: 0 var(--space-l);
  border: 2px solid var(--ink);
}

.actions button:first-child {
  background: var(--ink);
  color: var(--text);
}

.next {
  margin-right: auto;
}
</style>
