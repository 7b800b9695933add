<script setup lang="ts">
import { DoorOpen } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../../language/t'
import type { Ending } from '../../session/session'
import AppButton from '../../ui/AppButton.vue'
import PaperCard from '../../ui/PaperCard.vue'
import { farewellWords } from './farewells'

const props = defineProps<{ reason: Ending }>()
defineEmits<{ done: [] }>()

const words = computed(() => farewellWords(props.reason))
</script>

<template>
  <main class="farewell">
    <PaperCard class="card">
      <DoorOpen :size="48" :stroke-width="1.5" aria-hidden="true" />
      <h1>{{ words.title }}</h1>
      <p role="alert">{{ words.text }}</p>
    </PaperCard>
    <AppButton variant="primary" size="large" block @click="$emit('done')">{{
      t('button-go-home')
    }}</AppButton>
  </main>
</template>

<style scoped>
.farewell {
  display: grid;
  align-content: center;
  gap: var(--space-5);
  max-width: 28rem;
  min-height: var(--screen-height);
  margin-inline: auto;
  padding: var(--space-4);
}

.card {
  display: grid;
  justify-items: center;
  gap: var(--space-3);
  padding-block: var(--space-6);
  text-align: center;
}

h1 {
  font-size: var(--text-xl);
}
</style>
