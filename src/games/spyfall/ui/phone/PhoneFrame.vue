<script setup lang="ts">
import type { Play } from '../play'
import RoundClock from '../RoundClock.vue'
import RoleCard from './RoleCard.vue'

/** `owner` names whose card this is, on a device that is passed round. */
defineProps<{ play: Play; owner?: string }>()
const uncovered = defineModel<boolean>('uncovered', { required: true })
</script>

<template>
  <div class="phone">
    <div class="top">
      <span class="muted">{{ owner ?? `Round ${play.view.round.number}` }}</span>
      <RoundClock class="time" :play />
      <span class="muted">{{ play.view.round.spies > 1 ? 'Two spies' : 'One spy' }}</span>
    </div>
    <RoleCard v-model:uncovered="uncovered" :play />
    <div class="middle"><slot /></div>
    <slot name="steering" />
    <div class="actions button-row"><slot name="actions" /></div>
  </div>
</template>

<style scoped src="../buttonRow.css"></style>
<style scoped>
.phone {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  gap: clamp(var(--space-1), 1.4cqh, var(--space-3));
  width: 100%;
  max-width: 36rem;
  margin-inline: auto;
  padding: var(--space-1) clamp(var(--space-2), 3cqw, var(--space-4)) var(--space-2);
}
.top {
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  align-items: center;
}
.top span {
  overflow: hidden;
  font-size: var(--text-s);
  text-overflow: ellipsis;
  white-space: nowrap;
}
.top span:last-child {
  text-align: end;
}
.time {
  font-size: clamp(1.75rem, 6.5cqh, 3.25rem);
}
.middle {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  gap: inherit;
}
.actions {
  display: flex;

  gap: var(--space-2);
}
.actions:empty {
  display: none;
}
.actions > :deep(:not(dialog)) {
  flex: 1 1 auto;
}
</style>
