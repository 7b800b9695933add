<script setup lang="ts">
import { t } from '../../language/t'
import { ordinal } from '../../ui/format'
import PlayerToken from '../../ui/PlayerToken.vue'
import type { Standing } from '../evening/summary'

defineProps<{ standings: readonly Standing[] }>()
</script>

<template>
  <ol class="rest" :aria-label="t('finale-rest')">
    <li
      v-for="({ place, name, number, points }, index) in standings"
      :key="index"
      data-testid="standing"
    >
      <span class="place muted tabular">{{ ordinal(place) }}</span>
      <PlayerToken class="token" :number="number" />
      <span class="name"
        ><bdi data-narrows>{{ name }}</bdi></span
      >
      <strong class="display tabular" dir="ltr">{{ points }}</strong>
    </li>
  </ol>
</template>

<style scoped>
.rest {
  padding: 0;
  columns: var(--columns, 1);
  column-gap: 0.6em;
  list-style: none;
}

li {
  display: flex;
  align-items: center;
  gap: 0.4em;
  padding: 0.12em 0.3em;
  border-bottom: 1px solid var(--line);
  line-height: 1.1;
  break-inside: avoid;
}

.place {
  flex: none;
  min-width: 2.3em;
  font-size: 0.85em;
}

.token {
  font-size: 0.62em;
}

.name {
  flex: 1;
  min-width: 0;
  padding-block: 0.1em;
  overflow: hidden;
  font-weight: 600;
}

strong {
  flex: none;
  font-size: 1.1em;
  line-height: 1;
}
</style>
