<script setup lang="ts">
import AppNotice from '../../ui/AppNotice.vue'
</script>

<template>
  <AppNotice tone="error">
    The host sent something that this screen cannot read, so it may be behind. Your seat is kept. If
    this stays, update Parlour here and on the host’s device.
  </AppNotice>
</template>
