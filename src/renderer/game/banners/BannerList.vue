<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { I18nT, useI18n } from 'vue-i18n'
import IconNext from '~icons/ph/caret-right-bold'
import QrCode from '../invite/QrCode.vue'
import { useGuard } from '../../kit/ui/guard'
import type { Banner, Sentence } from './banner'

/** More banners than `most` are shown one at a time, with a button that leads to the next. */
const { banners, most = Infinity } = defineProps<{ banners: Banner[]; most?: number }>()

const { t } = useI18n()
const guard = useGuard()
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
// An answer must go to a banner that was read, and not to one that has just come under the finger.
watch(
  () => shown.value.map(keyOf).join(),
  (now) => now && guard.raise(),
)

const sentencesOf = ({ kind, text = kind, words, count, more = [] }: Banner): Sentence[] => [
  { text, words, count },
  ...more,
]
</script>

<template>
  <div class="banners" aria-live="polite">
    <div
      v-for="banner in shown"
      :key="keyOf(banner)"
      class="banner"
      :class="{ urgent: banner.urgent }"
      :data-testid="`banner-${banner.kind}`"
    >
      <p>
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
        class="next"
        :aria-label="t('table.nextBanner', { shown: page + 1, count: banners.length })"
        data-testid="next-banner"
        @click="turned++"
      >
        {{ page + 1 }}/{{ banners.length }}<IconNext aria-hidden="true" />
      </button>
      <div v-if="banner.actions" class="actions">
        <button
          v-for="(act, action) in banner.actions"
          :key="action"
          type="button"
          :data-testid="`do-${action}`"
          :aria-disabled="guard.up.value"
          @click="guard.stopsPress() || act()"
        >
          {{ t(`menu.action.${action}`) }}
        </button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.banners {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.25rem;
}

/* Out of the layout, but still a live region. */
.banners:empty {
  position: absolute;
}

.banner {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
  gap: 0.25rem 0.5rem;
  padding: 0.25rem 0.3rem 0.25rem 0.625rem;
  border-radius: var(--radius);
  background: var(--card-shade);
  color: var(--ink);
  font-size: 0.8125rem;
  font-weight: 700;
  line-height: 1.2;
}

.urgent {
  background: var(--gold);
  box-shadow: inset 0 0 0 2px var(--ink);
}

p {
  display: flex;
  flex: 1 1 10.5rem;
  align-items: center;
  gap: 0.45rem;
  min-height: 28px;
  overflow-wrap: anywhere;
}

svg {
  font-size: 1rem;
}

p:has(.qr) {
  flex-basis: 17rem;
}

.qr {
  width: 6.5rem;
  border-radius: 6px;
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
  font: 600 1.125rem/1.4 var(--font-display);
}

.actions {
  display: flex;
  flex-wrap: wrap;
  justify-content: end;
  gap: 0.25rem;
}

button {
  min-width: 44px;
  min-height: 44px;
  padding: 0 0.7em;
  border: 2px solid var(--ink);
  border-radius: 22px;
  outline-color: var(--ink);
  outline-offset: 1px;
  background: none;
  font: 600 0.875rem/1.1 var(--font-display);
}

.next {
  display: flex;
  align-items: center;
  margin-right: auto;
  padding: 0 0.2em;
  border: 0;
}

p:has(+ .next) {
  flex-basis: 100%;
}

button:first-child {
  background: var(--ink);
  color: var(--text);
}
</style>
