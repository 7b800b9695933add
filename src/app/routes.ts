import { createRouter, createWebHashHistory, type RouteRecordRaw } from 'vue-router'
import HomeScreen from './home/HomeScreen.vue'
import { manifests } from './manifests'

const gamePages = manifests
  .flatMap((manifest) => manifest.pages ?? [])
  .map((page): RouteRecordRaw => ({ path: page.path, component: page.load, props: true }))

const routes: RouteRecordRaw[] = [
  { path: '/', component: HomeScreen },
  ...gamePages,
  { path: '/:unknown(.*)*', redirect: '/' },
]

/** Hash routes work from any static host and any sub-path. */
export const router = createRouter({ history: createWebHashHistory(), routes })
