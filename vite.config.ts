import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vite'
import { sizeBudgets } from './build/budgets.ts'
import { contentSecurityPolicy } from './build/csp.ts'
import { devBroker } from './build/devBroker.ts'
import { installedApp } from './build/pwa.ts'
import { words } from './build/words.ts'

export default defineConfig({
  base: './',
  plugins: [
    vue({ features: { optionsAPI: false } }),
    words(),
    devBroker(),
    contentSecurityPolicy(),
    installedApp(),
    sizeBudgets(),
  ],
  // A font inlined as a data URL would break the Content-Security-Policy.
  build: { assetsInlineLimit: 0 },
  worker: { format: 'es' },
})
