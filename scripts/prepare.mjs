// Makes all that a package holds. npm runs this before `npm pack`, after `npm ci` and when installing from git.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ensureBuilt, ROOT } from './ensure-built.mjs'
import { thirdPartyNotices } from './third-party-notices.mjs'

ensureBuilt()
writeFileSync(join(ROOT, 'out', 'THIRD-PARTY-NOTICES.txt'), thirdPartyNotices())
