<script setup lang="ts">
import { Flag } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import { MODES } from '../../rules/modes/list'
import type { ReadyView } from '../../rules/shapes'
import { MAX_BASES } from '../../rules/tuning'
import type { JoustMatch } from '../match'

const { view } = defineProps<{ match: JoustMatch; view: ReadyView }>()

const live = computed(() => view.bases?.filter(Boolean).length ?? 0)
const words = computed(() => {
  if (view.base !== null) return t('joust-base-this', { number: view.base + 1 })
  if (live.value > 0) return t('joust-bases-so-far', { count: live.value })
  return t(MODES[view.mode].atBase ? 'joust-base-none' : 'joust-base-wanted')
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
          ? t('joust-base-stop')
          : match.seat === null
            ? t('joust-base-screen')
            : t('joust-base-phone')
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
