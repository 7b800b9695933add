import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vite'
import { sizeBudgets } from './build/budgets.ts'
import { checkedConfig } from './build/checkedConfig.ts'
import { contentSecurityPolicy } from './build/csp.ts'
import { devBroker } from './build/devBroker.ts'
import { displayFont } from './build/font.ts'
import { oldestBrowsers } from './build/oldest/plugin.ts'
import { installedApp } from './build/pwa.ts'
import { words } from './build/words.ts'

export default defineConfig({
  base: './',
  plugins: [
    vue({ features: { optionsAPI: false } }),
    words(),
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
    rolldownOptions: {
      output: {
        // The precache fetches one file at a time, so small shared modules travel together.
        codeSplitting: {
          groups: [
            { name: 'first', tags: ['$initial'], priority: 1 },
            { name: 'kit', test: /@lucide|src.(ui.(?!QrCode)|device.(sound|share|vibration))/ },
          ],
        },
      },
    },
  },
  worker: { format: 'es' },
})
