<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import NamedText from '../session/NamedText.vue'
import { useBanners } from './banners'
import { useOutcomeNotices } from './outcomes'

const { t } = useI18n()
const banners = useBanners()
useOutcomeNotices()
</script>

<template>
  <div class="banners" aria-live="polite">
    <div
      v-for="{ kind, about, icon, name, urgent, actions } in banners"
      :key="`${kind} ${about}`"
      class="banner"
      :class="{ urgent }"
      :data-testid="`banner-${kind}`"
    >
      <p>
        <component :is="icon" aria-hidden="true" />
        <span><NamedText :keypath="`menu.banner.${kind}`" :name="name ?? ''" /></span>
      </p>
      <div v-if="actions" class="actions">
        <button v-for="(act, action) in actions" :key="action" type="button" :data-testid="`do-${action}`" @click="act">
          {{ t(`menu.action.${action}`) }}
        </button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.banners {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.25rem;
}

/* Out of the layout, but still a live region. */
.banners:empty {
  position: absolute;
}

.banner {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
  gap: 0.25rem 0.5rem;
  padding: 0.25rem 0.3rem 0.25rem 0.625rem;
  border-radius: var(--radius);
  background: var(--card-shade);
  color: var(--ink);
  font-size: 0.8125rem;
  font-weight: 700;
  line-height: 1.2;
}

.urgent {
  background: var(--gold);
}

p {
  display: flex;
  flex: 1 1 10.5rem;
  align-items: center;
  gap: 0.45rem;
  min-height: 28px;
  overflow-wrap: anywhere;
}

svg {
  font-size: 1rem;
}

.actions {
  display: flex;
  gap: 0.25rem;
}

button {
  min-width: 44px;
  min-height: 32px;
  padding: 0 0.7em;
  border: 2px solid var(--ink);
  border-radius: 16px;
  outline-color: var(--ink);
  outline-offset: 1px;
  background: none;
  font: 600 0.875rem/1.1 var(--font-display);
}

button:first-child {
  background: var(--ink);
  color: var(--text);
}
</style>
