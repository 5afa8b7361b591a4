<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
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
import { t } from '../../kit/i18n/i18n'
import IconButton from '../../kit/ui/IconButton.vue'
import OfflineNote from '../../kit/ui/OfflineNote.vue'
import OpenInApp from './OpenInApp.vue'
import { useRoomLeague } from '../../game/league/room-league'
import TonightScore from '../../game/results/TonightScore.vue'
import { useRoom } from '../../game/session/room-store'
import { useScreen } from '../../game/session/screen'
import { useTvChoice } from '../../game/session/tv-choice'
import TvButton from '../../game/menu/TvButton.vue'
import { useLayout } from '../../kit/ui/layout'
import InviteCard from '../../game/invite/InviteCard.vue'
import RulesPanel from './RulesPanel.vue'
import SeatForm from './SeatForm.vue'
import SeatList from './SeatList.vue'
import SilentSwitchHint from './SilentSwitchHint.vue'
import StartBar from './StartBar.vue'

const { view } = defineProps<{ view: RoomView }>()

const room = useRoom()
const screen = useScreen()
const league = useRoomLeague()
const tvChoice = useTvChoice()
const { layout } = useLayout()
const heading = useTemplateRef('heading')
const seated = computed(() => room.mySeats.length > 0)
const full = computed(() => view.players.length === MAX_PLAYERS)
const banners = computed(() => (room.connected ? [...claimBanners(view), ...hostBanners(view)] : []))

// Taking a seat removes the form that had the focus.
watch([heading, seated], () => heading.value?.focus({ preventScroll: true }))
</script>

<template>
  <main
    class="lobby stack"
    :class="[layout === 'tv' ? 'laptop' : layout, { hosting: view.hosting, solo: !view.invite }]"
    data-testid="lobby"
  >
    <header class="inline">
      <IconButton :icon="IconBack" :label="t('lobby.leave')" data-testid="leave-lobby" @press="leaveOrAsk" />
      <h1 ref="heading" class="grow text-centre" tabindex="-1">
        <LogoArt /><span class="visually-hidden">{{ t('lobby.title') }}</span>
      </h1>
      <TvButton />
      <IconButton :icon="IconRules" :label="t('rules.title')" @press="screen.dialog = 'ruleBook'" />
      <IconButton :icon="IconSettings" :label="t('settings.title')" @press="screen.dialog = 'settings'" />
    </header>

    <div class="columns cluster">
      <div class="people flex-stack">
        <OfflineNote :offline="!room.connected" />
        <BannerList :banners />
        <p v-if="!seated && full" class="panel" role="status" data-testid="room-full">
          {{ t(view.hosting ? 'lobby.boardOnly' : 'refusals.roomFull') }}
        </p>
        <section v-else-if="!seated" class="panel sit stack" :aria-label="t('lobby.seat.take')">
          <SeatForm :view />
          <p v-if="view.hosting" class="fine-print">
            {{ t(tvChoice.possible && !tvChoice.wanted ? 'lobby.tvButtonHint' : 'lobby.noSeatHint') }}
          </p>
          <OpenInApp v-else class="fine-print" :view />
        </section>
        <SilentSwitchHint v-if="seated" />
        <TonightScore v-if="league.told?.gamesTonight || league.hasCards" with-albums />
        <SeatList class="seats grow" :view />
      </div>

      <section v-if="view.invite" class="panel invite stack gap-l">
        <h2>{{ t('lobby.invite.title') }}</h2>
        <InviteCard :view :invite="view.invite" />
      </section>
      <RulesPanel class="rules" :view />
    </div>

    <StartBar v-if="view.hosting || seated || full" class="go" :view />
    <slot />
  </main>
</template>

<style scoped>
.lobby {
  --gap: clamp(0.625rem, min(1.3vw, 1.9vh), 1.5rem);
  --spare-seats: none;
  grid-template-rows: auto 1fr;
  gap: var(--gap);
  width: min(90rem, 100%);
  margin-inline: auto;
  padding: 0.625rem var(--gap) var(--gap);
}

.solo {
  max-width: 68rem;
}

.lobby :deep(.panel) {
  padding: clamp(0.75rem, min(1.3vw, 2vh), 1.5rem);
}

h1 {
  line-height: 0;
}

h1 svg {
  width: min(100%, clamp(8rem, 43vh - 9.5rem, 24vh));
}

/* As many stand side by side as have room. */
.columns {
  place-content: start;
  align-items: start;
  gap: var(--gap);
}

.columns > * {
  flex: 1 1 19rem;
  min-width: 0;
}

.columns > .people {
  flex: 99 1 23rem;
  gap: var(--gap);
}

/* A guest is more interested in the rules than in inviting. */
.lobby:not(.hosting) .invite {
  order: 1;
}

.phone .go {
  bottom: 0;
  margin: calc(-1 * var(--gap));
  padding: var(--space-2xl) var(--gap) max(var(--space-xl), env(safe-area-inset-bottom));
  background: linear-gradient(transparent, var(--night) var(--space-2xl));
}

.sideways .go {
  justify-self: end;
  width: 19rem;
}

.laptop {
  --spare-seats: grid;
  grid-template:
    'top top top' auto 'invite people rules' 1fr 'invite people go' auto / clamp(15.5rem, 22vw, 20rem)
    minmax(0, 1fr) clamp(17rem, 25vw, 22rem);
  align-self: center;
  min-height: min(100dvh, 50rem);
}

.laptop.solo {
  grid-template: 'top top' auto 'people rules' 1fr 'people go' auto / minmax(0, 1fr) clamp(19rem, 28vw, 24rem);
}

.laptop .columns {
  display: contents;
}

.laptop > header {
  grid-area: top;
}

.laptop h1 {
  padding-left: calc(2 * (var(--target) + 0.5rem));
}

/* The seats and their buttons stay above the fold, however long the columns beside them are. */
.laptop .people {
  grid-area: people;
  min-height: min-content;
  max-height: calc(100dvh - 3.375rem - 2 * var(--gap));
}

.laptop .sit ~ .seats {
  --seat-width: max(5.25rem, 14%);
  --seat-height: minmax(min(17vh, 11rem), auto);
}

.laptop .invite {
  grid-area: invite;
}

.laptop .rules {
  grid-area: rules;
}

.laptop .go {
  grid-area: go;
}
</style>
