<script setup lang="ts">
import ReopenOffer from '../hosting/ReopenOffer.vue'
import RejoinOffer from '../join/RejoinOffer.vue'
import UpdateOffer from '../pwa/UpdateOffer.vue'
</script>

<template>
  <UpdateOffer />
  <ReopenOffer />
  <div class="rejoin"><RejoinOffer /></div>
</template>
