import { existsSync, readFileSync } from 'node:fs'
import { STATUS_CODES } from 'node:http'
import { basename, dirname, join } from 'node:path'
import express, { type ErrorRequestHandler, type Router } from 'express'
import { showEnglish } from '../language/english'
import { withoutIsolates } from '../language/language'
import { tell } from '../language/t'
import { readConfig } from '../net/config'
import { LaunchFailure } from './failure'

/** The launcher answers with a config of its own, but this one is what the folder is published with. */
function checkConfig(dir: string): void {
  const path = join(dir, 'config.json')
  const config = existsSync(path) && readConfig(new TextDecoder().decode(readFileSync(path)))
  if (!Array.isArray(config)) return
  showEnglish()
  const words = config.map((fault) => tell('config', fault)).join(' ')
  throw new LaunchFailure(`In ${dir}, ${withoutIsolates(words)}`)
}

/** Serves the build in `dir`. */
export function serveFiles(dir: string): Router {
  if (!existsSync(dir)) {
    throw new LaunchFailure(`There is no build in ${dir}. Run "npm run build" first.`)
  }
  checkConfig(dir)
  const files = express.static(dir, {
    setHeaders(response, path) {
      // An asset's name holds its hash, so it never changes. Any other file may.
      const isImmutable = basename(dirname(path)) === 'assets'
      response.setHeader('Cache-Control', isImmutable ? 'max-age=31536000, immutable' : 'no-cache')
      response.setHeader('X-Content-Type-Options', 'nosniff')
    },
  })
  return express.Router().use(files)
}

/** Answers a malformed request with only a status, where Express would print a stack and send it too. */
export const answerWithStatus: ErrorRequestHandler = (error, _request, response, next) => {
  if (response.headersSent) return next(error)
  const status: number = error?.status in STATUS_CODES ? error.status : 500
  response.sendStatus(status)
}
