<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import { usePlay, type SpyfallMatch } from '../play'
import WhoSaidWhat from '../result/WhoSaidWhat.vue'
import { circleName, resultLines, revealed, SPY_ICON } from '../words'

const { match, at } = defineProps<{ match: SpyfallMatch; at: number }>()
const play = usePlay(match, at)
const { view } = play

const result = computed(() => (view.phase.is === 'result' ? view.phase : null))
const lines = computed(() => result.value && resultLines(view, result.value, play.name))
const shown = computed(() => result.value && revealed(view, result.value, play.name))
const place = computed(() => shown.value?.place)
</script>

<template>
  <section
    v-if="result && lines && shown && place"
    class="outcome on-paper"
    :aria-label="circleName(at)"
    data-testid="circle"
  >
    <h3>{{ t('spyfall-circle-result', { number: at + 1, headline: lines.headline }) }}</h3>
    <p class="answers">
      <span
        ><span role="img" :aria-label="t('spyfall-the-spy', { spies: 1 })">{{ SPY_ICON }}</span>
        <b data-testid="circle-spy">{{ shown.spies }}</b></span
      >
      <span
        ><span aria-hidden="true">{{ place.icon }}</span>
        <b data-testid="circle-location"
          ><bdi>{{ place.name }}</bdi></b
        ></span
      >
    </p>
    <WhoSaidWhat :play :result>
      {{ lines.detail }} {{ shown.decoy }}
      <template v-for="(guess, nth) in shown.guesses" :key="nth">
        {{ ` ${t('spyfall-guessed-sentence', guess)}` }}
      </template>
    </WhoSaidWhat>
  </section>
</template>

<style scoped>
.outcome {
  display: grid;
  align-content: center;
  gap: 0.2em;
  min-width: 0;
  padding: 0.5em 0.8em;
  border-radius: var(--radius-l);
  background: var(--paper);
  box-shadow: 0 0 0 1px var(--line);
  overflow-wrap: anywhere;
}
h3 {
  font-size: 1.15em;
}
.answers {
  display: flex;
  flex-wrap: wrap;
  column-gap: 1em;
}
</style>
