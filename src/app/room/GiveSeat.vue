<script setup lang="ts">
import { ArrowRightLeft } from '@lucide/vue'
import { ref } from 'vue'
import type { Player } from '../../engine/player'
import type { SeatOffer } from '../../engine/roomView'
import AppButton from '../../ui/AppButton.vue'
import { confirm } from '../../ui/confirm'

defineProps<{ player: Player; offers: readonly SeatOffer[] }>()
const emit = defineEmits<{ pick: [offer: SeatOffer] }>()

const choosing = ref(false)

async function pick(offer: SeatOffer): Promise<void> {
  const { seatName, toName, dealAgain } = offer
  const secrets = dealAgain ? ' Both were dealt a secret, so this round is dealt again.' : ''
  const agreed = await confirm({
    title: `Hand ${seatName}’s seat to ${toName}?`,
    body: `That device plays on as ${seatName}, with the points of both, and the old one cannot come back.${secrets}`,
    action: dealAgain ? 'Hand over and deal again' : 'Hand over',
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
      Hand over this seat
    </AppButton>
    <template v-if="choosing">
      <p class="muted">
        Let {{ player.name }} join on another device, under any name. That name then shows here.
      </p>
      <div class="takers">
        <AppButton v-for="offer in offers" :key="offer.to" size="small" @click="pick(offer)">
          To {{ offer.toName }}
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
