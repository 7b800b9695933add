<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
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
    <h2>{{ t('spyfall-scan-this', { name: play.name(play.match.seat ?? '') }) }}</h2>
    <QrCode
      class="qr"
      :text="link"
      :label="t('spyfall-qr')"
      data-testid="card-link"
      :data-link="link"
    />
    <p class="muted">
      {{ t('spyfall-scan-hint', { count: DECK_ROUNDS }) }}
    </p>
    <AppButton variant="primary" size="large" block @click="play.send({ type: 'tookCode' })">
      {{ t('button-next') }}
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
