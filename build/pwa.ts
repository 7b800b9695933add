import type { Plugin, PluginOption } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { OUTGOING_CACHE } from '../src/app/pwa/outgoing.ts'

const FELT = '#0f2e24'

/** The manifest, the icons' tags and the service worker. Every address is relative, for sub-paths. */
export function installedApp(): PluginOption {
  return [
    iconTags(),
    VitePWA({
      // src/app/pwa registers the worker, and decides when a new one may take over.
      injectRegister: false,
      registerType: 'prompt',
      includeManifestIcons: false,
      manifest: {
        name: 'Parlour',
        short_name: 'Parlour',
        description: 'Party games for people at one table: Spyfall, Joust and Typing.',
        categories: ['games', 'entertainment'],
        start_url: './',
        scope: './',
        display: 'standalone',
        background_color: FELT,
        theme_color: FELT,
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png', purpose: 'any' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any' },
          { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      workbox: {
        globPatterns: ['**/*'],
        globIgnores: ['config.json', 'manifest.webmanifest'],
        // Messengers add tracking parameters to a shared link.
        ignoreURLParametersMatching: [/.*/],
        // Routes live in the hash, so any other path under this one belongs to someone else.
        navigateFallback: null,
        // Without this, the first visit would not work offline until a reload.
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        runtimeCaching: [
          {
            urlPattern: /\/assets\/[^/]+$/,
            handler: 'CacheFirst',
            options: { cacheName: OUTGOING_CACHE, matchOptions: { ignoreVary: true } },
          },
        ],
      },
    }),
  ]
}

function iconTags(): Plugin {
  return {
    name: 'parlour:icons',
    transformIndexHtml: () =>
      [
        { tag: 'link', attrs: { rel: 'icon', href: 'icon.svg', type: 'image/svg+xml' } },
        { tag: 'link', attrs: { rel: 'apple-touch-icon', href: 'apple-touch-icon.png' } },
        { tag: 'meta', attrs: { name: 'theme-color', content: FELT } },
      ].map((tag) => ({ ...tag, injectTo: 'head' })),
  }
}
