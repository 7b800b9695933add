import { spawn, spawnSync, type ChildProcess } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { BRIDGE, ip, ROUTER, type Port } from '../network/rig/wifi'
import { tempFolder } from '../support/tempFolder'

export interface Impairment {
  lossPercent: number
  delayMs: number
  jitterMs: number
}

/**
 * Sends a device's packets through `wirefilter`, which drops and delays them in both directions:
 * device ─ side bridge ─ tap ─ switch ─ wirefilter ─ tap ─ the network's bridge. Gives the undo.
 */
export async function impair(port: Port, { lossPercent, delayMs, jitterMs }: Impairment) {
  const [side, near, far] = ['side', 'near', 'far'].map((part) => `${port.name}-${part}`)
  ip(`link add ${side} type bridge mcast_snooping 0`)
  ip(`link set ${side} up`)
  for (const [tap, bridge] of [
    [near, side],
    [far, BRIDGE],
  ]) {
    ip(`tuntap add ${tap} mode tap`)
    ip(`link set ${tap} master ${bridge} up`)
  }
  ip(`link set ${port.name} master ${side}`)

  // Both end when their input closes, so neither outlives this process.
  const children: ChildProcess[] = []
  const start = (command: string, ...args: string[]) =>
    children.push(spawn(command, args, { stdio: ['pipe', 'ignore', 'inherit'] }))
  const socket = join(tempFolder(), 'switch')
  start('vde_switch', '--hub', '--tap', near, '--sock', socket)
  await expect.poll(() => existsSync(join(socket, 'ctl'))).toBe(true)
  const faults = ['--loss', `${lossPercent}`, '--delay', `${delayMs}+${jitterMs}`]
  start('wirefilter', '-v', `${socket}:tap://${far}`, ...faults)

  return () => {
    for (const child of children) child.kill()
    for (const name of [side, near, far]) ip(`link del ${name}`)
  }
}

/** Pings the bridge from the device, to show that the impairment is real. */
export function measure(port: Port, pings: number) {
  const command = `netns exec ${port.name} ping -q -c ${pings} -i 0.02 ${ROUTER}`
  const { stdout } = spawnSync('ip', command.split(' '), { encoding: 'utf8' })
  return {
    lossPercent: Number(/([\d.]+)% packet loss/.exec(stdout)?.[1]),
    roundTripMs: Number(/= [\d.]+\/([\d.]+)\//.exec(stdout)?.[1]),
  }
}
