<script setup lang="ts">
import { onClickOutside } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import IconSmiley from '~icons/ph/smiley-bold'
import { type Reaction, REACTIONS } from '../../../protocol/room-view'
import ReactionArt from '../../kit/art/ReactionArt.vue'
import { useRoom } from '../../game/session/room-store'
import AppButton from '../../kit/ui/AppButton.vue'
import { closeOnBack } from '../../kit/ui/back'
import { anchor } from '../../game/shown/anchors'
import { useTable } from '../../game/shown/table'

const { t } = useI18n()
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
  <div v-if="sender !== undefined" ref="picker" class="picker" @keydown.esc.prevent="close">
    <AppButton
      icon
      variant="ghost"
      size="small"
      :aria-label="t('table.react')"
      :title="t('table.react')"
      :aria-expanded="open"
      data-anchor="react"
      data-testid="react"
      @click="open = !open"
    >
      <IconSmiley aria-hidden="true" />
    </AppButton>
    <div v-if="open" class="choices" data-anchor="reactions">
      <button
        v-for="reaction in REACTIONS"
        :key="reaction"
        type="button"
        :aria-label="t(`common.reactions.${reaction}`)"
        :data-testid="`react-${reaction}`"
        @click="react(reaction)"
      >
        <ReactionArt :reaction />
      </button>
    </div>
  </div>
</template>

<style scoped>
.picker {
  display: flex;
}

/* Placed against the toolbar, so that it stays inside the panel. */
.choices {
  position: absolute;
  top: calc(100% + 4px);
  right: 0;
  z-index: 4;
  display: flex;
  width: min(100%, 22em);
  padding: 4px;
  border: 1px solid var(--line-strong);
  border-radius: 2em;
  background: var(--panel-raised);
  box-shadow: var(--shadow);
}

.choices button {
  display: grid;
  flex: 1;
  place-items: center;
  height: 44px;
  padding: 0;
  border: 0;
  border-radius: 22px;
  background: none;
  font-size: 30px;
}

.choices button:hover {
  background: var(--line);
}
</style>
