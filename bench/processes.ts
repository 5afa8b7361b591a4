import { readdirSync, readFileSync } from 'node:fs'

/** The unit of the times in /proc is a hundredth of a second on every Linux system. */
const TICK_MS = 10

const statOf = (pid) => readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ')

/** A process with all its descendants. */
function familyOf(pid) {
  const children = readdirSync(`/proc/${pid}/task`).flatMap((thread) =>
    readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').split(' ').filter(Boolean),
  )
  return [pid, ...children.flatMap(familyOf)]
}

const sumOver = (pid, measure) => familyOf(pid).reduce((sum, member) => sum + measure(member), 0)

/** Proportional set size, which counts memory that processes share only once. */
export function memoryMb(pid) {
  return sumOver(pid, (member) => /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${member}/smaps_rollup`, 'utf8'))[1] / 1024)
}

export function cpuMs(pid) {
  return sumOver(pid, (member) => {
    const [user, system] = statOf(member).slice(11, 13)
    return (Number(user) + Number(system)) * TICK_MS
  })
}
