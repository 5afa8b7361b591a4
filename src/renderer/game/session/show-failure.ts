import { LIMITS } from '../../../protocol/limits'
import { t } from '../../kit/i18n/i18n'
import { useNotices } from '../../kit/ui/notices'
import type { Failure } from './host-connection'

export const failureText = (failure: Failure): string => t(`refusals.${failure}`, { limit: LIMITS.nameLength })

export function showFailure(failure: Failure | null): Failure | null {
  if (failure) useNotices().show(failureText(failure), 'error')
  return failure
}
