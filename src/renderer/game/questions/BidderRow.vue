<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import IconOut from '~icons/ph/x-bold'
import { passRefusal } from '../../../engine/rules/auctions'
import { type PublicView, remainingSeats } from '../../../engine/state'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import TokenImage from '../board/TokenImage.vue'
import { usePeople } from '../seats/people'
import { useTable } from '../shown/table'

const { view } = defineProps<{ view: PublicView; named: boolean }>()
const { t } = useI18n()
const { players } = useTable()
const people = usePeople()

const bidders = computed(() =>
  remainingSeats(view.state).flatMap((seat) => {
    const person = players.value[seat]
    const standing = passRefusal(view, seat) ?? 'asked'
    return person ? { ...person, standing, out: standing !== 'asked' && standing !== 'highestBidder' } : []
  }),
)
</script>

<template>
  <ul class="bidders">
    <li
      v-for="{ id, name, token, standing, out } in bidders"
      :key="id"
      :class="{ out, leads: standing === 'highestBidder' }"
      :style="{ '--colour': TOKEN_COLOURS[token] }"
    >
      <span class="paddle">
        <TokenImage :token />
        <IconOut v-if="out" aria-hidden="true" />
      </span>
      <span class="words" :class="{ 'visually-hidden': !named }">
        <bdi>{{ name }}</bdi> {{ t(`deals.bidder.${standing === 'asked' && people.isHeldUp ? 'waiting' : standing}`) }}
      </span>
    </li>
  </ul>
</template>

<style scoped>
.bidders {
  display: flex;
  justify-content: center;
  gap: 0.3em;
  width: 100%;
  padding: 0.9em 0 0;
  list-style: none;
}

li {
  position: relative;
  display: grid;
  flex: 0 1 8em;
  align-content: start;
  justify-items: center;
  min-width: 0;
}

.paddle {
  position: relative;
  display: grid;
  margin-bottom: 0.3em;
  padding: 0.12em;
  border-radius: 50%;
  background: var(--colour);
  box-shadow: 0 0 0 0.06em #fff;
  font-size: var(--paddle-size, 2.1em);
  transform-origin: 50% 130%;
  transition:
    transform 0.25s var(--spring),
    opacity 0.25s;
}

.paddle::before {
  position: absolute;
  inset: 100% calc(50% - 0.09em) -0.32em;
  border-radius: 0 0 0.1em 0.1em;
  background: #fff;
  content: '';
}

.paddle svg {
  position: absolute;
  inset: 0.12em;
  width: 1em;
  height: 1em;
  color: var(--ink);
}

.leads .paddle {
  box-shadow:
    0 0 0 0.1em var(--gold),
    0 0 0.5em 0.15em var(--gold);
  transform: scale(1.22);
}

.out .paddle {
  opacity: 0.5;
  transform: rotate(24deg) scale(0.8);
}

.words {
  color: var(--text-soft);
  font: 500 max(12px, 0.9em) / 1.05 var(--font-display);
  text-align: center;
  text-shadow: 0 1px 0.4em var(--night);
  overflow-wrap: anywhere;
}

bdi {
  display: block;
  color: var(--colour);
  font-weight: 600;
}

.leads .words {
  color: var(--gold);
}
</style>
