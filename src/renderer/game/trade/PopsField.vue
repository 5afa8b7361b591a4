<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import IconLess from '~icons/ph/minus-bold'
import IconMore from '~icons/ph/plus-bold'
import { readNumber } from '../../../engine/board/check/typed-number'
import PopCoin from '../../kit/art/PopCoin.vue'
import { n, t } from '../../kit/i18n/i18n'

const FINE_BELOW = 200
const MOST_LETTERS = 12

const pops = defineModel<number>({ required: true })
const { most } = defineProps<{ label: string; most: number }>()

/** The text as it is being typed, marks and all. Null once the field is left, or the amount is set in another way. */
const typed = ref<string | null>(null)
const amountIn = (text: string) => Math.floor(readNumber(text) ?? 0)
watch(pops, (now) => typed.value !== null && now !== amountIn(typed.value) && (typed.value = null))
const text = computed(() => typed.value ?? String(pops.value || ''))

const stepAt = (amount: number) => (amount < FINE_BELOW ? 10 : 50)

function more(): void {
  const step = stepAt(pops.value)
  pops.value = Math.min(most, (Math.floor(pops.value / step) + 1) * step)
}

function less(): void {
  const step = stepAt(pops.value - 1)
  pops.value = Math.max(0, Math.min(most, (Math.ceil(pops.value / step) - 1) * step))
}

function read({ target }: Event): void {
  if (!(target instanceof HTMLInputElement)) return
  typed.value = target.value = target.value.replace(/[^\d., ]/g, '')
  pops.value = amountIn(typed.value)
}
</script>

<template>
  <div class="pops" :class="{ paper: pops > 0 }" role="group" :aria-label="label">
    <button type="button" class="bare centred" :aria-label="t('trade.less')" :aria-disabled="pops === 0" @click="less">
      <IconLess aria-hidden="true" />
    </button>
    <PopCoin />
    <input
      :value="text"
      :style="{ minWidth: `${text.length + 0.5}ch` }"
      class="display text-centre"
      :aria-label="label"
      :aria-invalid="pops > most"
      :maxlength="MOST_LETTERS"
      :placeholder="n(0)"
      inputmode="numeric"
      autocomplete="off"
      @input="read"
      @blur="typed = null"
      @keydown.up.prevent="more"
      @keydown.down.prevent="less"
    />
    <button
      type="button"
      class="bare centred"
      :aria-label="t('trade.more')"
      :aria-disabled="pops >= most"
      @click="more"
    >
      <IconMore aria-hidden="true" />
    </button>
  </div>
</template>

<style scoped>
/* The amount is always whole. The coin gives way to it first, and then the buttons. */
.pops {
  display: flex;
  border-radius: var(--radius-small);
}

.pops:not(.paper) {
  background: var(--panel-raised);
}

.pops > svg {
  flex: 0 1000 1.4em;
  align-self: center;
  min-width: 0;
}

input {
  flex: 1;
  width: 0;
  padding: 0;
  border: 0;
  background: none;
}

button {
  flex: 0 1 var(--target);
  min-width: 0;
  border-radius: inherit;
  box-shadow: inset 0 0 0 1px var(--line-strong);
}

button[aria-disabled='true'] {
  opacity: 0.4;
}

::placeholder {
  color: var(--text-soft);
}

[aria-invalid='true'] {
  color: var(--ink-danger);
}

:focus-visible {
  outline: 2px solid;
  outline-offset: -2px;
}
</style>
