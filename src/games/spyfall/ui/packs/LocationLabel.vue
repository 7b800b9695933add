<script setup lang="ts">
import { MapPin } from '@lucide/vue'
import { isolate, t } from '../../../../language/t'
import '../../../kit/ui/shelf/shelf.css'
import type { Location } from '../../packs/pack'

defineProps<{ location: Location; roles: 'all' | 'clipped' | 'hidden' }>()
</script>

<template>
  <span class="location-icon" aria-hidden="true">
    <template v-if="location.icon">{{ location.icon }}</template>
    <MapPin v-else class="muted" :size="20" />
  </span>
  <span class="shelf-words">
    <span class="shelf-name"
      ><bdi>{{ location.name }}</bdi></span
    >
    <span v-if="roles !== 'hidden'" class="shelf-detail" :class="`is-${roles}`">
      {{ location.roles.map(isolate).join(' · ') || t('spyfall-label-no-roles') }}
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
