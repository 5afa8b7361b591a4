import type { SaveSummary } from '../../../../protocol/host-messages'
import { recordFileName } from '../../../game/results/record-file-name'
import { decodePart } from '../../../game/session/file-parts'
import { useOwnHost } from '../../../game/session/own-host'
import { showFailure } from '../../../game/session/show-failure'
import { t } from '../../../kit/i18n/i18n'
import { useNotices } from '../../../kit/ui/notices'
import { saveFile } from '../../../kit/ui/save-file'

export async function exportGame({ file, players, savedAt }: SaveSummary): Promise<void> {
  const parts = await useOwnHost().fetch({ type: 'exportSave', file }, 'exported')
  if (typeof parts === 'string') return void showFailure(parts)
  const bytes = parts.map(({ data }) => decodePart(data))
  const people = players.flatMap(({ name, bot }) => (bot ? [] : name))
  saveFile(recordFileName(people.join(' '), new Date(savedAt), 'kpopoly'), new Blob(bytes), 'application/octet-stream')
  useNotices().show(t('travel.exported'), 'success')
}
