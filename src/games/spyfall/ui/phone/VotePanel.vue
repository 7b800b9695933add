<script setup lang="ts">
import { CircleCheck } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { SeatId } from '../../../../engine/player'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import WaitingFor from '../../../kit/ui/WaitingFor.vue'
import { awaitedPlayers } from '../../rules/state'
import { othersOf, type Play } from '../play'
import PlayerChoices from '../PlayerChoices.vue'

/** The slot takes buttons that share the last row. */
const { play } = defineProps<{ play: Play }>()

// A vote takes two taps, since it can open under a finger that was aiming at something else.
const picked = ref<SeatId | null>(null)
const others = computed(() => othersOf(play))
const suspect = computed(() => others.value.find((seat) => seat === picked.value))
const waiting = computed(() => awaitedPlayers(play.view))
const voted = computed(() => !waiting.value.some((seat) => seat === play.match.seat))

function vote(choice: SeatId | null): void {
  play.send({ type: 'vote', vote: play.view.votes, for: choice })
}
</script>

<template>
  <div v-if="voted" class="cast">
    <CircleCheck :size="44" aria-hidden="true" />
    <p class="display" data-testid="ballot">
      {{
        play.view.ballot
          ? t('spyfall-you-voted', { name: play.name(play.view.ballot) })
          : t('spyfall-you-abstained')
      }}
    </p>
    <WaitingFor :match="play.match" :seats="waiting" />
  </div>
  <template v-else>
    <div class="suspects">
      <PlayerChoices
        :play
        :legend="t('spyfall-who-guess')"
        :seats="others"
        :pressed="suspect ? [suspect] : []"
        large
        @tap="picked = $event"
      />
    </div>
  </template>
  <div class="decide button-row">
    <slot />
    <template v-if="!voted">
      <AppButton @click="vote(null)">{{ t('spyfall-abstain') }}</AppButton>
      <AppButton
        variant="primary"
        :why="suspect ? undefined : t('spyfall-pick-player')"
        @click="suspect && vote(suspect)"
      >
        {{ t('spyfall-cast') }}
      </AppButton>
    </template>
  </div>
</template>

<style scoped src="../buttonRow.css"></style>
<style scoped>
.cast {
  display: grid;
  justify-items: center;
  gap: var(--space-2);
  margin-block: auto;
  text-align: center;
}
.cast > svg {
  color: var(--good);
}
p {
  margin: 0;
  font-size: var(--text-xl);
  overflow-wrap: anywhere;
}
.suspects {
  flex: 1 0 auto;
}
.decide {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
}
.decide > :deep(:not(dialog)) {
  flex: 1 1 auto;
}
</style>
