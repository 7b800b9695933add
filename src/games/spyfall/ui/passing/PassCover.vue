<script setup lang="ts">
import { computed } from 'vue'
import type { SeatId } from '../../../../engine/player'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import PlayerToken from '../../../../ui/PlayerToken.vue'
import SendCards from '../codes/SendCards.vue'
import SteeringBar from '../SteeringBar.vue'
import PhaseBanner from '../PhaseBanner.vue'
import { circleAt, usePlay, type SpyfallMatch } from '../play'
import RoundClock from '../RoundClock.vue'

/** `queue` is everyone on this device whom the reveal or the vote still waits for. */
const { match, seat, queue } = defineProps<{
  match: SpyfallMatch
  seat: SeatId
  queue: readonly SeatId[]
}>()
defineEmits<{ take: []; invite: [seat: SeatId | null] }>()

const play = usePlay(match, circleAt(match.view.value, seat))
const player = computed(() => play.match.player(seat))
const after = computed(() => queue[(queue.indexOf(seat) + 1) % queue.length])
</script>

<template>
  <div class="cover">
    <RoundClock class="time" :play />
    <PhaseBanner v-if="play.view.phase.is !== 'questions'" :play />
    <!-- Up here, out of the way of a double tap on the button that brought this cover up. -->
    <SteeringBar :play />
    <SendCards :play />
    <div class="pass" data-testid="pass">
      <PlayerToken class="token" :number="player.number" />
      <h2 class="display">{{ t('spyfall-pass-to', { name: player.name }) }}</h2>
      <p>{{ t('spyfall-look-away') }}</p>
      <AppButton variant="primary" size="large" @click="$emit('take')">
        {{ t('spyfall-i-am', { name: player.name }) }}
      </AppButton>
    </div>
    <AppButton v-if="!queue.includes(seat)" variant="quiet" @click="$emit('invite', null)">{{
      t('button-cancel')
    }}</AppButton>
    <AppButton v-else-if="after && after !== seat" variant="quiet" @click="$emit('invite', after)">
      {{ t('spyfall-pass-later') }}
    </AppButton>
  </div>
</template>

<style scoped>
.cover {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  gap: var(--space-2);
  width: 100%;
  max-width: 36rem;
  margin-inline: auto;
  padding: var(--space-1) var(--space-2) var(--space-2);
}
.time {
  align-self: center;
  font-size: clamp(1.75rem, 7cqh * var(--grow), 5rem);
}
.pass {
  display: grid;
  flex: 1;
  place-content: center;
  justify-items: center;
  gap: clamp(var(--space-2), 2cqh, var(--space-4));
  padding: var(--space-4);
  border-radius: var(--radius-l);
  outline: 1px solid;
  outline-offset: -8px;
  background: var(--accent);
  color: var(--on-accent);
  text-align: center;
  overflow-wrap: anywhere;
}
:root[data-large] .pass {
  order: -1;
}
.token {
  font-size: clamp(1.1rem, 4cqh * var(--grow), 2.5rem);
}
h2,
p {
  margin: 0;
}
h2 {
  font-size: clamp(1.5rem, 5cqh * var(--grow), 2.75rem);
  line-height: 1.1;
}
</style>
