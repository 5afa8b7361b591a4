// The tests of the command line run the built program.
export { ensureBuilt as setup } from '../../scripts/ensure-built.mjs'
