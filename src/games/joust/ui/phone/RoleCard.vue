<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { useSwitchedAway } from '../../../../device/switchedAway'
import PaperCard from '../../../../ui/PaperCard.vue'
import PlayerTag from '../../../../ui/PlayerTag.vue'
import type { OwnRole } from '../../rules/shapes'
import type { JoustMatch } from '../match'
import { roleWords } from '../roleWords'

/** `changed`: they were dealt another role for this round before this one. */
const { match, role } = defineProps<{ match: JoustMatch; role: OwnRole | null; changed: boolean }>()

const words = computed(() => roleWords(role?.id ?? null, match.view.value.oneShot))
const uncovered = shallowRef(false)
watch([() => role?.id, () => role?.quarry, useSwitchedAway()], () => (uncovered.value = false))
</script>

<template>
  <div class="role-card">
    <PaperCard v-if="uncovered" class="face">
      <h3 data-testid="joust-role">{{ words.name }}</h3>
      <p>{{ words.power }}</p>
      <p v-if="role?.quarry">Hunt <PlayerTag :player="match.player(role.quarry)" /></p>
      <p class="muted">Remember it: in play your phone does not show it.</p>
    </PaperCard>
    <div v-else class="back">
      <p class="display" aria-hidden="true">Show role</p>
      <p>{{ changed ? 'Your role has changed. Look again.' : 'Keep it to yourself.' }}</p>
    </div>
    <button
      type="button"
      :aria-label="uncovered ? 'Hide role' : 'Show role'"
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
