<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconOpen from '~icons/ph/caret-down-bold'
import { deckSchema } from '../../../../engine/board/board'
import CardArt from '../../../kit/art/CardArt.vue'
import { effectText } from '../../../game/rule-book/effect-text'
import { useSettings } from '../../../kit/settings/settings'
import ChoiceGroup from '../../../kit/ui/ChoiceGroup.vue'
import { useDraft } from '../draft/draft-store'
import FieldNotes from '../FieldNotes.vue'
import { useSelection } from '../selection'
import CardForm from './CardForm.vue'

const { t } = useI18n()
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
    <ol>
      <li
        v-for="(card, index) in editor.preview[selection.deck]"
        :key="card.id"
        :class="{ open: index === selection.card }"
      >
        <button type="button" :aria-expanded="index === selection.card" @click="toggle(index)">
          <CardArt class="art" :deck="selection.deck" :card />
          <span>
            <strong
              ><bdi>{{ card.title[settings.cardLanguage] }}</bdi></strong
            >
            {{ effectText(card.effect, editor.preview) }}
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
ol {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 5px;
  padding: 0;
  list-style: none;
}

li {
  --focus: #5a2fc2;
  border-radius: 14px;
  background: var(--card);
  color: var(--ink);
}

.open {
  box-shadow: 0 0 0 3px var(--accent);
}

button {
  display: flex;
  align-items: center;
  gap: 0.625rem;
  width: 100%;
  padding: 0.375rem 0.625rem;
  border: 0;
  border-radius: inherit;
  background: none;
  outline-offset: -4px;
  text-align: start;
}

.art {
  font-size: 2.375rem;
}

span {
  flex: 1;
  color: var(--ink-soft);
  font-size: 0.875rem;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

strong {
  display: block;
  color: var(--ink);
  font: 600 1.0625rem var(--font-display);
}

.open .caret {
  transform: rotate(180deg);
}

.notes {
  display: flow-root;
  padding-inline: 0.25rem;
}
</style>
