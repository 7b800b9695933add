import { expect, test } from 'vitest'
import { lanAddresses } from '../../src/launcher/addresses'

const entry = (address, more = {}) => ({ address, family: 'IPv4', internal: false, ...more })

test('the Wi-Fi address comes before those of containers and VPNs', () => {
  const addresses = lanAddresses({
    docker0: [entry('172.17.0.1')],
    tailscale0: [entry('100.64.0.7')],
    eth1: [entry('169.254.3.3')],
    wlan0: [entry('fe80::1', { family: 'IPv6' }), entry('192.168.1.20')],
  })
  expect(addresses).toEqual(['192.168.1.20', '169.254.3.3', '172.17.0.1', '100.64.0.7'])
})

test('loopback is never offered to a phone', () => {
  expect(lanAddresses({ lo: [entry('127.0.0.1', { internal: true })] })).toEqual([])
})
