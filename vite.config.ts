import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vite'

export default defineConfig({
  base: './',
  plugins: [vue({ features: { optionsAPI: false } })],
  worker: { format: 'es' },
})
