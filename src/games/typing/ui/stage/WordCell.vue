<script setup lang="ts">
import { computed, shallowRef, watchSyncEffect } from 'vue'
import { writeText } from '../../../../ui/writeText'
import { widthOf, type Cell } from './cells'

const { cell } = defineProps<{ cell: Cell }>()
const isFree = computed(() => widthOf(cell) === undefined)
const word = shallowRef<HTMLElement | null>(null)

// One letter can light a dozen words, so their texts are written straight into the page.
watchSyncEffect(() => {
  const { text, typed, slip, current, done } = cell
  const box = word.value
  if (!box) return
  const [start, rest] = [box.firstElementChild, box.lastElementChild]
  writeText(start, typed)
  // A word with no set width keeps its text, unseen, so that its gap is as wide as it was.
  writeText(rest, done && !isFree.value ? '' : text.slice(typed.length))
  start?.classList.toggle('right', typed !== '')
  box.classList.toggle('lit', typed !== '')
  box.classList.toggle('current', current)
  box.classList.toggle('gap', done)
  box.ariaCurrent = current ? 'true' : null
  if (slip) rest?.setAttribute('data-slip', slip.slice(0, Math.max(1, text.length - typed.length)))
  else rest?.removeAttribute('data-slip')
  if (done) delete box.dataset.testid
  else box.dataset.testid ??= 'word'
})
</script>

<template>
  <span ref="word" class="word" :data-free="isFree || undefined" :style="widthOf(cell)"
    ><span /><span
  /></span>
</template>

<style scoped src="./word.css"></style>
