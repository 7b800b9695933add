<script setup lang="ts">
import { CalendarDays, Ghost } from '@lucide/vue'
import { computed, inject } from 'vue'
import { routeLocationKey } from 'vue-router'
import AppButton from '../../../../ui/AppButton.vue'
import AppNotice from '../../../../ui/AppNotice.vue'
import { dayOf } from '../../../../ui/format'
import { MODES } from '../../rules/modes/list'
import { DAILY, type Given } from '../../rules/settings'
import { useRecord } from '../records/store'
import { streakOf } from '../records/totals'
import { readSharedRun } from '../result/sharedRun'
import { scoreText, streakText, variantName } from '../wording'

const emit = defineEmits<{ play: [given: Given] }>()

const route = inject(routeLocationKey, null)
const shared = computed(() => {
  const [packed] = [route?.query.run].flat()
  return typeof packed === 'string' ? readSharedRun(packed) : null
})
const record = useRecord(() => DAILY)
const streak = computed(() => streakText(streakOf(record.value?.runs ?? [], new Date())))
</script>

<template>
  <AppNotice v-if="shared && 'message' in shared" tone="error">{{ shared.message }}</AppNotice>
  <div v-else-if="shared" class="panel stack" data-testid="shared-run">
    <div>
      <h2>A run was shared with you</h2>
      <p class="muted">{{ variantName(shared) }}, with the same words.</p>
      <p v-if="shared.toBeat">
        To beat:
        <strong class="tabular">{{ scoreText(MODES[shared.mode].record, shared.toBeat) }}</strong>
      </p>
    </div>
    <AppButton :icon="Ghost" @click="emit('play', shared)">Take it on</AppButton>
  </div>
  <div class="daily">
    <AppButton
      size="small"
      :icon="CalendarDays"
      @click="emit('play', { purpose: 'daily', day: dayOf(new Date()) })"
    >
      Today’s run
    </AppButton>
    <p class="muted" data-testid="streak">{{ streak }}</p>
  </div>
</template>

<style scoped>
h2 {
  font-size: var(--text-l);
}

.daily {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-1) var(--space-3);
}

.daily p {
  flex: 1 1 7rem;
  font-size: var(--text-s);
  line-height: 1.25;
}
</style>
