import { LIMITS } from '../../../protocol/limits'
import { t } from '../../kit/i18n/i18n'
import { useNotices } from '../../kit/ui/notices'
import type { Failure } from './host-connection'

export function showFailure(failure: Failure | null): Failure | null {
  if (failure) useNotices().show(t(`refusals.${failure}`, { limit: LIMITS.nameLength }), 'error')
  return failure
}
