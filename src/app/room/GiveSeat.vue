<script setup lang="ts">
import { ArrowRightLeft } from '@lucide/vue'
import { ref } from 'vue'
import type { Player } from '../../engine/player'
import type { SeatOffer } from '../../engine/roomView'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import { confirm } from '../../ui/confirm'

defineProps<{ player: Player; offers: readonly SeatOffer[] }>()
const emit = defineEmits<{ pick: [offer: SeatOffer] }>()

const choosing = ref(false)

async function pick(offer: SeatOffer): Promise<void> {
  const { seatName: seat, toName: name, dealAgain } = offer
  const body = t('people-hand-body', { seat })
  const agreed = await confirm({
    title: t('people-hand-title', { seat, name }),
    body: dealAgain ? `${body} ${t('people-hand-secrets')}` : body,
    action: t(dealAgain ? 'people-hand-and-deal' : 'people-hand'),
  })
  if (agreed) emit('pick', offer)
}
</script>

<template>
  <div class="give-seat">
    <AppButton
      size="small"
      :icon="ArrowRightLeft"
      :aria-expanded="choosing"
      @click="choosing = !choosing"
    >
      {{ t('people-hand-seat') }}
    </AppButton>
    <template v-if="choosing">
      <p class="muted">
        {{ t('people-hand-hint', { seat: player.name }) }}
      </p>
      <div class="takers">
        <AppButton v-for="offer in offers" :key="offer.to" size="small" @click="pick(offer)">
          {{ t('people-hand-to', { name: offer.toName }) }}
        </AppButton>
      </div>
    </template>
  </div>
</template>

<style scoped>
.give-seat {
  display: grid;
  justify-items: start;
  gap: var(--space-2);
  padding-bottom: var(--space-2);
}

p {
  font-size: var(--text-s);
}

.takers {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
}
</style>
