<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { plural } from '../../../../ui/format'
import '../../../kit/ui/shelf/shelf.css'
import type { Pack } from '../../packs/pack'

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
      <span class="display pack-title">{{ pack.name }}</span>
      <span class="shelf-detail">{{ plural(pack.locations.length, 'location') }}</span>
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
  margin-right: -6px;
  rotate: -9deg;
  translate: 0 2px;
}

.fan > :last-child {
  margin-left: -6px;
  rotate: 9deg;
  translate: 0 2px;
}
</style>
