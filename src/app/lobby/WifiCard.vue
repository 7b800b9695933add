<script setup lang="ts">
import PaperCard from '../../ui/PaperCard.vue'
import QrCode from '../../ui/QrCode.vue'
import { wifiText, type Wifi } from './wifi'

defineProps<{ wifi: Wifi }>()
</script>

<template>
  <PaperCard class="wifi">
    <QrCode :text="wifiText(wifi)" label="QR code of the Wi-Fi" />
    <p>
      Wi-Fi first:
      <b
        ><bdi>{{ wifi.name }}</bdi></b
      >
    </p>
  </PaperCard>
</template>

<style scoped>
.wifi {
  display: grid;
  align-content: center;
  justify-self: center;
  width: max(9rem, 21vh);
  padding: var(--space-3);
  font-size: max(var(--text-s), 1.8vh);
  line-height: 1.2;
  text-align: center;
  overflow-wrap: anywhere;
}
</style>
