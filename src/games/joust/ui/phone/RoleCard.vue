<script setup lang="ts">
import PaperCard from '../../../../ui/PaperCard.vue'
import PlayerTag from '../../../../ui/PlayerTag.vue'
import type { OwnRole } from '../../rules/shapes'
import type { JoustMatch } from '../match'
import { ROLE_WORDS } from '../roleWords'

defineProps<{ match: JoustMatch; role: OwnRole }>()
</script>

<template>
  <PaperCard class="role-card">
    <p class="muted">Your secret role</p>
    <h3 data-testid="joust-role">{{ ROLE_WORDS[role.id].name }}</h3>
    <p>{{ ROLE_WORDS[role.id].power }}</p>
    <p v-if="role.quarry">Hunt <PlayerTag :player="match.player(role.quarry)" /></p>
  </PaperCard>
</template>

<style scoped>
.role-card {
  display: grid;
  gap: var(--space-1);
  line-height: 1.3;
  text-align: center;
  animation: turn-over var(--motion-long) var(--ease);
}

.muted {
  font-size: var(--text-s);
}

h3 {
  color: var(--accent-text);
  font-size: var(--text-2xl);
}

@keyframes turn-over {
  from {
    scale: 0 1;
  }
}
</style>
