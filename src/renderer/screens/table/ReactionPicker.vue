<script setup lang="ts">
import { onClickOutside } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import IconSmiley from '~icons/ph/smiley-bold'
import { type Reaction, REACTIONS } from '../../../protocol/room-view'
import ReactionArt from '../../kit/art/ReactionArt.vue'
import { useRoom } from '../../game/session/room-store'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import { closeOnBack } from '../../kit/ui/back'
import { anchor } from '../../game/shown/anchors'
import { useTable } from '../../game/shown/table'
import IconButton from '../../kit/ui/IconButton.vue'

const room = useRoom()
const { me } = useTable()
const open = ref(false)
/** A player who is out may still cheer. */
const sender = computed(() => me.value ?? room.mySeats[0])
onClickOutside(useTemplateRef('picker'), () => (open.value = false))
closeOnBack(open, close)

function close(): void {
  open.value = false
  anchor('react')?.focus()
}

function react(reaction: Reaction): void {
  if (sender.value !== undefined) void room.tell({ type: 'react', seat: sender.value, reaction })
  close()
}
</script>

<template>
  <div v-if="sender !== undefined" ref="picker" @keydown.esc.prevent="close">
    <IconButton
      :icon="IconSmiley"
      :label="t('table.react')"
      :aria-expanded="open"
      data-anchor="react"
      data-testid="react"
      @press="open = !open"
    />
    <div v-if="open" class="choices well inline" data-anchor="reactions">
      <AppButton
        v-for="reaction in REACTIONS"
        :key="reaction"
        variant="plain"
        class="grow"
        :aria-label="t(`common.reactions.${reaction}`)"
        :data-testid="`react-${reaction}`"
        @click="react(reaction)"
      >
        <ReactionArt :reaction />
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
/* Placed against the toolbar, so that it stays inside the panel. */
.choices {
  position: absolute;
  top: calc(100% + 4px);
  right: 0;
  z-index: 4;
  gap: 0;
  width: min(100%, 24em);
  padding: var(--space-xs);
  border: 1px solid var(--line-strong);
  box-shadow: var(--shadow);
}

.choices button {
  --height: var(--target);
  min-width: 0;
  padding: 0;
  font-size: var(--text-3xl);
}
</style>
