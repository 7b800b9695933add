<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { useSwitchedAway } from '../../../../device/switchedAway'
import { t } from '../../../../language/t'
import AppSentence from '../../../../ui/AppSentence.vue'
import PaperCard from '../../../../ui/PaperCard.vue'
import PlayerTag from '../../../../ui/PlayerTag.vue'
import type { OwnRole, OwnSide } from '../../rules/shapes'
import type { JoustMatch } from '../match'
import { MARKS, roleName, rolePower } from '../roleWords'
import { partName, PARTS } from '../sides'

/** `changed`: they were dealt another card for this round before this one. */
const { match, role, side } = defineProps<{
  match: JoustMatch
  role: OwnRole | null
  side: OwnSide | null
  changed: boolean
}>()

const what = computed(() => (side ? 'side' : 'role'))
const card = computed(() => {
  if (side) {
    const { aim } = PARTS[side.id]
    const name = partName(side.id)
    return { name, power: aim && t(aim), mark: 'joust-allies' as const, seats: side.allies }
  }
  const id = role?.id ?? null
  const seats = role?.mark ? [role.mark] : []
  return { name: roleName(id), power: rolePower(id), mark: id && MARKS[id], seats }
})
const uncovered = shallowRef(false)
watch(
  [() => role?.id, () => role?.mark, () => side?.deal, useSwitchedAway()],
  () => (uncovered.value = false),
)
</script>

<template>
  <div class="role-card">
    <PaperCard v-if="uncovered" class="face" :class="what">
      <h3 data-testid="joust-role">{{ card.name }}</h3>
      <p>{{ card.power }}</p>
      <p v-if="card.mark && card.seats.length > 0" class="marks">
        <AppSentence :message="card.mark">
          <template #name>
            <PlayerTag v-for="seat in card.seats" :key="seat" :player="match.player(seat)" />
          </template>
        </AppSentence>
      </p>
      <p class="muted">{{ t('joust-card-remember') }}</p>
    </PaperCard>
    <div v-else class="back">
      <p class="display" aria-hidden="true">{{ t(`joust-show-${what}`) }}</p>
      <p v-if="!changed">{{ t('joust-card-secret') }}</p>
      <p v-else-if="side">{{ t('joust-card-new-side') }}</p>
      <p v-else>{{ t('joust-card-new-role') }}</p>
    </div>
    <button
      type="button"
      :aria-label="t(uncovered ? `joust-hide-${what}` : `joust-show-${what}`)"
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
