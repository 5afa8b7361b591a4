<script setup lang="ts">
import { computed } from 'vue'
import type { Identity } from '../../../protocol/room-view'
import TokenArt from '../../kit/art/TokenArt.vue'
import ChoiceGroup from '../../kit/ui/ChoiceGroup.vue'

/** A name. */
const chosen = defineModel<string>({ required: true })
const { people } = defineProps<{
  label: string
  people: readonly Pick<Identity, 'name' | 'token'>[]
  /** All but the chosen one go by their tokens. */
  brief?: boolean
}>()

const options = computed(() => people.map(({ name, token }) => ({ value: name, label: name, token })))
</script>

<template>
  <ChoiceGroup v-slot="{ option }" v-model="chosen" :label :options hide-label>
    <TokenArt class="text-2xl" :token="option.token" />
    <bdi :class="{ 'visually-hidden': brief && option.value !== chosen }">{{ option.label }}</bdi>
  </ChoiceGroup>
</template>
