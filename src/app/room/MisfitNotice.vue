<script setup lang="ts">
import AppNotice from '../../ui/AppNotice.vue'
</script>

<template>
  <AppNotice tone="error">
    This screen cannot read the host’s last message. If this lasts, update Parlour on both devices.
  </AppNotice>
</template>
