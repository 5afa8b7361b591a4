<script setup lang="ts">
import { computed } from 'vue'
import IconOpen from '~icons/ph/caret-down-bold'
import { deckSchema } from '../../../../engine/board/board'
import CardArt from '../../../kit/art/CardArt.vue'
import { effectText } from '../../../game/rule-book/effect-text'
import { t } from '../../../kit/i18n/i18n'
import { useSettings } from '../../../kit/settings/settings'
import ChoiceGroup from '../../../kit/ui/ChoiceGroup.vue'
import { useDraft } from '../draft/draft-store'
import FieldNotes from '../FieldNotes.vue'
import { useSelection } from '../selection'
import CardForm from './CardForm.vue'

const editor = useDraft()
const selection = useSelection()
const settings = useSettings()
const decks = computed(() =>
  deckSchema.options.map((value) => ({
    value,
    label: `${t(`common.tiles.${value}`)} · ${editor.draft[value].length}`,
  })),
)
const openCard = computed(() => editor.draft[selection.deck][selection.card ?? -1])

function toggle(index: number): void {
  if (selection.card === index) selection.card = null
  else selection.reveal([selection.deck, index, 'title'])
}
</script>

<template>
  <div>
    <ChoiceGroup
      v-model="selection.deck"
      :label="t('editor.cards.deck')"
      :options="decks"
      hide-label
      @update:model-value="selection.card = null"
    />
    <ol class="stack gap-xs bare">
      <li
        v-for="(card, index) in editor.preview[selection.deck]"
        :key="card.id"
        class="editor-row paper"
        :class="{ selected: index === selection.card }"
      >
        <button
          type="button"
          class="bare inline gap-l full-width"
          :aria-expanded="index === selection.card"
          @click="toggle(index)"
        >
          <CardArt class="text-3xl" :deck="selection.deck" :card />
          <span class="grow wraps">
            <bdi class="display">{{ card.title[settings.cardLanguage] }}</bdi>
            <small class="block ink-soft">{{ effectText(card.effect, editor.preview) }}</small>
          </span>
          <IconOpen class="caret" aria-hidden="true" />
        </button>
        <CardForm v-if="openCard && index === selection.card" :deck="selection.deck" :index :card="openCard" />
        <FieldNotes v-else class="notes" :path="[selection.deck, index]" />
      </li>
    </ol>
  </div>
</template>

<style scoped>
button {
  padding: var(--space-s) var(--space-l);
  border-radius: inherit;
  outline-offset: -4px;
  text-align: start;
}

.selected .caret {
  transform: rotate(180deg);
}

.notes {
  display: flow-root;
  padding-inline: var(--space-xs);
}
</style>
