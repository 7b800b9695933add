<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import { ROOMY_CHOICES, type Play } from '../play'
import RoundClock from '../RoundClock.vue'
import { circleName } from '../words'
import RoleCard from './RoleCard.vue'

/** `owner` names whose card this is, on a device that is passed round. */
const { play } = defineProps<{ play: Play; owner?: string }>()
const uncovered = defineModel<boolean>('uncovered', { required: true })

const aside = computed(() => {
  const { circles, circle, round } = play.view
  return circles.length > 0 && round.spies === 1
    ? circleName(circle)
    : t('spyfall-spies', { count: round.spies })
})
</script>

<template>
  <div class="phone" :class="{ tight: play.view.round.players.length > ROOMY_CHOICES }">
    <div class="top">
      <span class="muted"
        ><bdi>{{ owner ?? t('spyfall-round', { number: play.view.round.number }) }}</bdi></span
      >
      <RoundClock class="time" :play />
      <span class="muted">{{ aside }}</span>
    </div>
    <RoleCard
      v-model:uncovered="uncovered"
      :card="play.view.card"
      :places="play.view.places"
      :dealing="play.view.phase.is === 'reveal'"
      :tall="play.view.longCards"
    />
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
@container stage (height < 600px) {
  .tight {
    gap: 2px;
    padding-block: 0 var(--space-1);
  }
}
.top {
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  align-items: center;
}
.top span {
  min-width: 0;
  font-size: var(--text-s);
  line-height: 1.1;
  overflow-wrap: anywhere;
}
.top span:last-child {
  text-align: end;
}
.time {
  font-size: clamp(1.75rem, 6.5cqh * var(--grow), 3.25rem);
}
.middle {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  gap: inherit;
}
.actions {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
}
.actions:empty {
  display: none;
}
.actions > :deep(:not(dialog)) {
  flex: 1 1 auto;
}
</style>
