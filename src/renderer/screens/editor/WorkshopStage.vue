<script setup lang="ts">
import { computed } from 'vue'
import IconEdit from '~icons/ph/pencil-simple-fill'
import LogoArt from '../../kit/art/LogoArt.vue'
import StageBackdrop from '../../kit/art/StageBackdrop.vue'
import { t } from '../../kit/i18n/i18n'
import CardPreview from './cards/CardPreview.vue'
import { useDraft } from './draft/draft-store'
import { fieldAttributes, typedIn } from './field-notes'
import FieldNotes from './FieldNotes.vue'
import { useSelection } from './selection'
import GroupPreview from './tiles/GroupPreview.vue'

defineProps<{ compact: boolean }>()

const editor = useDraft()
const selection = useSelection()
const tile = computed(() => (selection.tab === 'cards' ? undefined : editor.preview.tiles[selection.tile ?? -1]))
const card = computed(() => selection.tab === 'cards' && editor.preview[selection.deck][selection.card ?? -1])

const rename = (name: string) => editor.edit((draft) => (draft.name = name), 'name')
</script>

<template>
  <div class="workshop-stage arena stack" :class="{ compact }">
    <StageBackdrop />
    <div class="board-name relative">
      <label class="inline">
        <span class="visually-hidden">{{ t('editor.boardName') }}</span>
        <input
          v-bind="fieldAttributes(['name'])"
          :value="editor.draft.name"
          class="display ellipsis full-width text-centre"
          spellcheck="false"
          @input="rename(typedIn($event))"
        />
        <IconEdit class="text-accent click-through" aria-hidden="true" />
      </label>
      <FieldNotes :path="['name']" />
    </div>
    <CardPreview v-if="card && !compact" :deck="selection.deck" :card :board="editor.preview" />
    <GroupPreview v-else-if="tile?.kind === 'group' && !compact" :group="tile" />
    <div v-else class="welcome stack gap-l items-centre text-centre">
      <LogoArt />
      <p class="pill">{{ t('editor.stageHint') }}</p>
    </div>
  </div>
</template>

<style scoped>
.workshop-stage {
  grid-template-rows: auto minmax(0, 1fr);
  place-items: center;
  padding: var(--space-xl);
}

.compact {
  padding: var(--space-m);
}

.board-name {
  width: min(100%, 26em);
}

input {
  padding: var(--space-2xs) var(--space-2xl);
  border-radius: var(--radius-round);
}

:not(.compact) > .board-name input {
  font-size: var(--text-2xl);
}

.compact input {
  padding-left: var(--space-m);
}

input[aria-invalid='true'] {
  border-color: var(--danger);
}

label svg {
  position: absolute;
  right: var(--space-xl);
}

.welcome {
  width: min(85%, 28em);
}

.compact .welcome {
  width: min(90%, 15em);
}
</style>
