import { existsSync } from 'node:fs'
import { STATUS_CODES } from 'node:http'
import { basename, dirname } from 'node:path'
import express, { type ErrorRequestHandler, type Router } from 'express'
import { LaunchFailure } from './failure'

/** Serves the build in `dir`. */
export function serveFiles(dir: string): Router {
  if (!existsSync(dir)) {
    throw new LaunchFailure(`There is no build in ${dir}. Run "npm run build" first.`)
  }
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
