<script setup lang="ts">
import { CalendarDays, Ghost } from '@lucide/vue'
import { computed, inject } from 'vue'
import { routeLocationKey } from 'vue-router'
import { t } from '../../../../language/t'
import AppSentence from '../../../../ui/AppSentence.vue'
import AppButton from '../../../../ui/AppButton.vue'
import AppNotice from '../../../../ui/AppNotice.vue'
import { dayOf } from '../../../../ui/format'
import { MODES } from '../../rules/modes/list'
import type { Given } from '../../rules/settings'
import { dailyVariants } from '../records/record'
import { useRecord } from '../records/store'
import { streakOf } from '../records/totals'
import { readSharedRun } from '../result/sharedRun'
import { scoreText, streakText, variantName } from '../wording'

const { language } = defineProps<{ language: string }>()
const emit = defineEmits<{ play: [given: Given] }>()

const route = inject(routeLocationKey, null)
const shared = computed(() => {
  const [packed] = [route?.query.run].flat()
  return typeof packed === 'string' ? readSharedRun(packed) : null
})
const records = ([0, 1] as const).map((which) => useRecord(() => dailyVariants(language)[which]))
const runs = computed(() => records.flatMap((record) => record.value?.runs ?? []))
const streak = computed(() => streakText(streakOf(runs.value, new Date())))
</script>

<template>
  <AppNotice v-if="shared && 'why' in shared" tone="error">{{ shared.why() }}</AppNotice>
  <div v-else-if="shared" class="panel stack" data-testid="shared-run">
    <div>
      <h2>{{ t('typing-shared-title') }}</h2>
      <p class="muted">{{ t('typing-shared-same', { run: variantName(shared) }) }}</p>
      <p v-if="shared.toBeat">
        <AppSentence message="typing-shared-score"
          ><template #score
            ><strong class="tabular">{{
              scoreText(MODES[shared.mode].record, shared.toBeat)
            }}</strong></template
          ></AppSentence
        >
      </p>
    </div>
    <AppButton :icon="Ghost" @click="emit('play', shared)">{{ t('typing-shared-take') }}</AppButton>
  </div>
  <div class="daily">
    <AppButton
      size="small"
      :icon="CalendarDays"
      @click="emit('play', { purpose: 'daily', day: dayOf(new Date()) })"
    >
      {{ t('typing-given-daily') }}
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
