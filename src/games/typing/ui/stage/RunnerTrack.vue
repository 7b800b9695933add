<script setup lang="ts">
/** `share` is how far along a runner is, from 0 to 1. */
defineProps<{ runners: readonly { key: string; share: number; colour: string; mine: boolean }[] }>()
</script>

<template>
  <div class="strip">
    <slot name="before" />
    <span class="track" aria-hidden="true">
      <span
        v-for="{ key, share, colour, mine } in runners"
        :key
        class="runner"
        :class="{ mine }"
        :style="{
          transform: `translateX(calc(${share * 100}% * var(--flow)))`,
          '--colour': colour,
        }"
      />
    </span>
    <slot />
  </div>
</template>

<style scoped>
.strip {
  display: flex;
  flex: none;
  align-items: center;
  gap: var(--space-3);
  font-size: var(--text-s);
  line-height: 1.2;
}
.track {
  position: relative;
  flex: 1;
  height: 1rem;
  overflow: hidden;
  background: linear-gradient(var(--line), var(--line)) center / 100% 2px no-repeat;
}
.runner {
  position: absolute;
  inset-block: 0;
  inset-inline: 0 1rem;
  transition: transform var(--motion-long) ease-out;
}
.runner::before {
  content: '';
  position: absolute;
  box-sizing: border-box;
  width: 1rem;
  height: 1rem;
  border-radius: 50%;
  background: var(--colour);
  transform: scale(0.65);
}
.mine {
  z-index: 1;
}
.mine::before {
  border: 2px solid var(--text);
  transform: none;
}
</style>
