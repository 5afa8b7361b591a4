<script setup lang="ts">
import { useId } from 'vue'
import { useI18n } from 'vue-i18n'
import IconCheck from '~icons/ph/check-bold'
import IconLock from '~icons/ph/lock-key-fill'
import { type Token, TOKENS } from '../../../protocol/room-view'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenArt from '../../kit/art/TokenArt.vue'

const chosen = defineModel<Token>({ required: true })
const { taken } = defineProps<{ taken: readonly Token[] }>()

const { t } = useI18n()
const name = useId()

function labelOf(token: Token): string {
  const words = t(`common.tokens.${token}`)
  return taken.includes(token) ? t('lobby.seat.tokenTaken', { token: words }) : words
}
</script>

<template>
  <fieldset>
    <legend>{{ t('lobby.seat.token') }}</legend>
    <div class="tokens">
      <label v-for="token in TOKENS" :key="token" :title="labelOf(token)" :style="{ '--colour': TOKEN_COLOURS[token] }">
        <input
          v-model="chosen"
          class="unseen-input"
          type="radio"
          :name
          :value="token"
          :disabled="taken.includes(token)"
          :aria-label="labelOf(token)"
        />
        <span class="face"><TokenArt :token /></span>
        <span v-if="taken.includes(token)" class="mark"><IconLock aria-hidden="true" /></span>
        <span v-else-if="token === chosen" class="mark"><IconCheck aria-hidden="true" /></span>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
fieldset {
  container-type: inline-size;
}

legend {
  margin-bottom: 0.375rem;
  padding: 0;
  font: 500 1.0625rem var(--font-display);
}

.tokens {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 0.5rem;
}

@container (min-width: 420px) {
  .tokens {
    grid-template-columns: repeat(8, minmax(0, 1fr));
  }
}

label {
  position: relative;
}

.face {
  display: grid;
  place-items: center;
  height: 58px;
  border: 2px solid var(--line);
  border-radius: var(--radius);
  background: var(--well);
  font-size: 42px;
  transition: transform 0.2s var(--spring);
}

input:enabled:hover + .face {
  border-color: var(--colour);
}

input:enabled:checked + .face {
  border-color: #fff;
  background: radial-gradient(#fff, var(--colour) 75%);
  box-shadow: 0 0 18px var(--colour);
  transform: scale(1.05);
}

input:focus-visible + .face {
  outline: 3px solid var(--focus);
  outline-offset: 2px;
}

input:disabled + .face {
  border-style: dashed;
}

input:disabled + .face svg {
  opacity: 0.35;
  filter: grayscale(1);
}

.mark {
  position: absolute;
  top: -5px;
  right: -4px;
  display: grid;
  place-items: center;
  width: 22px;
  height: 22px;
  border-radius: 50%;
  background: #fff;
  color: var(--ink);
  font-size: 12px;
}

input:disabled ~ .mark {
  background: var(--panel-raised);
  color: var(--text-soft);
}
</style>
