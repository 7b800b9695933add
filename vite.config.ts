import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vite'
import { sizeBudgets } from './build/budgets.ts'
import { checkedConfig } from './build/checkedConfig.ts'
import { chunks } from './build/chunks.ts'
import { contentSecurityPolicy } from './build/csp.ts'
import { devBroker } from './build/devBroker.ts'
import { displayFont } from './build/font.ts'
import { messages } from './build/messages/plugin.ts'
import { oldestBrowsers } from './build/oldest/plugin.ts'
import { installedApp } from './build/pwa.ts'
import { sharedWorkers } from './build/sharedWorkers.ts'
import { componentId, trimmed } from './build/trim.ts'
import { words } from './build/words.ts'

export default defineConfig({
  base: './',
  plugins: [
    vue({ features: { optionsAPI: false, componentIdGenerator: componentId } }),
    messages(),
    words(),
    sharedWorkers(),
    chunks(),
    trimmed(),
    displayFont(),
    devBroker(),
    checkedConfig(),
    contentSecurityPolicy(),
    installedApp(),
    oldestBrowsers(),
    sizeBudgets(),
  ],
  build: {
    // A font inlined as a data URL would break the Content-Security-Policy.
    assetsInlineLimit: 0,
    license: { fileName: 'licences.txt' },
  },
  worker: { format: 'es' },
})
