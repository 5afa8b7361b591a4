<script setup lang="ts">
import { useId } from 'vue'
import IconCheck from '~icons/ph/check-bold'
import IconLock from '~icons/ph/lock-key-fill'
import { type Token, TOKENS } from '../../../protocol/room-view'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenArt from '../../kit/art/TokenArt.vue'
import { t } from '../../kit/i18n/i18n'

const chosen = defineModel<Token>({ required: true })
const { taken } = defineProps<{ taken: readonly Token[] }>()

/** One row of eight where there is room, or else two of four. */
const HALVES = [TOKENS.slice(0, 4), TOKENS.slice(4)]

const name = useId()

function labelOf(token: Token): string {
  const words = t(`common.tokens.${token}`)
  return taken.includes(token) ? t('lobby.seat.tokenTaken', { token: words }) : words
}
</script>

<template>
  <fieldset>
    <legend class="field-name">{{ t('lobby.seat.token') }}</legend>
    <div class="auto-grid" :style="{ '--column': '12.5em' }">
      <div v-for="(half, index) in HALVES" :key="index" class="inline">
        <label
          v-for="token in half"
          :key="token"
          class="grow relative"
          :title="labelOf(token)"
          :style="{ '--colour': TOKEN_COLOURS[token] }"
        >
          <input
            v-model="chosen"
            class="unseen-input"
            type="radio"
            :name
            :value="token"
            :disabled="taken.includes(token)"
            :aria-label="labelOf(token)"
          />
          <span class="face centred rounded text-3xl"><TokenArt :token /></span>
          <span v-if="taken.includes(token)" class="mark paper centred text-xs"><IconLock aria-hidden="true" /></span>
          <span v-else-if="token === chosen" class="mark paper centred text-xs"><IconCheck aria-hidden="true" /></span>
        </label>
      </div>
    </div>
  </fieldset>
</template>

<style scoped>
.face {
  height: 1.55em;
  border: 2px solid var(--line);
  background: var(--well);
  transition: transform 0.2s var(--spring);
}

input:enabled:hover + .face {
  border-color: var(--colour);
}

input:enabled:checked + .face {
  border-color: var(--card);
  background: radial-gradient(var(--card), var(--colour) 75%);
  box-shadow: 0 0 18px var(--colour);
  transform: scale(1.05);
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
  padding: var(--space-xs);
}

input:disabled ~ .mark {
  background: var(--panel-raised);
  color: var(--text-soft);
}
</style>
