<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { manifests } from '../../games/manifests'
import ReopenOffer from '../hosting/ReopenOffer.vue'
import RejoinOffer from '../join/RejoinOffer.vue'
import UpdateOffer from '../pwa/UpdateOffer.vue'

const offers = manifests.flatMap(({ offer }) => (offer ? defineAsyncComponent(offer) : []))
</script>

<template>
  <UpdateOffer />
  <ReopenOffer />
  <div class="rejoin"><RejoinOffer /></div>
  <component :is="offer" v-for="(offer, index) in offers" :key="index" />
</template>
