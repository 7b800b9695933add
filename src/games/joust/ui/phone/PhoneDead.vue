<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import AppSentence from '../../../../ui/AppSentence.vue'
import { useSecondsUntil } from '../../../kit/ui/time'
import { MODES } from '../../rules/modes/list'
import type { OwnCard, PlayView } from '../../rules/shapes'
import { RESPAWN_DELAY_MS } from '../../rules/tuning'
import type { JoustMatch } from '../match'
import { SKULL_PATH } from '../skull'
import { outWords } from './useOwnCues'

const { match, view, me } = defineProps<{ match: JoustMatch; view: PlayView; me: OwnCard }>()

const left = useSecondsUntil(match, () => me.respawnAt ?? 0)
const seconds = computed(() => {
  const longestMs = MODES[view.mode].respawnMs ?? RESPAWN_DELAY_MS
  return Math.min(Math.max(left.value, 1), longestMs / 1000)
})
</script>

<template>
  <div class="phone-dead">
    <svg viewBox="0 0 24 24" aria-hidden="true"><path :d="SKULL_PATH" /></svg>
    <div class="words">
      <template v-if="me.respawnAt !== null">
        <h2>{{ t('joust-walk-away') }}</h2>
        <p class="display">
          <AppSentence message="joust-respawn-in" :parts="{ seconds }">
            <template #seconds
              ><strong class="tabular">{{ seconds }}…</strong></template
            >
          </AppSentence>
        </p>
      </template>
      <template v-else>
        <h2>{{ outWords(me) }}</h2>
        <p v-if="view.standing === null">{{ t('joust-step-aside') }}</p>
        <p v-else-if="!me.turn">{{ t('joust-still-standing', { count: view.standing }) }}</p>
      </template>
      <p v-if="me.deathCount > 0" data-testid="own-deaths">
        {{ t('joust-death-count', { count: me.deathCount }) }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.phone-dead {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  place-content: center;
  align-items: center;
  gap: 3cqmin 8cqmin;
  padding: var(--space-3);
  text-align: center;
}

svg {
  width: min(64cqmin, 34cqh);
  animation: drop var(--motion-long) var(--ease);
  fill: currentColor;
  fill-rule: evenodd;
}

.words {
  display: grid;
  flex: 0 1 90cqmin;
  gap: 3cqmin;
  font-size: max(var(--text-l), 7cqmin);
  overflow-wrap: anywhere;
}

h2 {
  font-size: 15cqmin;
}

strong {
  display: block;
  color: var(--accent);
  font-size: 24cqmin;
  line-height: 1;
}

@keyframes drop {
  from {
    transform: scale(2.5);
  }
}
</style>
