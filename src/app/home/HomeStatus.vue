<script setup lang="ts">
import InstallOffer from '../pwa/InstallOffer.vue'
import OfflineReady from '../pwa/OfflineReady.vue'
</script>

<template>
  <OfflineReady />
  <div class="install"><InstallOffer /></div>
</template>
