<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { useToastsBelow } from '../../ui/toastsBelow'
import { useVisibleArea } from './visibleArea'

const area = useVisibleArea()
useToastsBelow(useTemplateRef('header'))
</script>

<template>
  <div class="play-frame" :style="area">
    <header ref="header">
      <div class="bar"><slot name="bar" /></div>
      <slot name="banners" />
    </header>
    <main><slot /></main>
  </div>
</template>

<style scoped>
.play-frame {
  position: fixed;
  inset: 0 0 auto;
  height: var(--screen-height);
  display: flex;
  flex-direction: column;
  padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
    env(safe-area-inset-left);
  background: var(--bg);
}

.bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--space-1);
  min-height: 48px;
  padding: 0 var(--space-2);
  border-bottom: 1px solid var(--line);
}

main {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
</style>
