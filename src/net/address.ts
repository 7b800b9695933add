/** Where a device listens for UDP: an IP address, or the `.local` name that stands in for one. */
export interface Address {
  readonly host: string
  readonly port: number
}

const IPV4 = 0
const IPV6 = 1
const MDNS = 2
export const HOST_BYTES = [4, 16, 16]

const IPV4_PATTERN = /^\d{1,3}(\.\d{1,3}){3}$/
const IPV6_PATTERN = /^[\da-f]{0,4}(:[\da-f]{0,4}){2,7}$/i
const MDNS_PATTERN = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.local$/i

/** A host as its kind and its bytes, or null if it is of no kind that a code can hold. */
export function packHost(host: string): { kind: number; bytes: number[] } | null {
  if (IPV4_PATTERN.test(host)) return { kind: IPV4, bytes: host.split('.').map(Number) }
  if (MDNS_PATTERN.test(host)) return { kind: MDNS, bytes: fromHex(host.slice(0, -6)) }
  if (!IPV6_PATTERN.test(host)) return null
  const [head = [], tail = []] = host.split('::').map((part) => part.split(':').filter(Boolean))
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0')
  const groups = [...head, ...zeros, ...tail].map((group) => group.padStart(4, '0'))
  return { kind: IPV6, bytes: fromHex(groups.join('')) }
}

export function unpackHost(kind: number, bytes: readonly number[]): string {
  if (kind === IPV4) return bytes.join('.')
  const hex = toHex(bytes)
  if (kind === IPV6) return hex.replace(/(.{4})(?!$)/g, '$1:')
  return `${hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')}.local`
}

export function fromHex(text: string): number[] {
  return (text.match(/[\da-f]{2}/gi) ?? []).map((pair) => parseInt(pair, 16))
}

export function toHex(bytes: readonly number[], between = ''): string {
  return bytes.map((byte) => byte.toString(16).padStart(2, '0')).join(between)
}

const LIKELIEST_FIRST = [
  /^192\.168\./,
  /^(10|172\.(1[6-9]|2\d|3[01]))\./,
  /\.local$/,
  // Any other IPv4 address but loopback, link-local and those of mobile networks.
  /^(?!127\.|169\.254\.|192\.0\.0\.|100\.)\d+\./,
  /^(?!fe80:|::1$).*:/i,
]

/** A code has room for a few addresses, so those that look like Wi-Fi go first. */
export function likeliestFirst(addresses: readonly Address[]): Address[] {
  const rank = ({ host }: Address): number => {
    const index = LIKELIEST_FIRST.findIndex((pattern) => pattern.test(host))
    return index < 0 ? LIKELIEST_FIRST.length : index
  }
  return [...addresses].sort((a, b) => rank(a) - rank(b))
}

/** 100.64.0.0/10, the 192.0.0.x of a network with only IPv6, and public IPv6. */
const CARRIERS = /^(100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.|192\.0\.0\.|[23][\da-f]{3}:)/i

/**
 * Safari offers only the interface that has the default route. On Wi-Fi with no internet that is the
 * mobile one, or a VPN's, which no device at the table can reach. A few Wi-Fi networks look the same.
 */
export function isMobileOnly(addresses: readonly Address[]): boolean {
  return addresses.length > 0 && addresses.every(({ host }) => CARRIERS.test(host))
}
