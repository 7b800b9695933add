import fc from 'fast-check'
import { expect, test } from 'vitest'
import { HOST_BYTES, unpackHost } from '../../src/net/address'
import { readDescription, remoteDescription } from '../../src/net/description'
import {
  MAX_CODE_CHARACTERS,
  readPairingCode,
  writePairingCode,
  type Offer,
} from '../../src/net/pairingCode'
import { description } from './fakes'

const SEEDED = { seed: 3, numRuns: 200 }

const CHROMIUM = `v=0
o=- 219448925655387085 2 IN IP4 127.0.0.1
s=-
t=0 0
a=group:BUNDLE 0
a=extmap-allow-mixed
a=msid-semantic: WMS
m=application 9 UDP/DTLS/SCTP webrtc-datachannel
c=IN IP4 0.0.0.0
a=candidate:11 1 udp 2122265343 fd00::7 41001 typ host generation 0 network-id 2
a=candidate:12 1 udp 2122194687 192.168.7.2 41002 typ host generation 0 network-id 1
a=candidate:13 1 tcp 1518214911 192.168.7.2 9 typ host tcptype active generation 0
a=ice-ufrag:cnal
a=ice-pwd:s3HFEPAoJcHZuCVJygbJm6/+
a=ice-options:trickle
a=fingerprint:sha-256 F7:84:A9:29:FC:EC:52:49:16:6A:53:BE:B4:B6:BB:5C:EF:89:62:96:6B:DD:EA:FF:9C:C8:70:DA:A8:C8:2C:DB
a=setup:actpass
a=mid:0
a=sctp-port:5000
a=max-message-size:262144
`

const FIREFOX = `v=0
o=mozilla...THIS_IS_SDPARTA-99.0 8975207513242247154 0 IN IP4 0.0.0.0
s=-
t=0 0
a=sendrecv
a=fingerprint:sha-256 54:94:AC:C4:B5:C6:E5:DD:FD:AE:28:8B:60:64:A0:39:56:DE:56:E5:49:88:E2:83:E5:B4:6E:D2:59:62:FD:88
a=group:BUNDLE 0
a=ice-options:trickle
a=msid-semantic:WMS *
m=application 9 UDP/DTLS/SCTP webrtc-datachannel
c=IN IP4 0.0.0.0
a=candidate:0 1 UDP 2122252543 0b1c2d3e-4f50-4172-8394-a5b6c7d8e9f0.local 42001 typ host
a=candidate:1 1 TCP 2105524479 0b1c2d3e-4f50-4172-8394-a5b6c7d8e9f0.local 9 typ host tcptype active
a=sendrecv
a=end-of-candidates
a=ice-pwd:6e880e0f19d1bc93f160fcd0ff731201
a=ice-ufrag:399ab710
a=mid:0
a=setup:actpass
a=sctp-port:5000
a=max-message-size:1073741823
`

test.each([
  ['Chromium', CHROMIUM, ['192.168.7.2 41002', 'fd00:0000:0000:0000:0000:0000:0000:0007 41001']],
  ['Firefox', FIREFOX, ['0b1c2d3e-4f50-4172-8394-a5b6c7d8e9f0.local 42001']],
])('%s’s credentials and UDP addresses come through a code unchanged', (_name, text, addresses) => {
  const sdp = text.replaceAll('\n', '\r\n')
  const code = writePairingCode({ kind: 'offer', description: readDescription(sdp) })
  const rebuilt = remoteDescription((readPairingCode(code) as Offer).description)
  const credentials = (of: string) => of.match(/^a=(ice-[up]|finger|setup|mid).*/gm)!.sort()
  expect(rebuilt.type).toBe('offer')
  expect(credentials(rebuilt.sdp!)).toEqual(credentials(sdp))
  expect(rebuilt.sdp!.match(/\S+ \d+(?= typ host)/g)).toEqual(addresses)
})

const bytes = (length: number) => fc.array(fc.nat(255), { minLength: length, maxLength: length })
const address = fc.nat(2).chain((kind) =>
  fc.record({
    host: bytes(HOST_BYTES[kind]).map((host) => unpackHost(kind, host)),
    port: fc.nat(65_535),
  }),
)
const answer = fc.record({
  kind: fc.constant('answer' as const),
  offer: fc.nat(2 ** 24 - 1),
  room: fc.stringMatching(/^[0-9A-HJKMNP-TV-Z]{6}$/),
  description: fc.record({
    setup: fc.constantFrom('active' as const, 'passive' as const),
    ufrag: fc.stringMatching(/^[A-Za-z0-9+/]{4,8}$/),
    password: fc.stringMatching(/^[A-Za-z0-9+/]{22,32}$/),
    fingerprint: bytes(32),
    addresses: fc.array(address, { minLength: 2, maxLength: 12 }),
  }),
})

test('a code has at most 200 characters, and keeps the first two addresses at least', () => {
  fc.assert(
    fc.property(answer, (sent) => {
      const code = writePairingCode(sent)
      expect(code.length).toBeLessThanOrEqual(MAX_CODE_CHARACTERS)
      const read = readPairingCode(code) as typeof sent
      const firstTwo = ({ description, ...rest }: typeof sent) => {
        return { ...rest, ...description, addresses: description.addresses.slice(0, 2) }
      }
      expect(firstTwo(read)).toEqual(firstTwo(sent))
    }),
    SEEDED,
  )
})

test('the Wi-Fi address goes first, whatever else a phone has', () => {
  const hosts = ['2001:db8::1', '100.64.0.9', '192.0.0.4', 'fe80::1', '172.20.10.2']
  const lines = hosts.map((host) => `a=candidate:1 1 udp 1 ${host} 1 typ host\n`).join('')
  const { addresses } = readDescription(FIREFOX + lines)
  expect(addresses[0].host).toBe('172.20.10.2')
})

test('any one wrong or missing character shows as damage', () => {
  const code = writePairingCode({ kind: 'offer', description: description() })
  for (let at = 'PARLOUR1-'.length; at < code.length; at++) {
    const other = code[at] === '7' ? '8' : '7'
    expect(readPairingCode(code.slice(0, at) + other + code.slice(at + 1))).toBe('damaged')
    expect(readPairingCode(code.slice(0, at))).toBe('damaged')
  }
})

test('a code survives the spaces, line breaks and lower case of a chat app', () => {
  const sent = { kind: 'offer', description: description() } as const
  const mangled = ` ${writePairingCode(sent).toLowerCase().replace(/.{30}/g, '$&\n')} `
  expect(readPairingCode(mangled)).toEqual(sent)
})

test('no text makes the reader throw', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      expect(readPairingCode(text)).toBe('foreign')
      expect(readPairingCode(`PARLOUR1-${text}`)).toBe('damaged')
    }),
    SEEDED,
  )
})
