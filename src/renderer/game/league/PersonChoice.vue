<script setup lang="ts">
import { useId } from 'vue'
import type { Identity } from '../../../protocol/room-view'
import TokenArt from '../../kit/art/TokenArt.vue'

/** A name. */
const chosen = defineModel<string>({ required: true })
defineProps<{ label: string; people: readonly Pick<Identity, 'name' | 'token'>[] }>()

const group = useId()
</script>

<template>
  <div class="people" role="radiogroup" :aria-label="label">
    <label v-for="{ name, token } in people" :key="name" :class="{ chosen: name === chosen }">
      <input v-model="chosen" class="unseen-input" type="radio" :name="group" :value="name" :aria-label="name" />
      <span
        ><TokenArt :token /><bdi>{{ name }}</bdi></span
      >
    </label>
  </div>
</template>

<style scoped>
.people {
  display: flex;
  flex-wrap: wrap;
  gap: 0.375rem;
}

label {
  position: relative;
}

span {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  min-height: 44px;
  padding: 0.25rem 0.875rem 0.25rem 0.5rem;
  border: 2px solid var(--line);
  border-radius: 22px;
  background: var(--well);
  font: 500 1rem / 1.1 var(--font-display);
  overflow-wrap: anywhere;
}

svg {
  font-size: 1.625rem;
}

.chosen span {
  border-color: #fff;
  background: var(--violet);
  color: var(--ink);
}

input:focus-visible + span {
  outline: 3px solid var(--focus);
  outline-offset: 2px;
}
</style>
