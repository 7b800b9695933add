<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { sizeText } from '../../../kit/ui/shelf/material'
import '../../../kit/ui/shelf/shelf.css'
import type { Pack } from '../../packs/pack'
import { PACKS } from './library'

const FANNED_CARDS = 3

const props = defineProps<{ id: string; pack: Pack }>()

/** The last locations, since Expanded begins as Classic does. */
const faces = computed(() =>
  props.pack.locations.slice(-FANNED_CARDS).map(({ icon, name }) => icon ?? [...name][0]),
)
</script>

<template>
  <RouterLink class="shelf-row" :to="`/packs/${id}`">
    <span class="fan" aria-hidden="true">
      <span v-for="card in FANNED_CARDS" :key="card" class="display">{{ faces[card - 1] }}</span>
    </span>
    <span class="shelf-words">
      <span class="display pack-title"
        ><bdi>{{ pack.name }}</bdi></span
      >
      <span class="shelf-detail">{{ sizeText(PACKS, pack) }}</span>
    </span>
    <ChevronRight class="muted" aria-hidden="true" />
  </RouterLink>
</template>

<style scoped>
.shelf-row {
  padding-block: var(--space-3);
}

.pack-title {
  font-size: var(--text-l);
}

.fan {
  display: flex;
  flex: none;
  padding-inline: var(--space-1);
}

.fan > span {
  display: grid;
  place-items: center;
  width: 30px;
  height: 42px;
  overflow: hidden;
  border-radius: 5px;
  background: var(--paper);
  box-shadow: 0 0 0 1px var(--line-strong);
  color: var(--ink);
  font-size: 16px;
}

.fan > :first-child {
  margin-inline-end: -6px;
  rotate: calc(-9deg * var(--flow));
  translate: 0 2px;
}

.fan > :last-child {
  margin-inline-start: -6px;
  rotate: calc(9deg * var(--flow));
  translate: 0 2px;
}
</style>
