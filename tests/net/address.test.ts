import { expect, test } from 'vitest'
import { isMobileOnly } from '../../src/net/address'
import { leadsToMobileOnly, writePairingCode } from '../../src/net/pairingCode'
import { description } from './fakes'

const NAME = '0f1e2d3c-4b5a-6978-8796-a5b4c3d2e1f0.local'

test.each([
  [['100.64.0.1'], true],
  [['100.127.255.254', '2a00:23ee:1:2::5'], true],
  [['192.0.0.2'], true],
  [['2607:fb90:1::7', '192.0.0.4'], true],
  [['2607:fb90:1::7'], true],
  [['100.63.255.1'], false],
  [['100.128.0.1'], false],
  [['100.72.1.9', '192.168.1.7'], false],
  [['2a02:8010:1::7', '10.0.0.7'], false],
  [['172.20.10.1', '192.0.0.2'], false],
  [['fd12:3456:1::7'], false],
  [[NAME], false],
  [[], false],
])('that %j is only a carrier’s is %s, in a code too', (hosts, mobile) => {
  const addresses = hosts.map((host) => ({ host, port: 50_000 }))
  const code = writePairingCode({ kind: 'offer', description: description({ addresses }) })
  expect([isMobileOnly(addresses), leadsToMobileOnly(code)]).toEqual([mobile, mobile])
})
