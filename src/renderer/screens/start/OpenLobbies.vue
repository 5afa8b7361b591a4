<script setup lang="ts">
import { useTimeoutPoll } from '@vueuse/core'
import { shallowRef } from 'vue'
import type { HostMessageOf } from '../../../protocol/host-messages'
import { useFirewall } from '../../game/session/firewall'
import { useOwnHost } from '../../game/session/own-host'
import { useRoom } from '../../game/session/room-store'
import { visitTo } from '../../game/session/stored-visits'
import TokenArt from '../../kit/art/TokenArt.vue'
import { t } from '../../kit/i18n/i18n'
import { isolated, listText } from '../../kit/i18n/wording'
import GameRow from './GameRow.vue'

type Lobby = HostMessageOf<'lobbies'>['lobbies'][number]

const LOOK_AGAIN_MS = 1000

const [ownHost, room, firewall] = [useOwnHost(), useRoom(), useFirewall()]
/** A lobby has no save, so another browser of the owner's would not find it among the saved games. */
const lobbies = shallowRef<Lobby[]>([])

async function look(): Promise<void> {
  const answer = await ownHost.fetch({ type: 'listLobbies' }, 'lobbies')
  lobbies.value = typeof answer === 'string' ? [] : answer.flatMap((message) => message.lobbies)
}

async function enter({ id, access }: Lobby): Promise<void> {
  if (access !== 'solo' && firewall.asksBefore('hosting') && !(await firewall.explain('hosting'))) return
  await room.enter(visitTo({ host: null, room: id }))
}

useTimeoutPoll(look, LOOK_AGAIN_MS, { immediateCallback: true })
</script>

<template>
  <ul v-if="lobbies.length > 0" class="bare stack" :aria-label="t('start.lobbies.title')">
    <li v-for="lobby in lobbies" :key="lobby.id">
      <GameRow :action="t('start.lobbies.enter')" data-testid="open-lobby" @click="enter(lobby)">
        <template #picture><TokenArt class="text-2xl" :token="lobby.players[0]?.token ?? 'lightstick'" /></template>
        {{ t(`start.lobbies.${lobby.access}`) }}
        <template #detail>
          {{ listText(lobby.players.map(({ name }) => isolated(name))) || t('start.lobbies.empty') }}
        </template>
      </GameRow>
    </li>
  </ul>
</template>
