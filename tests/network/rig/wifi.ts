import { execFileSync } from 'node:child_process'
import { networkInterfaces } from 'node:os'

export const BRIDGE = 'wifi'
/** Another access point of the same network, with no cable to the first. */
const ISLAND = 'island'
const SUBNET = '192.168.77'
export const ROUTER = `${SUBNET}.1`

export function ip(command: string) {
  execFileSync('ip', command.split(' '), { stdio: 'pipe' })
}

/** A Wi-Fi network with no internet: a bridge in this process's own, otherwise empty, namespace. */
export class Wifi {
  #ports: Port[] = []
  #lastHost = 1

  constructor() {
    if (Object.keys(networkInterfaces()).some((name) => name !== 'lo')) {
      throw new Error('These tests need a network of their own: start them with `npm run`.')
    }
    // With an address of its own, the bridge does not borrow that of a port which may go.
    ip(`link add ${BRIDGE} address 02:00:00:00:77:01 type bridge mcast_snooping 0`)
    ip(`addr add ${ROUTER}/24 dev ${BRIDGE}`)
    ip(`link set ${BRIDGE} up`)
    // A port that is always up, or the bridge has no carrier until the first device comes.
    ip('link add anchor type veth peer name anchor-end')
    ip(`link set anchor master ${BRIDGE} up`)
    ip('link set anchor-end up')
    ip(`link add ${ISLAND} type bridge mcast_snooping 0`)
    ip(`link set ${ISLAND} up`)
  }

  plugIn(options: { defaultRoute: boolean }): Port {
    const nextAddress = () => `${SUBNET}.${++this.#lastHost}`
    const port = new Port(`device${this.#ports.length + 1}`, options.defaultRoute, nextAddress)
    this.#ports.push(port)
    return port
  }

  remove() {
    for (const port of this.#ports) port.remove()
    ip('link del anchor')
    ip(`link del ${ISLAND}`)
    ip(`link del ${BRIDGE}`)
  }
}

/** One device's place on the network. `name` is both its namespace and its end of the bridge. */
export class Port {
  #address: string

  constructor(
    readonly name: string,
    private readonly defaultRoute: boolean,
    private readonly nextAddress: () => string,
  ) {
    this.#address = nextAddress()
    ip(`netns add ${name}`)
    ip(`link add ${name} type veth peer name wlan0 netns ${name}`)
    ip(`link set ${name} master ${BRIDGE} up`)
    this.#inside('link set lo up')
    // An IPv6 address would outlive a change of the IPv4 one, and hide it.
    this.#inside('link set wlan0 addrgenmode none')
    this.switchOn()
  }

  /** Out of range: packets vanish, and the device is not told. */
  cut() {
    ip(`link set ${this.name} nomaster`)
  }

  /** It reaches only the others that have been split off. */
  splitOff() {
    ip(`link set ${this.name} master ${ISLAND}`)
  }

  mend() {
    ip(`link set ${this.name} master ${BRIDGE}`)
  }

  /** Wi-Fi off: the device loses its address, and knows it. */
  switchOff() {
    this.#inside('addr flush dev wlan0')
    this.#inside('link set wlan0 down')
  }

  switchOn({ newAddress = false } = {}) {
    if (newAddress) this.#address = this.nextAddress()
    this.#inside('link set wlan0 up')
    this.#inside(`addr add ${this.#address}/24 dev wlan0`)
    if (this.defaultRoute) this.#inside(`route add default via ${ROUTER}`)
  }

  remove() {
    ip(`link del ${this.name}`)
    ip(`netns del ${this.name}`)
  }

  #inside(command: string) {
    ip(`-n ${this.name} ${command}`)
  }
}
