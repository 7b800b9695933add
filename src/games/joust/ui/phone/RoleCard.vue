<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { useSwitchedAway } from '../../../../device/switchedAway'
import PaperCard from '../../../../ui/PaperCard.vue'
import PlayerTag from '../../../../ui/PlayerTag.vue'
import type { OwnRole, OwnSide } from '../../rules/shapes'
import type { JoustMatch } from '../match'
import { roleWords } from '../roleWords'
import { PARTS } from '../sides'

/** `changed`: they were dealt another card for this round before this one. */
const { match, role, side } = defineProps<{
  match: JoustMatch
  role: OwnRole | null
  side: OwnSide | null
  changed: boolean
}>()

const card = computed(() => {
  if (side) {
    const { name, aim } = PARTS[side.id]
    return { what: 'side', name, power: aim, mark: 'You are with', seats: side.allies }
  }
  return { what: 'role', ...roleWords(role?.id ?? null), seats: role?.mark ? [role.mark] : [] }
})
const uncovered = shallowRef(false)
watch(
  [() => role?.id, () => role?.mark, () => side?.deal, useSwitchedAway()],
  () => (uncovered.value = false),
)
</script>

<template>
  <div class="role-card">
    <PaperCard v-if="uncovered" class="face" :class="card.what">
      <h3 data-testid="joust-role">{{ card.name }}</h3>
      <p>{{ card.power }}</p>
      <p v-if="card.seats.length > 0" class="marks">
        {{ card.mark }}
        <PlayerTag v-for="seat in card.seats" :key="seat" :player="match.player(seat)" />
      </p>
      <p class="muted">Remember it: in play your phone does not show it.</p>
    </PaperCard>
    <div v-else class="back">
      <p class="display" aria-hidden="true">Show {{ card.what }}</p>
      <p v-if="!changed">Keep it to yourself.</p>
      <p v-else-if="side">The sides were dealt again. Look again.</p>
      <p v-else>Your role has changed. Look again.</p>
    </div>
    <button
      type="button"
      :aria-label="`${uncovered ? 'Hide' : 'Show'} ${card.what}`"
      @click="uncovered = !uncovered"
    />
  </div>
</template>

<style scoped>
.role-card {
  position: relative;
  line-height: 1.3;
  text-align: center;
}
.face,
.back {
  display: grid;
  gap: var(--space-1);
  animation: turn-over var(--motion-short) var(--ease);
}
/* Or a neighbour could tell a traitor's card by its height. */
.face.side {
  align-content: center;
  min-height: 13em;
}
.back {
  padding: var(--space-4);
  border-radius: var(--radius-l);
  outline: 1px solid;
  outline-offset: -6px;
  background: var(--accent);
  color: var(--on-accent);
}
.back .display,
h3 {
  font-size: var(--text-2xl);
}
h3 {
  color: var(--accent-text);
}
.marks {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--space-1) var(--space-2);
}
.muted {
  font-size: var(--text-s);
}
button {
  position: absolute;
  inset: 0;
  width: 100%;
  border: 0;
  border-radius: var(--radius-l);
  background: none;
  cursor: pointer;
  touch-action: manipulation;
}
@keyframes turn-over {
  from {
    scale: 0 1;
  }
}
</style>
