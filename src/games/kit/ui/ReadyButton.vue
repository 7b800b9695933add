<script setup lang="ts">
import AppButton from '../../../ui/AppButton.vue'
</script>

<template>
  <AppButton variant="primary">I'm ready</AppButton>
</template>
