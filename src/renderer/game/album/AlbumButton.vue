<script setup lang="ts">
import { ref } from 'vue'
import IconAlbum from '~icons/ph/cards-fill'
import { useRoomLeague } from '../league/room-league'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import RoomAlbums from './RoomAlbums.vue'

defineOptions({ inheritAttrs: false })

const league = useRoomLeague()
const open = ref(false)
</script>

<template>
  <template v-if="league.people.length > 0">
    <AppButton v-bind="$attrs" data-testid="open-album" @click="open = true">
      <IconAlbum aria-hidden="true" />{{ t('league.album.open') }}
    </AppButton>
    <AppDialog v-model:open="open" :title="t('menu.album')" size="large"><RoomAlbums /></AppDialog>
  </template>
</template>
