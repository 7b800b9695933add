<script setup lang="ts">
import { t } from '../../../../language/t'
import AfterFrames from '../../../kit/ui/AfterFrames.vue'
import type { ReadyView } from '../../rules/shapes'
import BaseOffer from '../bases/BaseOffer.vue'
import type { JoustMatch } from '../match'
import ModeBrief from '../ModeBrief.vue'
import SafetyNotes from '../SafetyNotes.vue'
import JoustScores from '../score/JoustScores.vue'
import ReadyStatus from '../ReadyStatus.vue'
import EntrantGrid from './EntrantGrid.vue'
import TableRehearsal from './TableRehearsal.vue'

defineProps<{ match: JoustMatch; view: ReadyView }>()
</script>

<template>
  <section class="table-ready">
    <header>
      <ModeBrief class="brief" :view />
      <p v-if="view.scoreboard" class="safety muted">
        {{ t('joust-shake', { round: view.round }) }}
      </p>
      <SafetyNotes v-else class="safety" />
    </header>
    <AfterFrames :frames="2">
      <JoustScores v-if="view.scoreboard" :match :board="view.scoreboard" fills />
      <EntrantGrid v-else :match :entrants="view.entrants" />
    </AfterFrames>
    <AfterFrames>
      <BaseOffer :match :view />
      <ReadyStatus class="status" :match :view />
    </AfterFrames>
    <TableRehearsal v-if="!view.scoreboard" :match :view />
  </section>
</template>

<style scoped>
.table-ready {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  justify-content: space-between;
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
  flex: 0 1 20em;
  font-size: 0.85em;
}

/* Here everything fits, so the browser need not measure it before each layout. */
@container stage (min-width: 34rem) and (min-height: 28rem) {
  .table-ready {
    flex: 1;
    min-height: 0;
  }

  /* Of one height whoever is waited for, or every card above would change its size. */
  .table-ready > .status {
    flex-wrap: nowrap;
    min-height: max(3em, 3.75rem);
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
