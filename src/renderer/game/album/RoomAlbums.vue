<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '../../kit/i18n/i18n'
import { useLayout } from '../../kit/ui/layout'
import { useRoomLeague } from '../league/room-league'
import PersonChoice from '../league/PersonChoice.vue'
import { useRoom } from '../session/room-store'
import AlbumPages from './AlbumPages.vue'
import { useCardsDealt } from './cards-dealt'

const { layout } = useLayout()
const room = useRoom()
const league = useRoomLeague()
const dealt = useCardsDealt()

const chosen = ref(dealt.holder?.name ?? '')
const fan = computed(() => league.people.find(({ name }) => name === chosen.value) ?? dealt.holder)
const album = computed(() => (fan.value ? dealt.albumOf(fan.value) : []))
const justTurned = computed(
  () => dealt.cards.findLast(({ id, isTurned }) => isTurned && id === fan.value?.id)?.card.name,
)
</script>

<template>
  <div v-if="fan && league.told" class="stack gap-l">
    <PersonChoice
      v-if="league.people.length > 1"
      v-model="chosen"
      :brief="layout === 'phone'"
      :label="t('league.album.whose')"
      :people="league.people"
    />
    <p v-if="fan.album.length === 0" class="soft">{{ t('league.album.empty') }}</p>
    <AlbumPages :album :boards="league.told.boards" :first="room.view?.board.id" :sought="justTurned" />
  </div>
</template>
