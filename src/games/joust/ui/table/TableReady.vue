<script setup lang="ts">
import { useGradually } from '../../../kit/ui/useGradually'
import type { ReadyView } from '../../rules/shapes'
import type { JoustMatch } from '../match'
import SafetyNotes from '../SafetyNotes.vue'
import JoustScores from '../score/JoustScores.vue'
import ReadyStatus from '../ReadyStatus.vue'
import { MODE_WORDS, roundLabel } from '../words'
import { byTeam } from './byTeam'
import EntrantCard from './EntrantCard.vue'
import FittedGrid from '../../../kit/ui/FittedGrid.vue'

const { view } = defineProps<{ match: JoustMatch; view: ReadyView }>()

const entrants = useGradually(() => byTeam(view.entrants))
</script>

<template>
  <section class="table-ready">
    <template v-if="view.scoreboard">
      <header>
        <h2>After round {{ view.scoreboard.round }} of {{ view.roundCount }}</h2>
        <p class="muted">Shake your phone when you are ready for round {{ view.round }}.</p>
      </header>
      <JoustScores :match :board="view.scoreboard" fills />
    </template>
    <template v-else>
      <header>
        <div>
          <h2>{{ MODE_WORDS[view.mode].name }} · {{ roundLabel(view) }}</h2>
          <p class="muted">{{ MODE_WORDS[view.mode].goal }}</p>
        </div>
        <SafetyNotes class="safety" />
      </header>
      <FittedGrid :count="view.entrants.length" label="Players">
        <EntrantCard v-for="entrant in entrants" :key="entrant.seat" :match :entrant />
      </FittedGrid>
    </template>
    <ReadyStatus :match :view />
  </section>
</template>

<style scoped>
.table-ready {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  gap: 2.5cqmin;
  padding: 3cqmin;
  font-size: max(var(--text-s), 2.9cqmin);
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0.5em 1.5em;
}

h2 {
  font-size: 1.7em;
}

.safety {
  flex: 0 1 21em;
  font-size: 0.85em;
}

/* Here everything fits, so the browser need not measure it before each layout. */
@container stage (min-width: 34rem) and (min-height: 28rem) {
  .table-ready {
    flex: 1;
    min-height: 0;
  }
}

@container stage (aspect-ratio < 1.2) {
  header {
    flex-direction: column;
    text-align: center;
  }

  .safety {
    flex: none;
  }
}
</style>
