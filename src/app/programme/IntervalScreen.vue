<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { computed, onMounted, ref } from 'vue'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import { announce } from '../../ui/announce'
import AppButton from '../../ui/AppButton.vue'
import FitBox from '../../ui/FitBox.vue'
import ScoreBars from '../../ui/ScoreBars.vue'
import LastRuling from '../evening/LastRuling.vue'
import PointsSheet from '../evening/PointsSheet.vue'
import { describeLead, totalRows } from '../evening/totals'
import LobbyAction from '../lobby/LobbyAction.vue'
import UpNext from './UpNext.vue'

const MAX_IN_ONE_COLUMN = 10

const { handle } = defineProps<{ handle: RoomHandle }>()
defineEmits<{ programme: []; back: [] }>()

const { room, me } = handle
const rows = computed(() => totalRows(room.value))
const changing = ref(false)
onMounted(() => {
  announce(`${t('evening-full-stop', { line: t('programme-so-far') })} ${describeLead(rows.value)}`)
})
</script>

<template>
  <div class="interval" data-testid="interval">
    <div class="panels">
      <section class="totals" data-testid="evening">
        <div class="head">
          <h2>{{ t('programme-so-far') }}</h2>
          <AppButton variant="quiet" size="small" :icon="ArrowLeft" @click="$emit('back')">
            {{ t('programme-result') }}
          </AppButton>
          <AppButton v-if="me.steers" variant="quiet" size="small" @click="changing = true">
            {{ t('evening-change') }}
          </AppButton>
        </div>
        <FitBox class="fit" :of="rows" :break-rem="1">
          <ScoreBars
            :class="{ halves: rows.length > MAX_IN_ONE_COLUMN }"
            :style="{ '--half': Math.ceil(rows.length / 2) }"
            :rows="rows"
          />
          <p v-if="rows.length === 0" class="muted">{{ t('programme-no-points') }}</p>
        </FitBox>
        <LastRuling v-if="!changing" :handle="handle" />
      </section>
      <UpNext class="next" :handle="handle" @programme="$emit('programme')" />
    </div>
    <LobbyAction class="action" :handle="handle" />
    <PointsSheet v-model:open="changing" :handle="handle" />
  </div>
</template>

<style scoped>
.interval,
.panels,
.totals {
  display: flex;
  flex-direction: column;
}

.interval,
.panels {
  flex: 1;
  min-height: 0;
}

.panels {
  position: relative;
  gap: var(--space-4);
  padding: var(--space-3) max(var(--space-3), 50% - 18rem);
  overflow-y: auto;
}

.head {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  margin-bottom: var(--space-2);
}

h2 {
  flex: 1 1 auto;
  font-size: var(--text-l);
}

.next {
  order: -1;
}

.action {
  padding: var(--space-2) max(var(--space-3), 50% - 18rem);
  border-top: 1px solid var(--line);
}

@media (min-width: 44rem) and (min-height: 40rem) {
  .interval {
    display: grid;
    grid-template: 'totals' minmax(0, 1fr) 'next' auto 'action' auto / minmax(0, 1fr);
    gap: 2vmin 4vmin;
    padding: 3vmin 4vmin;
  }

  .panels {
    display: contents;
  }

  .totals {
    grid-area: totals;
    min-height: 0;
  }

  h2 {
    font-size: 4.5vmin;
  }

  .fit {
    flex: 1;
    font-size: 4.6vmin;
  }

  .halves {
    grid-auto-flow: column;
    grid-template: repeat(var(--half), auto) / repeat(2, minmax(0, 1fr));
  }

  .next {
    grid-area: next;
  }

  .action {
    grid-area: action;
    padding: 0;
    border: 0;
  }
}

@media (min-width: 44rem) and (min-height: 40rem) and (orientation: landscape) {
  .interval {
    grid-template: 'totals next' minmax(0, 1fr) 'totals action' auto / minmax(0, 1fr) 28vw;
  }
}
</style>
