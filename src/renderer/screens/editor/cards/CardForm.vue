<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { CardLanguage, Deck } from '../../../../engine/board/board'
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

const { t } = useI18n()
const editor = useDraft()
const settings = useSettings()
const languages = computed(() => [settings.cardLanguage, otherLanguage(settings.cardLanguage)])
const amount = computed(() => AMOUNTS[card.effect.kind])

function change(path: string[], act: (card: DraftCard) => unknown): void {
  editor.edit((draft) => draft[deck][index] && act(draft[deck][index]), fieldId([deck, index, ...path]))
}

function setEffect(field: keyof DraftCard['effect'], value: string | number): void {
  change([field], ({ effect }) => Object.assign(effect, { [field]: value }))
}

function setWords(part: CardPart, language: CardLanguage, typed: string): void {
  change([part, language], (card) => rewrite(card, deck, part, language, typed))
}

/** A title that is missing in both languages is the first field's problem. */
function notesPath(part: CardPart, language: CardLanguage) {
  const inOne = languages.value.some((each) => notesAt([deck, index, part, each]).length > 0)
  return language === settings.cardLanguage && !inOne ? [deck, index, part] : [deck, index, part, language]
}
</script>

<template>
  <div class="card-form">
    <fieldset v-for="language in languages" :key="language">
      <legend>{{ t(`editor.cards.in.${language}`) }}</legend>
      <div v-for="(tag, part) in PARTS" :key="part">
        <component
          :is="tag"
          v-bind="fieldAttributes([deck, index, part, language], notesPath(part, language))"
          :class="part"
          :lang="language"
          :value="card[part][language]"
          :aria-label="t(`editor.cards.${part}In.${language}`)"
          :placeholder="card[part][otherLanguage(language)] || t(`editor.cards.${part}`)"
          @input="setWords(part, language, typedIn($event))"
        />
        <FieldNotes :path="notesPath(part, language)" />
        <small v-if="leftBehind(card, editor.baseline[deck][index], part, language)" class="left-behind" role="status">
          {{ t(`editor.cards.leftBehind.${language}`) }}
        </small>
      </div>
    </fieldset>
    <small>{{ t('editor.cards.oneLanguage') }}</small>
    <div class="effect">
      <label>
        {{ t('editor.cards.effect') }}
        <select :value="card.effect.kind" @change="setEffect('kind', typedIn($event))">
          <option v-for="kind in DRAFT_EFFECTS" :key="kind" :value="kind">
            {{ t(`editor.cards.effects.${kind}`) }}
          </option>
        </select>
      </label>
      <label v-if="amount">
        {{ t(`editor.cards.${amount}`) }}
        <input
          v-bind="fieldAttributes([deck, index, 'effect', amount], [deck, index, 'effect'])"
          :value="card.effect[amount]"
          inputmode="numeric"
          @input="setEffect(amount, typedIn($event))"
        />
      </label>
      <label v-else-if="card.effect.kind === 'advanceTo'">
        {{ t('editor.cards.tile') }}
        <select :value="card.effect.tile" @change="setEffect('tile', Number(typedIn($event)))">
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
  display: grid;
  gap: 0.375rem;
  padding: 0.25rem 0.625rem 0.375rem;
}

fieldset,
label {
  display: grid;
  gap: 0.25rem;
}

legend,
label {
  padding: 0 0 0.125rem;
  font: 500 0.9375rem var(--font-display);
}

input,
textarea,
select {
  display: block;
  width: 100%;
  min-height: 40px;
  padding: 0.3em 0.5em;
  border: 0;
  border-bottom: 2px solid #9a83d1;
  border-radius: var(--radius-small) var(--radius-small) 4px 4px;
  background: var(--card-shade);
  color-scheme: light;
  font: 700 1rem/1.3 var(--font-text);
  outline-offset: -2px;
}

.title {
  font: 600 1.0625rem var(--font-display);
}

textarea {
  resize: vertical;
}

[aria-invalid='true'] {
  border-color: var(--ink-danger);
  background: #ffe0e6;
}

::placeholder {
  color: #6b5a99;
  font-style: italic;
  font-weight: 400;
}

small {
  color: var(--ink-soft);
}

.left-behind {
  display: block;
  color: #7a4d00;
}

.effect {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0.5rem;
}
</style>
