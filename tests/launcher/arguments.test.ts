import { expect, test } from 'vitest'
import { readArguments } from '../../src/launcher/arguments'
import { LaunchFailure } from '../../src/launcher/failure'

test('with no arguments it serves this computer only', () => {
  expect(readArguments([])).toEqual({
    is: 'serve',
    port: 7275,
    lan: false,
    certificate: null,
    dir: null,
  })
})

test('options are read in either spelling', () => {
  expect(readArguments(['--lan', '--port=8443', '--cert', 'a.pem', '--key=b.pem'])).toMatchObject({
    port: 8443,
    lan: true,
    certificate: { cert: 'a.pem', key: 'b.pem' },
  })
})

test('help wins over anything else', () => {
  expect(readArguments(['check-pack', '-h'])).toEqual({ is: 'help' })
})

test.each([
  [['--port', 'eighty'], 'not "eighty"'],
  [['--port', '65536'], 'from 0 to 65535'],
  [['--port', '80.5'], 'whole number'],
  [['--port='], 'whole number'],
  [['--port'], '--port'],
  [['--wifi'], '--wifi'],
  [['serve'], 'no command called "serve"'],
  [['--lan', '--cert', 'a.pem'], 'go together'],
  [['--cert', 'a.pem', '--key', 'b.pem'], 'need --lan'],
  [['check-pack', 'a.csv', '--encoding', 'ansi'], 'not "ansi"'],
  [['--encoding', 'macintosh'], 'goes with check-pack'],
  [['check-pack'], 'one file'],
  [['check-pack', 'a.csv', 'b.csv'], 'one file'],
])('%j is refused with its cause', (args, cause) => {
  expect(() => readArguments(args)).toThrow(LaunchFailure)
  expect(() => readArguments(args)).toThrow(cause)
})
