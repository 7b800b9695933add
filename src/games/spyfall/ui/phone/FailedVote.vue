<script setup lang="ts">
import { X } from '@lucide/vue'
import { ref } from 'vue'
import { t } from '../../../../language/t'
import IconButton from '../../../../ui/IconButton.vue'
import { useFreshTally } from '../clock'
import type { Play } from '../play'
import TallyBars from '../TallyBars.vue'

const { play } = defineProps<{ play: Play }>()
const tally = useFreshTally(play)
const dismissed = ref(0)
</script>

<template>
  <section v-if="tally && tally.vote !== dismissed" class="failed">
    <header>
      <h3>{{ t('spyfall-no-majority') }}</h3>
      <IconButton :icon="X" :label="t('spyfall-hide-count')" @click="dismissed = tally.vote" />
    </header>
    <TallyBars :play :tally />
  </section>
</template>

<style scoped>
.failed {
  padding: 0 var(--space-3) var(--space-2);
  border-radius: var(--radius-m);
  background: var(--surface);
  font-size: var(--text-s);
}
header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin-inline-end: calc(-1 * var(--space-3));
}
h3 {
  margin: 0;
  font-size: var(--text-m);
}
</style>
