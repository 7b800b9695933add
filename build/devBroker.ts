import { Server } from 'node:http'
import type { Plugin } from 'vite'

/** Gives `npm run dev` the launcher's broker, so that development needs no internet. */
export function devBroker(): Plugin {
  return {
    name: 'parlour:dev-broker',
    async configureServer({ httpServer, middlewares }) {
      if (!(httpServer instanceof Server)) return
      const { attachBroker } = await import('../src/launcher/broker.ts')
      middlewares.use(attachBroker(httpServer))
    },
  }
}
