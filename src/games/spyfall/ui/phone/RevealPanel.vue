<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../../../../language/t'
import { listNames } from '../../../../ui/format'
import PlayerToken from '../../../../ui/PlayerToken.vue'
import ReadyButton from '../../../kit/ui/ReadyButton.vue'
import WaitingFor from '../../../kit/ui/WaitingFor.vue'
import { awaitedPlayers } from '../../rules/state'
import { cardWarnings, rulesInForce, ruleTitle } from '../lobby/houseRules'
import PhaseBanner from '../PhaseBanner.vue'
import { circlesOf, othersOf, type Play } from '../play'

const { play } = defineProps<{ play: Play }>()
const waiting = computed(() => circlesOf(play.view).flatMap(awaitedPlayers))
const ready = computed(() => !waiting.value.some((seat) => seat === play.match.seat))
const rules = computed(() => rulesInForce(play.view.options).map(ruleTitle))
</script>

<template>
  <PhaseBanner :play :headline="t(ready ? 'spyfall-you-are-ready' : 'spyfall-look')" />
  <div class="progress">
    <div class="tokens" aria-hidden="true">
      <span v-for="seat in play.view.round.players" :key="seat">
        <PlayerToken :number="play.match.player(seat).number" />
        <Check :class="{ pending: waiting.includes(seat) }" :size="18" :stroke-width="3" />
      </span>
    </div>
    <p v-if="play.view.circles.length > 0" data-testid="my-circle">
      <b>{{ t('spyfall-your-circle', { number: play.view.circle + 1 }) }}</b>
      {{ t('spyfall-sit-with', { names: listNames(othersOf(play).map(play.name)) }) }}
    </p>
    <p v-if="rules.length > 0" data-testid="house-rules">
      {{ t('spyfall-rules-in-force', { rules: listNames(rules) }) }}
      {{ cardWarnings(play.view.options).join(' ') }}
    </p>
    <WaitingFor v-if="ready" :match="play.match" :seats="waiting" />
    <p v-else class="muted">{{ t('spyfall-keep-secret') }}</p>
  </div>
  <ReadyButton v-if="!ready" block @click="play.send({ type: 'ready' })" />
</template>

<style scoped>
.progress {
  display: grid;
  justify-items: center;
  gap: var(--space-2);
  margin-block: auto;
  text-align: center;
}
.tokens {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 var(--space-2);
}
.tokens > span {
  display: grid;
  justify-items: center;
}
svg {
  color: var(--good);
}
.pending {
  visibility: hidden;
}
p {
  margin: 0;
}
@container stage (height < 600px) {
  .tokens,
  p.muted {
    display: none;
  }
}
</style>
