<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import IconBack from '~icons/ph/arrow-left-bold'
import IconRules from '~icons/ph/book-open-text-fill'
import IconSettings from '~icons/ph/gear-six-fill'
import { MAX_PLAYERS } from '../../../engine/state'
import type { RoomView } from '../../../protocol/room-view'
import LogoArt from '../../kit/art/LogoArt.vue'
import BannerList from '../../game/banners/BannerList.vue'
import { claimBanners } from '../../game/banners/claim-banners'
import { hostBanners } from '../../game/banners/host-banners'
import { leaveOrAsk } from '../../game/menu/leave-room'
import OfflineNote from '../../kit/ui/OfflineNote.vue'
import OpenInApp from './OpenInApp.vue'
import { useRoomLeague } from '../../game/league/room-league'
import TonightScore from '../../game/results/TonightScore.vue'
import { useRoom } from '../../game/session/room-store'
import { useScreen } from '../../game/session/screen'
import { useTvChoice } from '../../game/session/tv-choice'
import TvButton from '../../game/menu/TvButton.vue'
import AppButton from '../../kit/ui/AppButton.vue'
import InviteCard from '../../game/invite/InviteCard.vue'
import RulesPanel from './RulesPanel.vue'
import SeatForm from './SeatForm.vue'
import SeatList from './SeatList.vue'
import StartBar from './StartBar.vue'

const { view } = defineProps<{ view: RoomView }>()

const { t } = useI18n()
const room = useRoom()
const screen = useScreen()
const league = useRoomLeague()
const tvChoice = useTvChoice()
const heading = useTemplateRef('heading')
const seated = computed(() => room.mySeats.length > 0)
const full = computed(() => view.players.length === MAX_PLAYERS)
const banners = computed(() => (room.connected ? [...claimBanners(view), ...hostBanners(view)] : []))

// Taking a seat removes the form that had the focus.
watch([heading, seated], () => heading.value?.focus({ preventScroll: true }))
</script>

<template>
  <main class="lobby" :class="{ hosting: view.hosting, solo: !view.invite }" data-testid="lobby">
    <header>
      <AppButton variant="ghost" icon :aria-label="t('lobby.leave')" data-testid="leave-lobby" @click="leaveOrAsk">
        <IconBack aria-hidden="true" />
      </AppButton>
      <h1 ref="heading" tabindex="-1">
        <LogoArt /><span class="visually-hidden">{{ t('lobby.title') }}</span>
      </h1>
      <TvButton />
      <AppButton variant="ghost" icon :aria-label="t('rules.title')" @click="screen.dialog = 'ruleBook'">
        <IconRules aria-hidden="true" />
      </AppButton>
      <AppButton variant="ghost" icon :aria-label="t('settings.title')" @click="screen.dialog = 'settings'">
        <IconSettings aria-hidden="true" />
      </AppButton>
    </header>

    <div class="people">
      <OfflineNote :offline="!room.connected" />
      <BannerList :banners />
      <p v-if="!seated && full" class="panel" role="status" data-testid="room-full">
        {{ t(view.hosting ? 'lobby.boardOnly' : 'refusals.roomFull') }}
      </p>
      <section v-else-if="!seated" class="panel sit" :aria-label="t('lobby.seat.take')">
        <SeatForm :view />
        <p v-if="view.hosting" class="note">
          {{ t(tvChoice.possible && !tvChoice.wanted ? 'lobby.tvButtonHint' : 'lobby.noSeatHint') }}
        </p>
        <OpenInApp v-else class="note" :view />
      </section>
      <TonightScore v-if="league.told?.gamesTonight || league.hasCards" with-albums />
      <SeatList class="seats" :view />
    </div>

    <section v-if="view.invite" class="panel invite">
      <h2>{{ t('lobby.invite.title') }}</h2>
      <InviteCard :view :invite="view.invite" />
    </section>
    <RulesPanel class="rules" :view />

    <StartBar v-if="view.hosting || seated || full" :view />
    <slot />
  </main>
</template>

<style scoped>
.lobby {
  --gap: clamp(0.75rem, 1.3vw, 1.5rem);
  display: grid;
  grid-template: 'top' auto 'people' auto 'rules' auto 'invite' 1fr 'go' auto / minmax(0, 1fr);
  gap: var(--gap);
  width: min(90rem, 100%);
  margin-inline: auto;
  padding: 0.625rem var(--gap) var(--gap);
}

.hosting {
  grid-template-areas: 'top' 'people' 'invite' 'rules' 'go';
}

.solo {
  grid-template: 'top' auto 'people' auto 'rules' 1fr 'go' auto / minmax(0, 1fr);
  max-width: 68rem;
}

.lobby :deep(.panel) {
  padding: clamp(0.875rem, 1.3vw, 1.5rem);
}

.lobby :deep(.panel > h2),
.lobby :deep(.panel > header h2) {
  font-size: 1.375rem;
}

header {
  display: flex;
  grid-area: top;
  align-items: center;
  gap: 0.5rem;
}

h1 {
  flex: 1;
  line-height: 0;
  text-align: center;
}

h1 svg {
  display: inline-block;
  width: min(100%, max(9rem, 24vh));
}

.people {
  display: flex;
  flex-direction: column;
  grid-area: people;
  gap: var(--gap);
}

.seats {
  flex: 1;
}

.note {
  margin-top: 0.625rem;
  color: var(--text-soft);
  font-size: 0.875rem;
}

.invite {
  grid-area: invite;
}

.invite h2 {
  margin-bottom: 0.75rem;
}

.rules {
  grid-area: rules;
}

@media (min-width: 720px) {
  .lobby {
    grid-template: 'top top' auto 'people invite' auto 'people rules' 1fr 'go rules' auto / minmax(0, 1fr) 19rem;
  }

  .solo {
    grid-template: 'top top' auto 'people rules' 1fr 'people go' auto / minmax(0, 1fr) clamp(19rem, 28vw, 24rem);
  }

  .people {
    align-self: start;
  }

  h1 {
    padding-left: 54px;
  }
}

@media (min-width: 1000px) {
  .people {
    align-self: stretch;
  }

  .lobby {
    align-self: center;
    min-height: min(100dvh, 50rem);
  }

  .lobby:not(.solo) {
    grid-template:
      'top top top' auto
      'invite people rules' 1fr
      'invite people go' auto
      / clamp(15.5rem, 22vw, 20rem) minmax(0, 1fr) clamp(17rem, 25vw, 22rem);
  }
}

/* On a low laptop the seats and their buttons stay above the fold, however long the columns beside them are. */
@media (min-width: 1000px) and (max-height: 46em) {
  .lobby {
    --gap: 0.625rem;
  }

  .lobby :deep(.panel) {
    padding: 0.75rem 0.875rem;
  }

  .lobby > .rules,
  .people > .seats {
    gap: 0.5rem;
  }

  h1 svg {
    width: 7rem;
  }

  .people {
    align-self: start;
    min-height: calc(100dvh - 4rem - 2 * var(--gap));
  }

  .sit + .seats {
    --columns: 6;
    --name-size: 0.9375rem;
  }

  .sit + .seats :deep(li select) {
    font-size: 0.75rem;
    letter-spacing: -0.02em;
  }
}
</style>
