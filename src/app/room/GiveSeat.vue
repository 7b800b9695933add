<script setup lang="ts">
import { ArrowRightLeft } from '@lucide/vue'
import { ref } from 'vue'
import type { Player, SeatId } from '../../engine/player'
import type { Spectator } from '../../engine/roomView'
import AppButton from '../../ui/AppButton.vue'
import { confirm } from '../../ui/confirm'

const props = defineProps<{ player: Player; takers: readonly (Player | Spectator)[] }>()
const emit = defineEmits<{ pick: [to: SeatId] }>()

const choosing = ref(false)

async function pick(taker: Player | Spectator): Promise<void> {
  const { name } = props.player
  const agreed = await confirm({
    title: `Hand ${name}’s seat to ${taker.name}?`,
    body: `That device gives up its own place and plays on as ${name}, with their secrets and points. The old device cannot come back to the seat.`,
    action: 'Hand over',
  })
  if (agreed) emit('pick', taker.id)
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
        Let {{ player.name }} join on another device under any name, then pick that name here.
      </p>
      <div class="takers">
        <AppButton v-for="taker in takers" :key="taker.id" size="small" @click="pick(taker)">
          To {{ taker.name }}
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
