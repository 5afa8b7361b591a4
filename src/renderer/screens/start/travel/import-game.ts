import type { HostMessageOf } from '../../../../protocol/host-messages'
import { LIMITS } from '../../../../protocol/limits'
import { encodePart } from '../../../game/session/file-parts'
import type { Failure } from '../../../game/session/host-connection'
import { useOwnHost } from '../../../game/session/own-host'

export type ImportResult = HostMessageOf<'imported'> | Failure | 'unreadable'

/** Sends the file a part at a time. The host judges the first part at once, so a wrong file is never read whole. */
export async function importGame(file: Blob, signal: AbortSignal): Promise<ImportResult> {
  const { size } = file
  for (let offset = 0; !signal.aborted; offset += LIMITS.filePartBytes) {
    const part = file.slice(offset, offset + LIMITS.filePartBytes)
    const bytes = await part.arrayBuffer().catch(() => null)
    if (!bytes) return 'unreadable'
    const data = encodePart(new Uint8Array(bytes))
    const answer = await useOwnHost().fetch({ type: 'importSave', size, offset, data }, 'imported')
    if (typeof answer === 'string') return answer
    if (offset + LIMITS.filePartBytes >= size) return answer[0] ?? 'hostError'
  }
  return 'notNow'
}
