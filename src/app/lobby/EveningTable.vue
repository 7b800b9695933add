<script setup lang="ts">
import { Trophy } from '@lucide/vue'
import { computed, ref } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import { confirm } from '../../ui/confirm'
import ScoreBars from '../../ui/ScoreBars.vue'
import type { RoomHandle } from '../../session/handle'
import { describeLead, eveningRows } from './evening'

const RULE = 'Each game gives you a point for every player you finish above.'

const props = defineProps<{
  handle: RoomHandle
  /** In a full room, the bars move to a sheet. */
  folded: boolean
}>()

const { room, me } = props.handle
const rows = computed(() => eveningRows(room.value))
const open = ref(false)

async function reset(): Promise<void> {
  open.value = false
  const agreed = await confirm({
    title: 'Reset the evening’s table?',
    body: 'Everyone goes back to no points.',
    action: 'Reset',
    danger: true,
  })
  if (agreed) props.handle.command({ type: 'resetEvening' })
}
</script>

<template>
  <section
    v-if="rows.length > 0"
    class="evening"
    data-testid="evening"
    aria-labelledby="evening-heading"
  >
    <div class="head">
      <Trophy :size="20" aria-hidden="true" />
      <h2 id="evening-heading" :class="{ 'visually-hidden': folded }">The evening’s table</h2>
      <template v-if="folded">
        <p>{{ describeLead(rows) }}</p>
        <AppButton variant="quiet" size="small" @click="open = true">All points</AppButton>
      </template>
      <AppButton v-else-if="me.steers" variant="quiet" size="small" @click="reset">Reset</AppButton>
    </div>
    <ScoreBars v-if="!folded" class="bars" :rows="rows" />
    <AppSheet v-else v-model:open="open" title="The evening’s table">
      <div class="stack">
        <p class="muted">{{ RULE }}</p>
        <ScoreBars :rows="rows" />
        <AppButton v-if="me.steers" @click="reset">Reset</AppButton>
      </div>
    </AppSheet>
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
