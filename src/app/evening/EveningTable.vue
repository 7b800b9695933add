<script setup lang="ts">
import { Trophy } from '@lucide/vue'
import { computed, ref } from 'vue'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import AppButton from '../../ui/AppButton.vue'
import ScoreBars from '../../ui/ScoreBars.vue'
import LastRuling from './LastRuling.vue'
import PointsSheet from './PointsSheet.vue'
import { describeLead, totalRows } from './totals'

const props = defineProps<{
  handle: RoomHandle
  /** In a full room, the points are only in the sheet. */
  folded: boolean
}>()

const { room, me } = props.handle
const rows = computed(() => totalRows(room.value))
const open = ref(false)
</script>

<template>
  <section
    v-if="rows.length > 0 || room.ledger.rulings.length > 0"
    class="evening"
    data-testid="evening"
    aria-labelledby="evening-heading"
  >
    <div class="head">
      <Trophy :size="20" aria-hidden="true" />
      <h2 id="evening-heading" :class="{ 'visually-hidden': folded }">{{ t('evening-table') }}</h2>
      <p v-if="folded">{{ describeLead(rows) }}</p>
      <AppButton variant="quiet" size="small" @click="open = true">
        {{ t(me.steers && !folded ? 'evening-change' : 'evening-all-points') }}
      </AppButton>
    </div>
    <ScoreBars v-if="!folded" class="bars" :rows="rows" />
    <LastRuling v-if="!open" :handle="handle" />
    <PointsSheet v-model:open="open" :handle="handle" />
  </section>
</template>

<style scoped>
.head {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: 44px;
}

svg {
  flex: none;
}

h2 {
  font-size: var(--text-l);
}

h2,
.head p {
  flex: 1;
  overflow-wrap: anywhere;
}

@media (min-width: 44rem) and (min-height: 40rem) {
  .bars {
    grid-template-columns: repeat(auto-fit, minmax(18em, 1fr));
    font-size: clamp(1rem, 2.08vmin, 1.5rem);
  }
}
</style>
