<script setup lang="ts">
import { useId } from 'vue'
import IconChosen from '~icons/ph/check-bold'
import IconOwn from '~icons/ph/eyedropper-bold'
import { NAMED_COLOURS } from '../../../../engine/board/board'
import { groupColour } from '../../../kit/art/group-colours'
import { t } from '../../../kit/i18n/i18n'
import { typedIn } from '../field-notes'

const colour = defineModel<string>({ required: true })

const name = useId()
</script>

<template>
  <fieldset class="inline spread gap-xs">
    <legend class="visually-hidden">{{ t('editor.tiles.colour') }}</legend>
    <label
      v-for="named in NAMED_COLOURS"
      :key="named"
      class="centred relative"
      :style="{ background: groupColour(named) }"
      :title="t(`editor.colours.${named}`)"
    >
      <input
        v-model="colour"
        class="unseen-input"
        type="radio"
        :name
        :value="named"
        :aria-label="t(`editor.colours.${named}`)"
      />
      <IconChosen v-if="colour === named" aria-hidden="true" />
    </label>
    <label class="own centred relative" :title="t('editor.colours.own')">
      <input
        class="unseen-input"
        type="color"
        :value="groupColour(colour)"
        :aria-label="t('editor.colours.own')"
        @input="colour = typedIn($event)"
      />
      <component :is="colour.startsWith('#') ? IconChosen : IconOwn" aria-hidden="true" />
    </label>
  </fieldset>
</template>

<style scoped>
label {
  flex: 0 1 36px;
  aspect-ratio: 1;
  border-radius: 50%;
}

label:has(:focus-visible) {
  outline: 3px solid var(--focus);
  outline-offset: 1px;
}

.own {
  background: var(--holo);
  box-shadow: inset 0 0 0 2px var(--ink-soft);
}
</style>
