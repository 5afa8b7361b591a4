// The library for atomic writes keeps the functions that it finds as it loads, so `before-tests.ts` loads this file first.
import fs from 'node:fs'

const WATCHED = ['writeSync', 'writeFileSync', 'utimesSync', 'fsyncSync', 'renameSync', 'rename', 'unlinkSync']

let hook = null
let isInHook = false

for (const call of WATCHED) {
  const real = fs[call]
  fs[call] = function (...given) {
    if (hook && !isInHook) {
      isInHook = true
      try {
        hook(call, ...given)
      } finally {
        isInHook = false
      }
    }
    return real.apply(this, given)
  }
}

/** Calls `strike` with the name and the arguments of every call that changes the disk, just before it. */
export function beforeEachChange(strike) {
  hook = strike
}

/** An empty file, such as a lock, still fits. */
export function fillDisk(isFull = () => true) {
  beforeEachChange((call, target, content) => {
    if (call.startsWith('write') && content.length > 0 && isFull(String(target))) {
      throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC', syscall: 'write' })
    }
  })
}

export function mendDisk() {
  hook = null
}
