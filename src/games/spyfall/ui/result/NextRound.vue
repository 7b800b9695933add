<script setup lang="ts">
import { computed, inject } from 'vue'
import { dealable } from '../../../../engine/player'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import { IN_PROGRAMME } from '../../../kit/ui/programme'
import WhatNext from '../../../kit/ui/WhatNext.vue'
import { DEAL_RULES, PLAYERS } from '../../rules/limits'
import type { Play } from '../play'

const { play } = defineProps<{ play: Play }>()
const { match } = play
const programme = inject(IN_PROGRAMME, null)

const tooFew = computed(() => dealable(match.players.value, DEAL_RULES).length < PLAYERS.min)

async function playAgain(): Promise<void> {
  const round = play.view.round.number
  const without = await match.controls.askWhoPlays()
  if (without) play.send({ type: 'nextRound', round, without })
}
</script>

<template>
  <div class="next button-row">
    <WhatNext :match :back-label="t('spyfall-change-game')">
      <AppButton
        variant="primary"
        :why="tooFew ? t('spyfall-round-needs', { count: PLAYERS.min }) : undefined"
        @click="playAgain"
      >
        {{
          programme?.rounds
            ? t('spyfall-next-round', { count: programme.rounds })
            : t('spyfall-another-round')
        }}
      </AppButton>
    </WhatNext>
  </div>
</template>

<style scoped src="../buttonRow.css"></style>
<style scoped>
.next {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  justify-content: center;
  gap: var(--space-2);
}
</style>
