import { createRouter, createWebHashHistory, type RouteRecordRaw } from 'vue-router'
import HomeScreen from './home/HomeScreen.vue'
import { manifests } from '../games/manifests'

declare module 'vue-router' {
  interface RouteMeta {
    /** It can be opened from a room, with the seat kept. */
    besideRoom?: boolean
    /** As in `GamePage`. */
    scanned?: boolean
  }
}

const meta = { besideRoom: true }

const HostScreen = () => import('./hosting/HostScreen.vue')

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
  { path: '/join/:code?', component: () => import('./join/JoinScreen.vue'), props: true },
  { path: '/room', component: () => import('./room/RoomScreen.vue') },
  { path: '/solo/:game?', component: () => import('./solo/SoloScreen.vue'), props: true },
  { path: '/demo/:game?/:mode?', component: () => import('./demo/DemoScreen.vue'), props: true },
  { path: '/help/:game', component: () => import('./help/HelpScreen.vue'), props: true },
  { path: '/records', component: () => import('./records/RecordsScreen.vue'), meta },
  { path: '/settings', component: () => import('./settings/SettingsScreen.vue'), meta },
  { path: '/self-test', component: () => import('./selfTest/SelfTestScreen.vue'), meta },
  ...gamePages,
  { path: '/:unknown(.*)*', redirect: '/' },
]

/** Hash routes work from any static host and any sub-path. */
export const router = createRouter({
  history: createWebHashHistory(),
  routes,
  scrollBehavior: (to, from, saved) => saved ?? (to.path === from.path ? false : { top: 0 }),
})
