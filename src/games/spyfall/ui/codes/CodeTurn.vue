<script setup lang="ts">
import { computed } from 'vue'
import { useAppLink } from '../../../../ui/appLink'
import AppButton from '../../../../ui/AppButton.vue'
import QrCode from '../../../../ui/QrCode.vue'
import { DECK_ROUNDS } from '../../rules/limits'
import type { Play } from '../play'

const { play, code } = defineProps<{ play: Play; code: string }>()

const linkTo = useAppLink()
const link = computed(() => linkTo(`/cards/${code}`))
</script>

<template>
  <div class="turn">
    <h2>{{ play.name(play.match.seat ?? '') }}, scan this</h2>
    <QrCode
      class="qr"
      :text="link"
      label="QR code of your cards"
      data-testid="card-link"
      :data-link="link"
    />
    <p class="muted">
      Use your camera, or Scan under “Join a room”. It holds your cards for
      {{ DECK_ROUNDS }} rounds, and shows only once. With no phone, look under “My card” here.
    </p>
    <AppButton variant="primary" size="large" block @click="play.send({ type: 'tookCode' })">
      Next
    </AppButton>
  </div>
</template>

<style scoped>
.turn {
  display: grid;
  justify-items: center;
  gap: var(--space-2);
  width: min(100%, 36rem);
  margin: auto;
  padding: var(--space-2);
  text-align: center;
  overflow-wrap: anywhere;
}
h2 {
  font-size: var(--text-l);
}
.qr {
  width: min(100%, 62cqh);
}
p {
  font-size: var(--text-xs);
  line-height: 1.25;
}
</style>
