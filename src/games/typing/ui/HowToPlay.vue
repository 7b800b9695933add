<script setup lang="ts">
import { MODE_IDS, type ModeId } from '../rules/settings'
import { MODE_WORDING } from './wording'

// The rules are the same whatever is set up.
defineProps<{ setup?: unknown }>()

const DETAILS: Record<ModeId, string> = {
  countdown: 'More words arrive as you go.',
  speedRun: 'The clock stops on your last key.',
  rhythm: 'Every tenth word shortens the bar, and one late word ends the run.',
  classic: 'Your record is your speed in words a minute.',
  sentence: 'It is done when every character is right.',
}
</script>

<template>
  <div class="stack how">
    <p class="sample" aria-hidden="true">
      <span class="lit"><b>pl</b>anet</span> <span>river</span> <span class="lit"><b>pl</b>ay</span>
      <span>music</span>
    </p>
    <ol class="stack">
      <li>Start typing any word you see. Every word that begins that way lights up.</li>
      <li>Press <kbd>Space</kbd> or <kbd>Enter</kbd> to clear the word you have typed.</li>
      <li>A wrong letter turns red. Delete it before you go on.</li>
    </ol>
    <dl>
      <template v-for="mode in MODE_IDS" :key="mode">
        <dt class="display">{{ MODE_WORDING[mode].title }}</dt>
        <dd>{{ MODE_WORDING[mode].goal }} {{ DETAILS[mode] }}</dd>
      </template>
      <dt class="display">{{ MODE_WORDING.memory.title }}</dt>
      <dd>
        A switch for Classic. {{ MODE_WORDING.memory.goal }} Nothing is marked until the end, and
        most words right wins.
      </dd>
      <dt class="display">Your own words</dt>
      <dd>
        Any mode can use a word list. Capitals do not matter in its words, but apostrophes and
        digits are typed.
      </dd>
      <dt class="display">Racing</dt>
      <dd>
        Everyone gets the same words and starts together. Most words, and then most letters, wins
        Countdown and Rhythm Master. In the other modes the first to finish wins, and the rest have
        one more minute.
      </dd>
      <dt class="display">Playing alone</dt>
      <dd>
        <kbd>Esc</kbd> pauses, and <kbd>Enter</kbd> plays again. Your best runs, alone or in a race,
        are kept under Records.
      </dd>
    </dl>
  </div>
</template>

<style scoped>
.sample {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.5ch;
  padding: var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  font-family: var(--font-mono);
}
.sample span {
  padding: 0.1em 0.4ch;
  border-radius: var(--radius-s);
}
.lit {
  box-shadow: inset 0 0 0 2px var(--accent-text);
}
b {
  color: var(--accent-text);
}
ol {
  margin: 0;
  padding-left: 1.4em;
  list-style: decimal;
}
dl {
  margin: 0;
}
dt {
  margin-top: var(--space-3);
  font-size: var(--text-l);
}
dd {
  margin: 0;
}
kbd {
  padding: 0 0.4em;
  border: 1px solid var(--line);
  border-radius: var(--radius-s);
  font-family: var(--font-mono);
}
</style>
