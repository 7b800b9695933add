<script setup lang="ts">
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import { language } from '../language/t'

/**
 * Shrinks the text in it from the size that it inherits until all of it shows, and breaks a name
 * only where that would take it under `breakRem`. Size its content in em. `of` is what it shows.
 * A line marked `data-narrows` is drawn narrower before the rest is made smaller for it.
 */
const { of, breakRem = 1.25 } = defineProps<{ of: unknown; breakRem?: number }>()

const LEAST_REM = 0.75
const NARROWEST = 0.6
const STEPS = 7

const box = useTemplateRef('box')
const content = useTemplateRef('content')

function fit(): void {
  const [outer, inner] = [box.value, content.value]
  if (!outer || !inner) return
  const sizeOf = (element: Element): number => parseFloat(getComputedStyle(element).fontSize)
  const [most, rem] = [sizeOf(outer), sizeOf(document.documentElement)]
  const parts = [inner, ...inner.querySelectorAll('bdi')]
  const lines = [...inner.querySelectorAll<HTMLElement>('[data-narrows]')]
  const shareOf = (line: HTMLElement): number =>
    Math.min(1, (line.parentElement?.clientWidth ?? 0) / line.offsetWidth)
  const fitsAt = (px: number): boolean => {
    inner.style.fontSize = `${px}px`
    const isWhole = parts.every((part) => part.scrollWidth <= part.clientWidth + 1)
    const isLegible = lines.every((line) => shareOf(line) >= NARROWEST)
    return isWhole && isLegible && inner.offsetHeight <= outer.clientHeight
  }
  let [low, high] = [Math.min(most, breakRem * rem), most]
  inner.style.overflowWrap = 'normal'
  if (!fitsAt(low)) {
    inner.style.overflowWrap = 'anywhere'
    ;[low, high] = [Math.min(low, LEAST_REM * rem), low]
  }
  if (fitsAt(high)) low = high
  for (let step = 0; step < STEPS && low < high; step++) {
    const middle = (low + high) / 2
    if (fitsAt(middle)) low = middle
    else high = middle
  }
  fitsAt(low)
  for (const line of lines) line.style.scale = `${shareOf(line)} 1`
}

let frame = 0
// A box that takes its height from its content would otherwise be resized from inside the observer.
const observer = new ResizeObserver(() => {
  cancelAnimationFrame(frame)
  frame = requestAnimationFrame(fit)
})

onMounted(() => {
  fit()
  if (box.value) observer.observe(box.value)
  void document.fonts?.ready.then(fit)
})
watch([() => of, language], fit, { flush: 'post' })
onBeforeUnmount(() => {
  observer.disconnect()
  cancelAnimationFrame(frame)
})
</script>

<template>
  <div ref="box" class="fit-box">
    <div ref="content"><slot /></div>
  </div>
</template>

<style>
:where(.fit-box) {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  min-width: 0;
  min-height: 0;
}

:where(.fit-box [data-narrows]) {
  float: left;
  white-space: nowrap;
  transform-origin: left;
}

:where([dir='rtl'] .fit-box [data-narrows]) {
  float: right;
  transform-origin: right;
}
</style>
