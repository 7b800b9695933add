<script setup lang="ts">
import { Play, Trophy } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../../../../language/t'
import AppSentence from '../../../../ui/AppSentence.vue'
import AppButton from '../../../../ui/AppButton.vue'
import type { SoloLobby } from '../../../manifest'
import { MODES } from '../../rules/modes/list'
import { variantOf, type Given, type Setup } from '../../rules/settings'
import { useRecord } from '../records/store'
import type { OfferedSettings } from '../setup/choice'
import ModePicker from '../setup/ModePicker.vue'
import { scoreText } from '../wording'
import GivenRuns from './GivenRuns.vue'

const { lobby } = defineProps<{ lobby: SoloLobby<OfferedSettings, Setup> }>()
const emit = defineEmits<{ start: []; given: [given: Given] }>()

const record = useRecord(() => variantOf(lobby.setup.value))
const best = computed(() => {
  const stored = record.value
  return stored?.best ? scoreText(MODES[stored.mode].record, stored.best.score) : null
})
</script>

<template>
  <div class="menu">
    <GivenRuns :language="lobby.setup.value.language" @play="emit('given', $event)" />
    <h2>{{ t('typing-choose') }}</h2>
    <ModePicker :lobby alone />
    <div class="go">
      <p class="best muted">
        <Trophy :size="18" aria-hidden="true" />
        <span v-if="best"
          ><AppSentence message="typing-your-record"
            ><template #score
              ><strong class="tabular">{{ best }}</strong></template
            ></AppSentence
          ></span
        >
        <span v-else>{{ t('typing-no-record-here') }}</span>
      </p>
      <AppButton variant="primary" size="large" block :icon="Play" @click="emit('start')">{{
        t('lobby-start')
      }}</AppButton>
    </div>

    <AppButton class="records" variant="quiet" to="/records">{{ t('home-records') }}</AppButton>
  </div>
</template>

<style scoped>
.menu {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: var(--space-3);
  width: min(100%, 32rem);
  margin: auto;
  padding: var(--space-3) var(--space-4);
}
h2 {
  font-size: var(--text-xl);
}
.go {
  position: sticky;
  bottom: 0;
  display: grid;
  gap: var(--space-2);
  margin: calc(-1 * var(--space-2));
  padding: var(--space-2);
  background: var(--bg);
}
.best {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
}
strong {
  color: var(--text);
}
.records {
  align-self: center;
}
/* Tab brings a choice clear of the Start button. */
.menu :deep(input) {
  scroll-margin-bottom: 8rem;
}
@container stage (max-height: 600px) {
  h2 {
    font-size: var(--text-m);
  }
  .menu {
    gap: var(--space-2);
    padding-top: var(--space-2);
  }
  .best {
    font-size: var(--text-s);
  }
}
</style>
