<script setup lang="ts">
import { computed, shallowRef, watchSyncEffect } from 'vue'
import { writeText } from '../../../ui/writeText'
import { turnHolder } from '../rules/state'
import type { Play } from './play'
import { spokenTurnLines, turnLines } from './words'

/** `own` speaks to the seat's player as "you". A screen that several people look at does not. */
const { play, own } = defineProps<{ play: Play; own?: boolean }>()

const me = own ? play.match.seat : null
const linesOf = play.view.options.questions === 'typed' ? turnLines : spokenTurnLines
const shown = computed(() => play.view.turn !== null)
const banner = shallowRef<HTMLElement | null>(null)

// Every screen shows each turn, so it is written straight into the page. A new language reruns this too.
watchSyncEffect(() => {
  const { turn } = play.view
  const box = banner.value
  if (!turn || !box) return
  const { headline, detail } = linesOf(turn, me, play.name)
  writeText(box.firstElementChild, headline)
  writeText(box.lastElementChild, detail)
  box.classList.toggle('mine', turnHolder(turn) === me)
})
</script>

<template>
  <!-- A flex item is laid out with its neighbours, however it is contained. Its child is not. -->
  <div v-if="shown">
    <div ref="banner" class="banner" data-testid="turn">
      <h2 />
      <p />
    </div>
  </div>
</template>

<style scoped src="./banner.css"></style>
<style scoped>
/* On a layer of its own, a turn redraws no more pixels than these. */
.banner {
  will-change: transform;
}
</style>
