<script setup lang="ts">
import { computed } from 'vue'
import IconLevels from '~icons/fluent-emoji-flat/building-construction'
import IconStreak from '~icons/fluent-emoji-flat/fire'
import IconRent from '~icons/fluent-emoji-flat/gem-stone'
import IconWorth from '~icons/fluent-emoji-flat/money-bag'
import type { Famed } from '../../../protocol/league-view'
import TokenArt from '../../kit/art/TokenArt.vue'
import { n, t } from '../../kit/i18n/i18n'
import { popsText } from '../../kit/i18n/wording'

const { people } = defineProps<{ people: readonly Famed[]; withHolders?: boolean }>()

const HOLDERS_NAMED = 2

const counted = (key: string) => (count: number) => t(key, { count: n(count) }, count)

const RECORDS = [
  { kind: 'streak', icon: IconStreak, of: ({ bestStreak }: Famed) => bestStreak, text: counted('league.inARow') },
  { kind: 'worth', icon: IconWorth, of: ({ records }: Famed) => records.worth, text: popsText },
  { kind: 'rent', icon: IconRent, of: ({ records }: Famed) => records.biggestRent, text: popsText },
  { kind: 'levels', icon: IconLevels, of: ({ records }: Famed) => records.levels, text: counted('league.levels') },
]

const records = computed(() =>
  RECORDS.map((record) => {
    const best = people.reduce((most, person) => Math.max(most, record.of(person)), 0)
    return { ...record, best, holders: best > 0 ? people.filter((person) => record.of(person) === best) : [] }
  }),
)
</script>

<template>
  <ul class="bare auto-grid" :style="{ '--column': 'min(40%, 10em)' }" :aria-label="t('league.records.title')">
    <li
      v-for="{ kind, icon, text, best, holders } in records"
      :key="kind"
      class="panel inline rounded"
      :data-testid="`record-${kind}`"
    >
      <component :is="icon" class="icon" aria-hidden="true" />
      <div class="grow">
        <small class="soft">{{ t(`league.records.${kind}`) }}</small>
        <b class="display block text-gold">{{ best > 0 ? text(best) : t('league.records.none') }}</b>
        <p v-if="withHolders" class="cluster gap-xs display wraps">
          <span v-for="{ name, token } in holders.slice(0, HOLDERS_NAMED)" :key="name" class="inline gap-xs">
            <TokenArt class="text-xl" :token /><bdi>{{ name }}</bdi>
          </span>
          <span v-if="holders.length > HOLDERS_NAMED">+{{ holders.length - HOLDERS_NAMED }}</span>
        </p>
      </div>
    </li>
  </ul>
</template>

<style scoped>
li {
  padding: var(--space-m);
  box-shadow: none;
  line-height: 1.2;
}

.icon {
  font-size: clamp(1.125rem, 3vw, 2rem);
}

b {
  font-size: clamp(1rem, 1.6vw, 1.25rem);
}
</style>
