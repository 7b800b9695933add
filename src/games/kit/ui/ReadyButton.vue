<script setup lang="ts">
import { t } from '../../../language/t'
import AppButton from '../../../ui/AppButton.vue'
</script>

<template>
  <AppButton variant="primary">{{ t('kit-ready') }}</AppButton>
</template>
