<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Famed } from '../../../protocol/league-view'
import TokenArt from '../../kit/art/TokenArt.vue'
import { RECORDS } from './records'

const { people } = defineProps<{ people: readonly Famed[]; withHolders?: boolean }>()

const HOLDERS_NAMED = 2

const { t } = useI18n()
const records = computed(() =>
  RECORDS.map((record) => {
    const best = people.reduce((most, person) => Math.max(most, record.of(person)), 0)
    return { ...record, best, holders: best > 0 ? people.filter((person) => record.of(person) === best) : [] }
  }),
)
</script>

<template>
  <ul class="records" :aria-label="t('league.records.title')">
    <li v-for="{ kind, icon, text, best, holders } in records" :key="kind" :data-testid="`record-${kind}`">
      <component :is="icon" class="icon" aria-hidden="true" />
      <div>
        <small>{{ t(`league.records.${kind}`) }}</small>
        <b>{{ best > 0 ? text(best) : t('league.records.none') }}</b>
        <p v-if="withHolders">
          <span v-for="{ name, token } in holders.slice(0, HOLDERS_NAMED)" :key="name">
            <TokenArt :token /><bdi>{{ name }}</bdi>
          </span>
          <span v-if="holders.length > HOLDERS_NAMED">+{{ holders.length - HOLDERS_NAMED }}</span>
        </p>
      </div>
    </li>
  </ul>
</template>

<style scoped>
.records {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.5rem;
  padding: 0;
  list-style: none;
}

li {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  padding: 0.5rem 0.625rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: linear-gradient(165deg, #43228f, #22104f);
  line-height: 1.2;
}

li > div {
  min-width: 0;
}

.icon {
  font-size: clamp(1.125rem, 3vw, 2rem);
}

small {
  display: block;
  color: var(--text-soft);
}

b {
  color: var(--gold);
  font: 600 clamp(1rem, 1.6vw, 1.25rem) / 1.15 var(--font-display);
}

p,
span {
  display: flex;
  align-items: center;
  gap: 0.125rem 0.3rem;
  overflow-wrap: anywhere;
}

p {
  flex-wrap: wrap;
  font: 500 0.9375rem / 1.1 var(--font-display);
}

span svg {
  font-size: 1.375rem;
}

@media (min-width: 820px) {
  .records {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
}
</style>
