<script setup lang="ts">
import { computed } from 'vue'
import IconOut from '~icons/ph/x-bold'
import { passRefusal } from '../../../engine/rules/auctions'
import { type PublicView, remainingSeats } from '../../../engine/state'
import { TOKEN_COLOURS } from '../../kit/art/token-colours'
import { t } from '../../kit/i18n/i18n'
import TokenImage from '../board/TokenImage.vue'
import { usePeople } from '../seats/people'
import { useTable } from '../shown/table'

const { view } = defineProps<{ view: PublicView; named: boolean }>()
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
  <ul class="bidders bare justify-centre" :class="{ named }">
    <li
      v-for="{ id, name, token, standing, out } in bidders"
      :key="id"
      class="items-centre"
      :class="{ out, leads: standing === 'highestBidder' }"
      :style="{ '--light': TOKEN_COLOURS[token] }"
    >
      <span class="paddle own-colours">
        <TokenImage :token />
        <IconOut v-if="out" class="cover" aria-hidden="true" />
      </span>
      <span class="words display fine-print wraps text-medium text-centre" :class="{ 'visually-hidden': !named }">
        <bdi>{{ name }}</bdi> {{ t(`deals.bidder.${standing === 'asked' && people.isHeldUp ? 'waiting' : standing}`) }}
      </span>
    </li>
  </ul>
</template>

<style scoped>
.bidders {
  display: flex;
  gap: var(--space-m);
  padding-top: var(--space-s);
}

.named {
  width: 100%;
}

li {
  position: relative;
  display: grid;
  align-content: start;
}

.named li {
  flex: 0 1 8em;
}

.paddle {
  position: relative;
  display: grid;
  margin-bottom: 0.3em;
  padding: 0.12em;
  border-radius: 50%;
  background: var(--light);
  box-shadow: 0 0 0 0.06em var(--text);
  font-size: var(--paddle-size, var(--text-3xl));
  transform-origin: 50% 130%;
  transition:
    transform 0.25s var(--spring),
    opacity 0.25s;
}

.paddle::before {
  position: absolute;
  inset: 100% calc(50% - 0.09em) -0.32em;
  background: var(--text);
  content: '';
}

.paddle svg {
  color: var(--ink);
}

.leads .paddle {
  box-shadow: 0 0 0.3em 0.15em var(--gold);
  transform: scale(1.22);
}

.out .paddle {
  opacity: 0.5;
  transform: rotate(24deg) scale(0.8);
}

bdi {
  display: block;
  color: var(--light);
}

.leads .words {
  color: var(--gold);
}
</style>
