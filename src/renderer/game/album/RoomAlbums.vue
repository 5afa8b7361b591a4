<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRoomLeague } from '../league/room-league'
import PersonChoice from '../league/PersonChoice.vue'
import { useRoom } from '../session/room-store'
import AlbumPages from './AlbumPages.vue'
import { useCardsDealt } from './cards-dealt'

const { t } = useI18n()
const room = useRoom()
const league = useRoomLeague()
const dealt = useCardsDealt()

const chosen = ref(league.people.find(({ mine }) => mine)?.name ?? league.people[0]?.name ?? '')
const fan = computed(() => league.people.find(({ name }) => name === chosen.value) ?? league.people[0])
const justTurned = computed(() => dealt.cards.find(({ id, isTurned }) => isTurned && id === fan.value?.id)?.card.name)
</script>

<template>
  <div v-if="fan && league.told" class="room-albums">
    <PersonChoice
      v-if="league.people.length > 1"
      v-model="chosen"
      class="whose"
      :label="t('league.album.whose')"
      :people="league.people"
    />
    <p v-if="fan.album.length === 0">{{ t('league.album.empty') }}</p>
    <AlbumPages :album="fan.album" :boards="league.told.boards" :first="room.view?.board.id" :sought="justTurned" />
  </div>
</template>

<style scoped>
.room-albums {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.75rem;
}

p {
  color: var(--text-soft);
}

/* On a phone the others go by their tokens, and leave the room to the cards. */
@media (max-width: 520px) {
  .whose :deep(label:not(.chosen) bdi) {
    display: none;
  }

  .whose :deep(label:not(.chosen) span) {
    padding-right: 0.5rem;
  }
}
</style>
