<script setup lang="ts">
import { useGradually } from '../../../kit/ui/useGradually'
import type { ReadyView } from '../../rules/shapes'
import BaseOffer from '../bases/BaseOffer.vue'
import type { JoustMatch } from '../match'
import ModeBrief from '../ModeBrief.vue'
import SafetyNotes from '../SafetyNotes.vue'
import JoustScores from '../score/JoustScores.vue'
import ReadyStatus from '../ReadyStatus.vue'
import { byTeam } from './byTeam'
import EntrantCard from './EntrantCard.vue'
import FittedGrid from '../../../kit/ui/FittedGrid.vue'

const { view } = defineProps<{ match: JoustMatch; view: ReadyView }>()

const entrants = useGradually(() => byTeam(view.entrants))
</script>

<template>
  <section class="table-ready">
    <header>
      <ModeBrief class="brief" :view />
      <p v-if="view.scoreboard" class="safety muted">
        Shake your phone when you are ready for round {{ view.round }}.
      </p>
      <SafetyNotes v-else class="safety" />
    </header>
    <JoustScores v-if="view.scoreboard" :match :board="view.scoreboard" fills />
    <FittedGrid v-else :count="view.entrants.length" label="Players">
      <EntrantCard v-for="entrant in entrants" :key="entrant.seat" :match :entrant />
    </FittedGrid>
    <BaseOffer :match :view />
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

.brief {
  flex: 1 1 20em;
  font-size: 1.1em;
}

.safety {
  flex: 0 1 17em;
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

  .brief,
  .safety {
    flex: none;
  }
}
</style>
