import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'

const open = new Set()
process.on('exit', () => open.forEach((lan) => lan.remove()))
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1))

const ip = (...words) => execFileSync('ip', words.join(' ').split(' '), { encoding: 'utf8', stdio: 'pipe' })

/** Why namespace tests cannot run here, or null if they can. On CI that is a failure, never a skip. */
export function obstacle(tools = []) {
  const reason = findObstacle(['ip', 'nft', ...tools])
  if (reason && process.env.CI === 'true') throw new Error(`The network tests must run on CI, but ${reason}`)
  return reason
}

function findObstacle(tools) {
  if (process.platform !== 'linux' || process.getuid() !== 0) return 'they need root on Linux'
  const missing = tools.filter((tool) => spawnSync('sh', ['-c', `command -v ${tool}`]).status !== 0)
  if (missing.length > 0) return `these tools are missing: ${missing.join(', ')}`
  return spawnSync('unshare', ['--net', 'true']).status === 0 ? null : 'this system allows no network namespaces'
}

/** Computers on one switch, each a network namespace. The switch has one too, so nothing touches the real network. */
export function createLan() {
  const prefix = `k-popoly-${randomBytes(4).toString('hex')}`
  const namespaces = []
  const children = new Set()
  let cables = 0

  function addNamespace() {
    const name = `${prefix}-${namespaces.length}`
    ip('netns add', name)
    namespaces.push(name)
    ip('-n', name, 'link set lo up')
    return name
  }

  function addComputer(address) {
    const name = addNamespace()
    const inside = (command) => ['netns', 'exec', name, ...command]
    const computer = {
      address,
      /** Every adapter is plugged into the one switch, so that traffic on the wrong one would be seen. */
      addAdapter(adapter, at) {
        const port = `port${cables++}`
        ip('-n', hub, 'link add name', port, 'type veth peer name', adapter, 'netns', name)
        ip('-n', hub, 'link set', port, 'master switch up')
        ip('-n', name, 'address add', `${at}/24`, 'dev', adapter)
        ip('-n', name, 'link set', adapter, 'up')
      },
      moveTo(next) {
        ip('-n', name, 'address del', `${computer.address}/24`, 'dev eth0')
        ip('-n', name, 'address add', `${next}/24`, 'dev eth0')
        computer.address = next
      },
      /** Drops the arriving packets that match an nftables expression, in place of any earlier one. */
      drop(match) {
        const chain = `chain arriving { type filter hook input priority 0; iifname != "lo" ${match} counter drop; }`
        execFileSync('ip', inside(['nft', '-f', '-']), { input: `flush ruleset\ntable inet faults {\n${chain}\n}\n` })
      },
      dropped: () => Number(/packets (\d+)/.exec(computer.run('nft', 'list', 'ruleset'))[1]),
      run: (...command) => execFileSync('ip', inside(command), { encoding: 'utf8' }),
      /** Like `spawn`. `ip` becomes the command, so the child's id and pipes are the command's own. */
      spawn(command, args, options) {
        const child = spawn('ip', inside([command, ...args]), options)
        children.add(child)
        return child.once('exit', () => children.delete(child))
      },
    }
    computer.addAdapter('eth0', address)
    return computer
  }

  const lan = {
    addComputer,
    remove() {
      open.delete(lan)
      for (const child of children) child.kill('SIGKILL')
      for (const name of namespaces.splice(0)) ip('netns delete', name)
    },
    async close() {
      const exits = [...children].map((child) => once(child, 'exit'))
      lan.remove()
      await Promise.all(exits)
    },
  }
  open.add(lan)
  const hub = addNamespace()
  ip('-n', hub, 'link add name switch up type bridge mcast_snooping 0')
  return lan
}
