<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../language/t'
import { MODE_IDS, ROLE_IDS } from '../rules/ids'
import { deckOf } from '../rules/roles/deal'
import type { Settings } from '../rules/settings'
import { roleName, rolePower } from './roleWords'
import SafetyNotes from './SafetyNotes.vue'
import { modeBrief, modeName } from './words'

const { setup } = defineProps<{ setup?: Settings }>()

const roles = computed(() => (setup ? deckOf(setup) : ROLE_IDS))
/** The room's own comes first. */
const modes = computed(() => [...new Set([setup?.gameMode ?? MODE_IDS[0], ...MODE_IDS])])
</script>

<template>
  <div class="how stack">
    <p>{{ t('joust-how-aim', { level: setup?.sensitivity ?? 'medium' }) }}</p>
    <SafetyNotes />

    <h2>{{ t('joust-how-music') }}</h2>
    <p>{{ t('joust-how-music-text') }}</p>

    <h2>{{ t('joust-how-modes') }}</h2>
    <dl>
      <template v-for="id in modes" :key="id">
        <dt>{{ modeName(id) }}</dt>
        <dd>{{ modeBrief(id) }}</dd>
      </template>
    </dl>
    <p>{{ t('joust-how-standoff') }}</p>

    <h2>{{ t('joust-points') }}</h2>
    <p>{{ t('joust-how-points') }}</p>

    <h2>{{ t('joust-how-roles') }}</h2>
    <p>{{ t('joust-how-roles-text') }}</p>
    <dl>
      <template v-for="id in roles" :key="id">
        <dt>{{ roleName(id) }}</dt>
        <dd>{{ rolePower(id) }}</dd>
      </template>
    </dl>

    <h2>{{ t('joust-how-notes') }}</h2>
    <ul class="notes">
      <li>{{ t('joust-how-away') }}</li>
      <li>{{ t('joust-how-sound') }}</li>
      <li>{{ t('joust-how-undo') }}</li>
    </ul>

    <p class="muted">{{ t('joust-how-credits') }}</p>
  </div>
</template>

<style scoped>
.how {
  gap: var(--space-3);
}

h2 {
  margin-top: var(--space-3);
  font-size: var(--text-l);
}

dt {
  color: var(--accent-text);
  font-weight: 700;
}

dd + dt,
.notes li + li {
  margin-top: var(--space-2);
}

.notes {
  padding-inline-start: 1.2em;
}
</style>
