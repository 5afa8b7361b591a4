<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import IconMerge from '~icons/ph/arrows-merge-bold'
import IconRename from '~icons/ph/pencil-simple-bold'
import IconRemove from '~icons/ph/trash-bold'
import { nameKey } from '../../../engine/league/name-key'
import type { ClientRequest } from '../../../protocol/client-messages'
import type { Famed } from '../../../protocol/league-view'
import { cleanName, nameRefusal } from '../../../protocol/player-name'
import { t } from '../../kit/i18n/i18n'
import { isolated } from '../../kit/i18n/wording'
import IconButton from '../../kit/ui/IconButton.vue'
import { useOwnHost } from '../../game/session/own-host'
import { showFailure } from '../../game/session/show-failure'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import ConfirmAbout from '../../game/seats/ConfirmAbout.vue'
import NameField from '../../game/seats/NameField.vue'
import ToggleSwitch from '../../kit/ui/ToggleSwitch.vue'
import PersonChoice from '../../game/league/PersonChoice.vue'

const { person, people } = defineProps<{ person: Famed; people: readonly Famed[] }>()

const task = ref<'rename' | 'merge' | null>(null)
const removed = shallowRef<Famed | null>(null)
const typed = ref('')
const follow = ref(true)

const others = computed(() => people.filter(({ name }) => name !== person.name))
const to = computed(() => cleanName(typed.value))
const refusal = computed(() => nameRefusal(to.value))
/** A new name that someone has is a merge, and the dialog says so. */
const namesake = computed(() => others.value.find(({ name }) => nameKey(name) === nameKey(to.value)))
const names = computed(() => ({ name: isolated(person.name), other: isolated(namesake.value?.name ?? to.value) }))
const isOtherName = computed(() => !refusal.value && nameKey(to.value) !== nameKey(person.name))

function begin(chosen: 'rename' | 'merge'): void {
  typed.value = chosen === 'rename' ? person.name : ''
  follow.value = true
  task.value = chosen
}

const send = async (request: ClientRequest) => showFailure(await useOwnHost().request(request))

const remove = ({ name }: Famed) => send({ type: 'removePerson', name })

function rename(): void {
  task.value = null
  void send({ type: 'renamePerson', name: person.name, to: to.value, follow: follow.value })
}
</script>

<template>
  <div class="cluster gap-s">
    <AppButton variant="ghost" size="small" data-testid="rename-person" @click="begin('rename')">
      <IconRename aria-hidden="true" />{{ t('league.tools.rename') }}
    </AppButton>
    <AppButton v-if="others.length" variant="ghost" size="small" data-testid="merge-person" @click="begin('merge')">
      <IconMerge aria-hidden="true" />{{ t('league.tools.merge') }}
    </AppButton>
    <IconButton
      size="small"
      :icon="IconRemove"
      :label="t('league.tools.remove')"
      data-testid="remove-person"
      @press="removed = person"
    />

    <AppDialog
      :open="task !== null"
      :title="t(task === 'merge' ? 'league.tools.mergeTitle' : 'league.tools.renameTitle', names)"
      @update:open="task = null"
    >
      <div class="stack gap-xl wraps">
        <PersonChoice v-if="task === 'merge'" v-model="typed" :label="t('league.tools.merge')" :people="others" />
        <NameField
          v-else
          v-model="typed"
          :label="t('lobby.seat.theirName')"
          :failure="refusal"
          autocomplete="off"
          autofocus
          data-testid="new-name"
          @keydown.enter.prevent="!$event.isComposing && !refusal && !namesake && rename()"
        />
        <p v-if="namesake" class="text-gold" role="status">{{ t('league.tools.mergeText', names) }}</p>
        <ToggleSwitch v-if="isOtherName" v-model="follow" :label="t('league.tools.follow', names)" />
      </div>
      <template #actions>
        <AppButton variant="ghost" @click="task = null">{{ t('common.cancel') }}</AppButton>
        <AppButton variant="primary" :disabled="!!refusal" data-testid="confirm-name" @click="rename">
          {{ t(namesake || task === 'merge' ? 'league.tools.merge' : 'league.tools.rename') }}
        </AppButton>
      </template>
    </AppDialog>

    <ConfirmAbout
      v-model="removed"
      topic="league.tools.remove"
      danger
      confirm-testid="confirm-remove"
      @confirm="remove"
    />
  </div>
</template>
