<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../language/t'
import type { Play } from './play'

const { play, label = undefined } = defineProps<{ play: Play; label?: string }>()

const entries = computed(() => {
  const { log, turn } = play.view
  const closed = log.map((exchange) => ({ ...exchange, silence: t('spyfall-log-skipped') }))
  if (!turn?.question) return closed
  const { to: asked, text: question } = turn.question
  const open = { turn: turn.number, asker: turn.asker, asked, question, answer: null }
  return [...closed, { ...open, silence: t('spyfall-log-thinking') }]
})
</script>

<template>
  <section class="log" :aria-label="label ?? t('spyfall-log')" tabindex="0" data-testid="log">
    <ol v-if="entries.length > 0">
      <li v-for="entry in entries" :key="entry.turn">
        <p>
          <b
            ><bdi>{{ play.name(entry.asker) }}</bdi></b
          >
          <bdi>{{ entry.question }}</bdi>
        </p>
        <p class="answer">
          <b
            ><bdi>{{ play.name(entry.asked) }}</bdi></b
          >{{ ' ' }}
          <bdi v-if="entry.answer !== null">{{ entry.answer }}</bdi>
          <i v-else class="muted">{{ entry.silence }}</i>
        </p>
      </li>
    </ol>
    <p v-else class="empty muted">{{ t('spyfall-log-empty') }}</p>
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
  margin-inline-end: 0.2em;
  color: var(--text-muted);
  font-size: 0.85em;
}
.answer {
  padding-inline-start: 1em;
}
.empty {
  margin: auto;
  text-align: center;
}
</style>
