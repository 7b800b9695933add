<script setup lang="ts">
import { Eye, UserMinus } from '@lucide/vue'
import IconButton from '../../ui/IconButton.vue'
import PlayerToken from '../../ui/PlayerToken.vue'

defineProps<{ name: string; number?: number; notes: string[]; removable: boolean }>()
defineEmits<{ remove: [] }>()
</script>

<template>
  <li class="person" data-testid="person">
    <div class="line">
      <PlayerToken v-if="number" :number="number" />
      <Eye v-else aria-hidden="true" />
      <span class="words">
        <bdi>{{ name }}</bdi>
        <small v-if="notes.length > 0" class="muted">{{ notes.join(' · ') }}</small>
      </span>
      <slot name="tools" />
      <IconButton
        v-if="removable"
        :icon="UserMinus"
        :label="`Remove ${name}`"
        @click="$emit('remove')"
      />
    </div>
    <slot />
  </li>
</template>

<style scoped>
.person {
  padding-block: var(--space-1);
  border-top: 1px solid var(--line);
}

.line {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  min-height: 44px;
}

.words {
  display: grid;
  flex: 1;
  justify-items: start;
  min-width: 0;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

bdi {
  font-weight: 600;
}
</style>
