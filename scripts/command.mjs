// Runs `k-popoly` from a checkout, building it first if the sources have changed.
import { ensureBuilt } from './ensure-built.mjs'

ensureBuilt()
// npm runs scripts in the package's folder, but file names are meant from where the user stands.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD)
await import('../out/main/cli.js')
