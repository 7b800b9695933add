import type { Component } from 'vue'
import { createRouter, createWebHashHistory, type RouteRecordRaw } from 'vue-router'
import HomeScreen from './home/HomeScreen.vue'
import { manifests } from '../games/manifests'
import { withMessages } from '../language/load'

declare module 'vue-router' {
  interface RouteMeta {
    /** It can be opened from a room, with the seat kept. */
    besideRoom?: boolean
    /** As in `GamePage`. */
    scanned?: boolean
  }
}

const meta = { besideRoom: true }

const screen = (load: () => Promise<{ default: Component }>) => () => withMessages(['app'], load())

const HostScreen = screen(() => import('./hosting/HostScreen.vue'))

const gamePages = manifests
  .flatMap((manifest) => manifest.pages ?? [])
  .map((page): RouteRecordRaw => ({
    path: page.path,
    component: page.load,
    props: true,
    meta: { ...meta, scanned: page.scanned },
  }))

const routes: RouteRecordRaw[] = [
  { path: '/', component: HomeScreen },
  { path: '/host/:game?', component: HostScreen, props: true },
  { path: '/one-phone', component: HostScreen, props: { game: 'spyfall', onePhone: true } },
  { path: '/join/:code?', component: screen(() => import('./join/JoinScreen.vue')), props: true },
  { path: '/room', component: screen(() => import('./room/RoomScreen.vue')) },
  { path: '/solo/:game?', component: screen(() => import('./solo/SoloScreen.vue')), props: true },
  {
    path: '/demo/:game?/:mode?',
    component: screen(() => import('./demo/DemoScreen.vue')),
    props: true,
  },
  { path: '/help/:game', component: screen(() => import('./help/HelpScreen.vue')), props: true },
  { path: '/records', component: screen(() => import('./records/RecordsScreen.vue')), meta },
  { path: '/settings', component: screen(() => import('./settings/SettingsScreen.vue')), meta },
  { path: '/self-test', component: screen(() => import('./selfTest/SelfTestScreen.vue')), meta },
  ...gamePages,
  { path: '/:unknown(.*)*', redirect: '/' },
]

/** Hash routes work from any static host and any sub-path. */
export const router = createRouter({
  history: createWebHashHistory(),
  routes,
  scrollBehavior: (to, from, saved) => saved ?? (to.path === from.path ? false : { top: 0 }),
})
