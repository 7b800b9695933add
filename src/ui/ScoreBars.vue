<script setup lang="ts">
import { computed } from 'vue'
import CountUp from './CountUp.vue'
import { playerColour } from './playerColour'
import PlayerToken from './PlayerToken.vue'

/** Rows are drawn in the order given. All sizes follow the font size around it. */
const props = defineProps<{
  rows: readonly {
    key: string | number
    name: string
    number?: number
    value: number
    /** The bar grows from this, and not from nothing. */
    was?: number
    note?: string
  }[]
}>()

const highest = computed(() => Math.max(1, ...props.rows.map((row) => row.value)))
const shift = (value = 0): string =>
  `calc(${(Math.max(value, 0) / highest.value - 1) * 100}% * var(--flow)) 0`
</script>

<template>
  <ol class="score-bars">
    <li v-for="row in rows" :key="row.key" class="score">
      <PlayerToken v-if="row.number !== undefined" :number="row.number" />
      <div class="score-middle">
        <div class="score-words">
          <bdi class="score-name">{{ row.name }}</bdi>
          <span v-if="row.note" class="score-note">{{ row.note }}</span>
        </div>
        <div class="score-track">
          <div
            class="score-bar"
            :style="{
              translate: shift(row.value),
              '--from': shift(row.was),
              backgroundColor: row.number === undefined ? undefined : playerColour(row.number),
            }"
          />
        </div>
      </div>
      <CountUp class="score-value display" :value="row.value" />
    </li>
  </ol>
</template>

<style scoped>
:where(.score-bars) {
  display: grid;
  gap: 0.6em 1.5em;
  padding: 0;
  list-style: none;
}

.score {
  display: flex;
  align-items: center;
  gap: 0.6em;
  min-width: 0;
  break-inside: avoid;
}

.score-middle {
  flex: 1;
  min-width: 0;
}

.score-words {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 0 0.5em;
  line-height: 1.25;
}

.score-name {
  min-width: 0;
  font-weight: 600;
}

.score-note {
  color: var(--text-muted);
  font-size: 0.85em;
}

.score-track {
  height: 0.55em;
  margin-top: 0.2em;
  overflow: hidden;
  border-radius: 1em;
  background: var(--shadow);
}

.score-bar {
  height: 100%;
  border-radius: inherit;
  background-color: var(--accent);
  box-shadow: inset 0 0 0 1px #00000059;
  transition: translate var(--motion-long) var(--ease);
  animation: grow var(--motion-long) var(--ease);
}

.score-value {
  min-width: 2ch;
  font-size: 1.35em;
  text-align: end;
}

@keyframes grow {
  from {
    translate: var(--from);
  }
}
</style>
