import type { NetworkInterfaceInfo } from 'node:os'

/** Adapters made by containers, virtual machines and VPNs, which a phone cannot reach. */
const VIRTUAL_ADAPTER = /^(docker|br-|veth|virbr|vmnet|vboxnet|u?tun|tap|wg|tailscale|zt)|virtual/i
const PRIVATE_ADDRESS = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./

/** This computer's IPv4 addresses, with the one most likely to be on the Wi-Fi first. */
export function lanAddresses(adapters: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  return Object.entries(adapters)
    .flatMap(([name, entries = []]) =>
      entries
        .filter((entry) => entry.family === 'IPv4' && !entry.internal)
        .map(({ address }) => ({ address, rank: rankOf(name, address) })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address)
}

/** The lower, the more likely that a phone can reach it. */
function rankOf(adapter: string, address: string): number {
  return (VIRTUAL_ADAPTER.test(adapter) ? 2 : 0) + (PRIVATE_ADDRESS.test(address) ? 0 : 1)
}
