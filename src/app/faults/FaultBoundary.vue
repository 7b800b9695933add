<script setup lang="ts">
import { onErrorCaptured, ref } from 'vue'
import FaultNotice from './FaultNotice.vue'
import FaultScreen from './FaultScreen.vue'

defineProps<{ wholePage?: boolean }>()

const broken = ref(false)

onErrorCaptured((error) => {
  console.error(error)
  broken.value = true
  return false
})
</script>

<template>
  <component
    :is="wholePage ? FaultScreen : FaultNotice"
    v-if="broken"
    cause="crash"
    @retry="broken = false"
  />
  <slot v-else />
</template>
