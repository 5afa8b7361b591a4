<script setup lang="ts">
import SparkBurst from '../../../renderer/kit/art/SparkBurst.vue'
import { t } from '../../../renderer/kit/i18n/i18n'
import { useShowKeys } from '../../parts/screen/steps'
import type { HallSeat, Ticket } from '../hall'
import SeatArt from './SeatArt.vue'

/** They lie on the keyboard as the seats do in the hall. */
const KEYS = [...'1234QWERASDFZXCV']

const { tickets } = defineProps<{ hall: readonly HallSeat[]; tickets: readonly Ticket[]; ms: number }>()
const emit = defineEmits<{ grab: [seat: number, event: Event] }>()
const ticketAt = (seat: number): Ticket | undefined => tickets.find((ticket) => ticket.seat === seat)

useShowKeys(Object.fromEntries(KEYS.map((key, seat) => [key, (event: Event) => emit('grab', seat, event)])))
</script>

<template>
  <div class="hall own-colours">
    <div
      v-for="({ grade, goneMs }, seat) in hall"
      :key="seat"
      class="seat relative centred"
      :class="{ plain: grade === 0, gone: ms > goneMs || ticketAt(seat) }"
      :data-grade="grade"
      :data-gone-ms="goneMs"
      @pointerdown.stop="emit('grab', seat, $event)"
    >
      <SeatArt class="chair" :grade />
      <template v-if="ticketAt(seat)">
        <SparkBurst :sparks="2 + grade * 3" size="1.3em" reach="4.5em" :seconds="0.5" />
        <b class="sticker text-l">+{{ ticketAt(seat)?.points }}</b>
      </template>
      <span v-else-if="ms > goneMs" class="sold text-s">{{ t('shows.ticketing.sold') }}</span>
      <template v-else>
        <i v-if="grade > 0" :style="{ transform: `scaleX(${1 - ms / goneMs})` }" />
        <kbd class="pill display">{{ KEYS[seat] }}</kbd>
      </template>
    </div>
  </div>
</template>

<style scoped>
.hall {
  display: grid;
  grid-template: repeat(4, minmax(0, 1fr)) / repeat(4, minmax(0, 1fr));
}

.seat {
  cursor: pointer;
}

.seat > * {
  position: absolute;
}

.chair {
  width: 86%;
  height: 86%;
  transition: transform 0.15s;
}

.plain .chair {
  opacity: 0.8;
  transform: scale(0.8);
}

.gone .chair {
  opacity: 0.12;
  transform: scale(0.6);
}

b {
  --light: var(--good);
}

.sold {
  color: var(--text-off);
  rotate: -12deg;
}

i {
  bottom: 0;
  width: 3em;
  height: 0.3em;
  border-radius: 1em;
  background: var(--text);
}

kbd {
  top: 0;
  left: 4%;
  padding-inline: var(--space-s);
  outline: 1px solid var(--line-strong);
}

@media (hover: none) {
  kbd {
    display: none;
  }
}
</style>
