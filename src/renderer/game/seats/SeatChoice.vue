<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import TokenArt from '../../kit/art/TokenArt.vue'
import { useSeatClaims } from './seat-claims'
import { useGuard } from '../../kit/ui/guard'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'

const { t } = useI18n()
const claims = useSeatClaims()
// Everyone chooses at once, and each name that is taken moves the rest.
const guard = useGuard(() => claims.empty.map(({ id }) => id).join())
</script>

<template>
  <AppDialog v-model:open="claims.choosing" :title="t('travel.who.title')" size="small" data-testid="seat-choice">
    <p>{{ t('travel.who.text') }}</p>
    <ul>
      <li v-for="player in claims.empty" :key="player.id">
        <button
          type="button"
          :aria-disabled="guard.up.value"
          data-testid="choose-seat"
          @click="guard.stopsPress() || claims.choose(player)"
        >
          <TokenArt :token="player.token" /><bdi>{{ player.name }}</bdi>
        </button>
      </li>
    </ul>
    <template #actions>
      <AppButton variant="ghost" data-testid="choose-none" @click="claims.declineEmpty">
        {{ t('travel.who.none') }}
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 7.5rem), 1fr));
  gap: 0.625rem;
  margin: 0.75rem 0 0;
  padding: 0;
  list-style: none;
}

li button {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 0.25rem;
  width: 100%;
  height: 100%;
  padding: 0.625rem 0.5rem;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--panel-raised);
  font-size: 2.75rem;
}

li button:hover {
  border-color: var(--accent);
}

bdi {
  font: 600 1.125rem/1.15 var(--font-display);
  overflow-wrap: anywhere;
}

/* A phone on its side has room for every name only with the token beside it. */
@media (max-height: 30em) {
  ul {
    gap: 0.25rem;
    margin-top: 0.375rem;
  }

  li button {
    grid-auto-flow: column;
    align-items: center;
    min-height: 44px;
    padding: 0 0.25rem;
    font-size: 1.5rem;
  }

  bdi {
    font-size: 0.9375rem;
  }
}
</style>
