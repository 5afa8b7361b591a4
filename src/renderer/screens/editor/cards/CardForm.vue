<script setup lang="ts">
import { computed, ref } from 'vue'
import type { CardLanguage, Deck } from '../../../../engine/board/board'
import { t } from '../../../kit/i18n/i18n'
import { tileName } from '../../../kit/i18n/wording'
import { useSettings } from '../../../kit/settings/settings'
import { type CardPart, DRAFT_EFFECTS, type DraftCard } from '../draft/draft'
import { useDraft } from '../draft/draft-store'
import { fieldAttributes, notesAt, typedIn } from '../field-notes'
import FieldNotes from '../FieldNotes.vue'
import { fieldId } from '../selection'
import { leftBehind, otherLanguage, rewrite } from './card-words'

const { deck, index, card } = defineProps<{ deck: Deck; index: number; card: DraftCard }>()

const AMOUNTS = { gain: 'pops', pay: 'pops', forward: 'steps', back: 'steps', advanceTo: null, goToJail: null } as const
const PARTS = { title: 'input', text: 'textarea' } as const

const editor = useDraft()
const settings = useSettings()
const languages = computed(() => [settings.cardLanguage, otherLanguage(settings.cardLanguage)])
const otherAtFocus = ref<string>()
const amount = computed(() => AMOUNTS[card.effect.kind])

function change(path: string[], act: (card: DraftCard) => unknown): void {
  editor.edit((draft) => draft[deck][index] && act(draft[deck][index]), fieldId([deck, index, ...path]))
}

function setEffect(field: keyof DraftCard['effect'], value: string | number): void {
  change([field], ({ effect }) => Object.assign(effect, { [field]: value }))
}

function setWords(part: CardPart, language: CardLanguage, typed: string): void {
  change([part, language], (card) => rewrite(card, deck, { part, language }, typed, otherAtFocus.value))
}

/** A title that is missing in both languages is the first field's problem. */
function notesPath(part: CardPart, language: CardLanguage) {
  const inOne = languages.value.some((each) => notesAt([deck, index, part, each]).length > 0)
  return language === settings.cardLanguage && !inOne ? [deck, index, part] : [deck, index, part, language]
}
</script>

<template>
  <div class="card-form stack gap-s">
    <fieldset v-for="language in languages" :key="language" class="stack gap-xs">
      <legend class="display">{{ t(`editor.cards.in.${language}`) }}</legend>
      <div v-for="(tag, part) in PARTS" :key="part">
        <component
          :is="tag"
          v-bind="fieldAttributes([deck, index, part, language], notesPath(part, language))"
          class="editor-field"
          :class="{ display: part === 'title' }"
          :lang="language"
          :value="card[part][language]"
          :aria-label="t(`editor.cards.${part}In.${language}`)"
          :placeholder="card[part][otherLanguage(language)] || t(`editor.cards.${part}`)"
          @focus="otherAtFocus = card[part][otherLanguage(language)]"
          @input="setWords(part, language, typedIn($event))"
        />
        <FieldNotes :path="notesPath(part, language)" />
        <small
          v-if="leftBehind(card, editor.baseline[deck][index], part, language)"
          class="left-behind editor-note block"
          role="status"
        >
          {{ t(`editor.cards.leftBehind.${language}`) }}
        </small>
      </div>
    </fieldset>
    <small class="ink-soft">{{ t('editor.cards.oneLanguage') }}</small>
    <div class="inline">
      <label class="grow">
        <span class="display">{{ t('editor.cards.effect') }}</span>
        <select class="editor-field" :value="card.effect.kind" @change="setEffect('kind', typedIn($event))">
          <option v-for="kind in DRAFT_EFFECTS" :key="kind" :value="kind">
            {{ t(`editor.cards.effects.${kind}`) }}
          </option>
        </select>
      </label>
      <label v-if="amount" class="grow">
        <span class="display">{{ t(`editor.cards.${amount}`) }}</span>
        <input
          v-bind="fieldAttributes([deck, index, 'effect', amount], [deck, index, 'effect'])"
          :value="card.effect[amount]"
          class="editor-field"
          inputmode="numeric"
          @input="setEffect(amount, typedIn($event))"
        />
      </label>
      <label v-else-if="card.effect.kind === 'advanceTo'" class="grow">
        <span class="display">{{ t('editor.cards.tile') }}</span>
        <select class="editor-field" :value="card.effect.tile" @change="setEffect('tile', Number(typedIn($event)))">
          <option v-for="(tile, number) in editor.preview.tiles" :key="number" :value="number">
            {{ number }} · {{ tileName(tile) }}
          </option>
        </select>
      </label>
    </div>
    <FieldNotes :path="[deck, index, 'effect']" />
  </div>
</template>

<style scoped>
.card-form {
  padding: var(--space-xs) var(--space-l) var(--space-s);
}

textarea {
  resize: vertical;
}

.left-behind {
  margin-top: var(--space-xs);
}
</style>
