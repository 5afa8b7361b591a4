<script setup lang="ts">
import WavingFans from '../../../game/crowd/WavingFans.vue'
import { type Call, moodOf } from '../../../game/stage/mood'
import StageBackdrop from '../../../kit/art/StageBackdrop.vue'
import StageMoment from './StageMoment.vue'

/** `flood`: the whole stage lights up. Where it holds words, only its edge does. */
defineProps<{ call: Call | null; flood?: boolean }>()
</script>

<template>
  <div class="frame arena">
    <StageBackdrop />
    <div class="lamp cover" :class="[moodOf(call), { flood }]" />
    <slot />
    <WavingFans />
    <StageMoment />
  </div>
</template>

<style scoped>
.frame {
  container-type: size;
}

.lamp {
  --colour: var(--accent);
  --lamp: var(--lamp-turn);
  border-radius: inherit;
  box-shadow:
    inset 0 0 0 4px var(--colour),
    inset 0 0 2em var(--colour);
  transition: opacity 0.25s;
}

.asked {
  --colour: var(--gold);
  --lamp: var(--lamp-asked);
}

.waiting {
  opacity: 0;
}

.flood {
  background: repeating-conic-gradient(var(--line) 0 10deg, transparent 0 20deg), var(--lamp);
  box-shadow: none;
}

.frame:has(> .deal) :deep(.logo) {
  visibility: hidden;
}
</style>
