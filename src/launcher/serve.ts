import { createServer, type Server } from 'node:http'
import { createServer as createSecureServer } from 'node:https'
import { networkInterfaces } from 'node:os'
import { fileURLToPath } from 'node:url'
import { renderUnicodeCompact } from 'uqr'
import { lanAddresses } from './addresses'
import type { ServeOptions } from './arguments'
import { attachBroker } from './broker'
import { certifiedHost, readCertificate, selfMadeCertificate } from './certificate'
import { LaunchFailure } from './failure'
import { answerWithStatus, serveFiles } from './files'

const BUILD_FOLDER = '../dist'
const SELF_MADE_NOTE = `The certificate is self-made, so each browser warns once: choose to go on.
Phones can play, but cannot install the app from here. For that, publish the build to an HTTPS
host, or pass a trusted certificate with --cert and --key.`

/** Starts serving, and returns what to tell the person at the terminal. */
export async function serve(options: ServeOptions): Promise<string> {
  const files = serveFiles(options.dir ?? fileURLToPath(new URL(BUILD_FOLDER, import.meta.url)))
  const lan = options.lan ? await prepareLan(options) : null
  const server = lan ? createSecureServer(lan.certificate) : createServer()
  const port = await listen(server, options.port, lan ? undefined : '127.0.0.1')
  const url = lan ? `https://${lan.host}:${port}/` : `http://localhost:${port}/`
  server.on('request', attachBroker(server, lan ? url : undefined).use(files, answerWithStatus))

  const paragraphs = [`Parlour is running at ${url}`]
  if (!lan) {
    paragraphs.push('To let phones on this Wi-Fi join, start it with --lan.')
  } else {
    paragraphs.push(renderUnicodeCompact(url, { border: 2 }))
    const others = lan.others.map((address) => `https://${address}:${port}/`)
    const choices = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(others)
    if (others.length > 0) paragraphs.push(`If a phone cannot open it, try ${choices}`)
    if (!options.certificate) paragraphs.push(SELF_MADE_NOTE)
  }
  return [...paragraphs, 'Press Ctrl+C to stop. Games in progress go on without it.'].join('\n\n')
}

async function prepareLan(options: ServeOptions) {
  const given = options.certificate && (await readCertificate(options.certificate))
  const addresses = lanAddresses(networkInterfaces())
  if (addresses[0] === undefined) {
    throw new LaunchFailure('This computer is on no network. Join the Wi-Fi that the phones use.')
  }
  const certificate = given ?? (await selfMadeCertificate(addresses))
  const host = certifiedHost(certificate, addresses) ?? addresses[0]
  return { certificate, host, others: addresses.filter((address) => address !== host) }
}

function listen(server: Server, port: number, host: string | undefined): Promise<number> {
  return new Promise((resolve, reject) => {
    server.on('error', (error: NodeJS.ErrnoException) => reject(explain(error, port)))
    server.listen(port, host, () => {
      const address = server.address()
      resolve(typeof address === 'object' && address ? address.port : port)
    })
  })
}

function explain(error: NodeJS.ErrnoException, port: number): LaunchFailure {
  const advice = 'choose another port with --port.'
  if (error.code === 'EADDRINUSE') {
    return new LaunchFailure(`Port ${port} is already in use. Stop what uses it, or ${advice}`)
  }
  return new LaunchFailure(`Port ${port} cannot be opened (${error.message}): ${advice}`)
}
