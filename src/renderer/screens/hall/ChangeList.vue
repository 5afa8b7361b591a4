<script setup lang="ts">
import IconUndo from '~icons/ph/arrow-counter-clockwise-bold'
import type { Change } from '../../../engine/league/roster'
import { useOwnHost } from '../../game/session/own-host'
import { showFailure } from '../../game/session/show-failure'
import { t } from '../../kit/i18n/i18n'
import { isolated } from '../../kit/i18n/wording'
import AppButton from '../../kit/ui/AppButton.vue'

defineProps<{ changes: readonly Change[] }>()

const ownHost = useOwnHost()

const textOf = ({ kind, name, to }: Change): string =>
  t(`league.changes.${kind}`, { name: isolated(name), other: isolated(to ?? '') })

async function undo({ id }: Change): Promise<void> {
  showFailure(await ownHost.request({ type: 'undoChange', change: id }))
}
</script>

<template>
  <section class="panel stack">
    <h2>{{ t('league.changes.title') }}</h2>
    <ul class="bare stack">
      <li v-for="change in changes" :key="change.id" class="inline" data-testid="change">
        <span class="grow wraps">{{ textOf(change) }}</span>
        <span v-if="change.isBuiltOn" class="fine-print">{{ t('league.changes.builtOn') }}</span>
        <AppButton v-else size="small" :aria-label="`${t('common.undo')}: ${textOf(change)}`" @click="undo(change)">
          <IconUndo aria-hidden="true" />{{ t('common.undo') }}
        </AppButton>
      </li>
    </ul>
  </section>
</template>

<style scoped>
section {
  width: min(36em, 100%);
  margin-inline: auto;
}
</style>
