<script setup lang="ts">
import { Flag } from '@lucide/vue'
import { computed } from 'vue'
import AppButton from '../../../../ui/AppButton.vue'
import { plural } from '../../../../ui/format'
import { MODES } from '../../rules/modes/list'
import type { ReadyView } from '../../rules/shapes'
import { MAX_BASES } from '../../rules/tuning'
import type { JoustMatch } from '../match'

const { view } = defineProps<{ match: JoustMatch; view: ReadyView }>()

const live = computed(() => view.bases?.filter(Boolean).length ?? 0)
const words = computed(() => {
  if (view.base !== null) return `This is base ${view.base + 1}. Lay it where players can reach it.`
  if (live.value > 0) return `${plural(live.value, 'base')} so far.`
  return MODES[view.mode].atBase ? 'There is no base yet.' : 'With a base, more modes can be drawn.'
})
</script>

<template>
  <div v-if="view.bases" class="base-offer">
    <p>{{ words }}</p>
    <AppButton
      v-if="view.base !== null || live < MAX_BASES"
      size="small"
      :icon="Flag"
      :variant="view.base === null ? undefined : 'quiet'"
      @click="match.send({ type: 'beBase', round: view.round, on: view.base === null })"
    >
      {{
        view.base !== null
          ? 'Stop being a base'
          : match.seat === null
            ? 'Use this screen as a base'
            : 'Lend this phone as a base'
      }}
    </AppButton>
  </div>
</template>

<style scoped>
.base-offer {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--space-2) var(--space-4);
  text-align: center;
}
</style>
