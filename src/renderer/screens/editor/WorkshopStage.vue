<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconEdit from '~icons/ph/pencil-simple-fill'
import LogoArt from '../../kit/art/LogoArt.vue'
import StageBackdrop from '../../kit/art/StageBackdrop.vue'
import CardPreview from './cards/CardPreview.vue'
import { useDraft } from './draft/draft-store'
import { fieldAttributes, typedIn } from './field-notes'
import FieldNotes from './FieldNotes.vue'
import { useSelection } from './selection'
import GroupPreview from './tiles/GroupPreview.vue'

defineProps<{ compact: boolean }>()

const { t } = useI18n()
const editor = useDraft()
const selection = useSelection()
const tile = computed(() => (selection.tab === 'cards' ? undefined : editor.preview.tiles[selection.tile ?? -1]))
const card = computed(() => selection.tab === 'cards' && editor.preview[selection.deck][selection.card ?? -1])

const rename = (name: string) => editor.edit((draft) => (draft.name = name), 'name')
</script>

<template>
  <div class="workshop-stage" :class="{ compact }">
    <StageBackdrop />
    <div class="board-name">
      <label>
        <span class="visually-hidden">{{ t('editor.boardName') }}</span>
        <input
          v-bind="fieldAttributes(['name'])"
          :value="editor.draft.name"
          spellcheck="false"
          @input="rename(typedIn($event))"
        />
        <IconEdit aria-hidden="true" />
      </label>
      <FieldNotes :path="['name']" />
    </div>
    <CardPreview v-if="card && !compact" :deck="selection.deck" :card :board="editor.preview" />
    <GroupPreview v-else-if="tile?.kind === 'group' && !compact" :group="tile" />
    <div v-else class="welcome">
      <LogoArt />
      <p>{{ t('editor.stageHint') }}</p>
    </div>
  </div>
</template>

<style scoped>
.workshop-stage {
  position: relative;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  place-items: center;
  gap: 0.5em;
  padding: 1em;
  overflow: hidden;
  border-radius: inherit;
  isolation: isolate;
}

.compact {
  padding: 0.5em;
}

.board-name {
  width: min(100%, 26em);
}

label {
  position: relative;
  display: flex;
  align-items: center;
}

input {
  width: 100%;
  padding: 0.15em 1.6em;
  border-radius: 2em;
  background: #170a36cc;
  font: 600 max(1rem, 1.6em) var(--font-display);
  text-align: center;
  text-overflow: ellipsis;
}

.compact input {
  padding-left: 0.5em;
  font-size: 1rem;
}

input[aria-invalid='true'] {
  border-color: var(--danger);
}

label svg {
  position: absolute;
  right: 0.8em;
  color: var(--accent);
  font-size: 1.15em;
  pointer-events: none;
}

.welcome {
  display: grid;
  justify-items: center;
  gap: 0.75em;
  width: min(85%, 28em);
  padding-bottom: 1.5em;
}

.compact .welcome {
  width: min(90%, 15em);
  padding: 0;
}

p {
  padding: 0.3em 1em;
  border-radius: 1em;
  background: #170a36cc;
  font-size: 1.1em;
  text-align: center;
}
</style>
