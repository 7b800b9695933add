<script setup lang="ts">
import { t } from '../../language/t'
import AppSentence from '../../ui/AppSentence.vue'
import PaperCard from '../../ui/PaperCard.vue'
import QrCode from '../../ui/QrCode.vue'
import { wifiText, type Wifi } from './wifi'

defineProps<{ wifi: Wifi }>()
</script>

<template>
  <PaperCard class="wifi">
    <QrCode :text="wifiText(wifi)" :label="t('lobby-wifi-qr')" />
    <p>
      <AppSentence message="lobby-wifi-first">
        <template #name
          ><b dir="auto">{{ wifi.name }}</b></template
        >
      </AppSentence>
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
