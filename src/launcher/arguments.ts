import { parseArgs } from 'node:util'
import { LaunchFailure, reasonOf } from './failure'

const DEFAULT_PORT = 7275
const MAX_PORT = 65_535

export const USAGE = `Parlour: party games for people at one table.

Usage
  parlour [--port N]                  Serve the app to this computer
  parlour --lan [--cert F --key F]    Serve it over HTTPS to the local network
  parlour check-pack FILE             Read a Spyfall pack, and print it in Parlour's own form

Options
  --port N       The port to listen on (default ${DEFAULT_PORT}; 0 takes any free one)
  --lan          Let phones on the same Wi-Fi open the app
  --cert F       A certificate in PEM form, in place of a self-made one
  --key F        Its private key
  --dir D        Serve the build in this folder, in place of the one that came with the command
  --encoding E   For check-pack: the encoding of a file that is not UTF-8, such as windows-1252
  -h, --help     Show this text
  -v, --version  Show the version`

export interface CertificateFiles {
  cert: string
  key: string
}

export interface ServeOptions {
  port: number
  lan: boolean
  certificate: CertificateFiles | null
  dir: string | null
}

export type Command =
  | { is: 'help' }
  | { is: 'version' }
  | { is: 'check-pack'; path: string; encoding: string | undefined }
  | ({ is: 'serve' } & ServeOptions)

export function readArguments(args: string[]): Command {
  const { values, positionals } = parseOptions(args)
  if (values.help) return { is: 'help' }
  if (values.version) return { is: 'version' }

  const [command, path, ...extra] = positionals
  if (command === 'check-pack') {
    if (path === undefined || extra.length > 0) throw usageError('check-pack takes one file.')
    return { is: 'check-pack', path, encoding: readEncoding(values.encoding) }
  }
  if (command !== undefined) throw usageError(`There is no command called "${command}".`)
  if (values.encoding !== undefined) throw usageError('--encoding goes with check-pack.')

  const { cert, key, lan = false, dir = null } = values
  if ((cert === undefined) !== (key === undefined))
    throw usageError('--cert and --key go together.')
  if (cert !== undefined && !lan) throw usageError('--cert and --key need --lan.')
  const certificate = cert !== undefined && key !== undefined ? { cert, key } : null
  return { is: 'serve', port: readPort(values.port), lan, certificate, dir }
}

function parseOptions(args: string[]) {
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: {
        port: { type: 'string' },
        lan: { type: 'boolean' },
        cert: { type: 'string' },
        key: { type: 'string' },
        dir: { type: 'string' },
        encoding: { type: 'string' },
        help: { type: 'boolean', short: 'h' },
        version: { type: 'boolean', short: 'v' },
      },
    })
  } catch (error) {
    // Node's first sentence names the option; the rest is advice for other programs.
    throw usageError(`${reasonOf(error).split(/\.\s/)[0]}.`)
  }
}

function readPort(text: string | undefined): number {
  if (text === undefined) return DEFAULT_PORT
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text)
  throw usageError(`--port takes a whole number from 0 to ${MAX_PORT}, not "${text}".`)
}

function readEncoding(name: string | undefined): string | undefined {
  try {
    return name === undefined ? undefined : new TextDecoder(name).encoding
  } catch {
    throw usageError(`--encoding takes a name such as windows-1252 or macintosh, not "${name}".`)
  }
}

function usageError(problem: string): LaunchFailure {
  return new LaunchFailure(`${problem} Run "parlour --help" for the options.`)
}
