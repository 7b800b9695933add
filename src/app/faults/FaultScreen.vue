<script setup lang="ts">
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import FaultNotice from './FaultNotice.vue'

defineProps<{ cause: 'crash' | 'load' }>()
defineEmits<{ retry: []; back: [] }>()
</script>

<template>
  <main class="fault-screen">
    <h1>{{ t('fault-title') }}</h1>
    <FaultNotice :cause="cause" @retry="$emit('retry')">
      <AppButton variant="quiet" to="/" @click="$emit('back')">{{ t('button-go-home') }}</AppButton>
    </FaultNotice>
  </main>
</template>

<style scoped>
.fault-screen {
  display: grid;
  place-content: center;
  min-height: var(--screen-height);
}

h1 {
  padding-inline: var(--space-4);
}
</style>
