<script setup lang="ts">
import { computed } from 'vue'
import type { Play } from './play'

const { play, label = 'Questions and answers' } = defineProps<{ play: Play; label?: string }>()

const entries = computed(() => {
  const { log, turn } = play.view
  const closed = log.map((exchange) => ({ ...exchange, silence: 'Skipped' }))
  if (!turn?.question) return closed
  const { to: asked, text: question } = turn.question
  const open = { turn: turn.number, asker: turn.asker, asked, question, answer: null }
  return [...closed, { ...open, silence: 'Thinking…' }]
})
</script>

<template>
  <section class="log" :aria-label="label" tabindex="0" data-testid="log">
    <ol v-if="entries.length > 0">
      <li v-for="entry in entries" :key="entry.turn">
        <p>
          <b>{{ play.name(entry.asker) }}</b> <bdi>{{ entry.question }}</bdi>
        </p>
        <p class="answer">
          <b>{{ play.name(entry.asked) }}</b>{{ ' ' }}
          <bdi v-if="entry.answer !== null">{{ entry.answer }}</bdi>
          <i v-else class="muted">{{ entry.silence }}</i>
        </p>
      </li>
    </ol>
    <p v-else class="empty muted">Questions and answers will appear here.</p>
  </section>
</template>

<style scoped>
/* A reversed column scrolls from its end, so the newest exchange stays in sight with no script. */
.log {
  display: flex;
  flex-direction: column-reverse;
  padding: 0 0.7em;
  overflow-y: auto;
  contain: strict;
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  line-height: 1.25;
}
ol {
  margin: 0;
  padding: 0;
  list-style: none;
}
li {
  padding: 0.3em 0;
}
li + li {
  border-top: 1px solid var(--line);
}
p {
  margin: 0;
  overflow-wrap: anywhere;
}
b {
  margin-right: 0.2em;
  color: var(--text-muted);
  font-size: 0.85em;
}
.answer {
  padding-left: 1em;
}
.empty {
  margin: auto;
  text-align: center;
}
</style>
