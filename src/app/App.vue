<script setup lang="ts">
import { nextTick, ref } from 'vue'
import { RouterView, START_LOCATION, useRouter } from 'vue-router'
import UiLayer from '../ui/UiLayer.vue'
import FaultScreen from './faults/FaultScreen.vue'
import FaultBoundary from './faults/FaultBoundary.vue'
import { followLanguage } from './language/follow'
import { useSettings } from './settings/store'

const router = useRouter()
/** The route whose code did not load. */
const unloaded = ref<string | null>(null)

router.onError((_, to) => (unloaded.value = to.fullPath))
router.afterEach((to, from, failure) => {
  if (failure) return
  unloaded.value = null
  if (from !== START_LOCATION && to.matched[0] !== from.matched[0]) void nextTick(focusHeading)
})

/** Tells a screen reader where it is, unless the new screen has put the focus somewhere itself. */
function focusHeading(): void {
  if (document.activeElement !== document.body) return
  document.querySelector<HTMLElement>('h1[tabindex]')?.focus({ preventScroll: true })
}

followLanguage()
useSettings()
</script>

<template>
  <FaultScreen
    v-if="unloaded"
    cause="load"
    @retry="router.push(unloaded)"
    @back="unloaded = null"
  />
  <RouterView v-else v-slot="{ Component, route }">
    <FaultBoundary :key="route.matched[0]?.path" whole-page>
      <component :is="Component" />
    </FaultBoundary>
  </RouterView>
  <UiLayer />
</template>
