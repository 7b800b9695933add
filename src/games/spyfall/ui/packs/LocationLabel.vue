<script setup lang="ts">
import { MapPin } from '@lucide/vue'
import type { Location } from '../../packs/pack'
import './packs.css'

defineProps<{ location: Location; roles: 'all' | 'clipped' | 'hidden' }>()
</script>

<template>
  <span class="location-icon" aria-hidden="true">
    <template v-if="location.icon">{{ location.icon }}</template>
    <MapPin v-else class="muted" :size="20" />
  </span>
  <span class="pack-words">
    <span class="pack-name">{{ location.name }}</span>
    <span v-if="roles !== 'hidden'" class="pack-detail" :class="`is-${roles}`">
      {{ location.roles.join(' · ') || 'No roles' }}
    </span>
  </span>
</template>

<style scoped>
.location-icon {
  display: grid;
  flex: none;
  place-items: center;
  width: 2rem;
  font-size: var(--text-xl);
  line-height: 1;
}
</style>
