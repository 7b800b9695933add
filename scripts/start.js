import { pathToFileURL } from 'node:url'
import { ensureBuild, ensurePackages, LAUNCHER } from './setup.js'

ensurePackages()
ensureBuild()
await import(pathToFileURL(LAUNCHER).href)
