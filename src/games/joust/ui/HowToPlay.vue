<script setup lang="ts">
import { computed } from 'vue'
import { ROLE_IDS } from '../rules/ids'
import { deckOf } from '../rules/roles/deal'
import type { Settings } from '../rules/settings'
import { roleWords } from './roleWords'
import SafetyNotes from './SafetyNotes.vue'

const { setup } = defineProps<{ setup?: Settings }>()

const oneShot = computed(() => setup?.sensitivity === 'one-shot')
const roles = computed(() =>
  (setup ? deckOf(setup) : ROLE_IDS).map((id) => roleWords(id, oneShot.value)),
)
</script>

<template>
  <div class="how stack">
    <p>
      Your phone is your life. Move it too sharply and you
      {{ oneShot ? 'die at once' : 'lose health' }}, so glide about, guard your own, and nudge the
      other players’ arms.
    </p>
    <SafetyNotes />

    <h2>Listen to the music</h2>
    <p>
      While it is slow, creep. When it doubles its speed, you may move twice as hard: that is the
      time to attack. When it drops again, you have one second to calm down. Before each round, the
      meter on your phone lets you feel the limit.
    </p>

    <h2>Three ways to play</h2>
    <dl>
      <dt>Death Count</dt>
      <dd>
        When you die, walk away: you are back in 5 seconds. The fewest deaths when time is up win.
      </dd>
      <dt>Classic</dt>
      <dd>
        One life each, until one player or team is left. After two minutes, everyone starts to lose
        health.
      </dd>
      <dt>Roles</dt>
      <dd>Classic, with a secret power for each player. The scoreboard reveals them.</dd>
    </dl>

    <h2>Points</h2>
    <p>
      Each round, you get a point for every player who did worse than you. The highest total wins
      the match. In teams only opponents count, and a team gets a point for each team that it beats.
      Those decide the match, and then the members’ points.
    </p>

    <h2>The roles</h2>
    <p>
      Look at yours before the round. In play, a buzz and a small dot are all that show a power is
      on.
    </p>
    <dl>
      <template v-for="{ name, power } in roles" :key="name">
        <dt>{{ name }}</dt>
        <dd>{{ power }}</dd>
      </template>
    </dl>

    <h2>Good to know</h2>
    <ul class="notes">
      <li>
        Locking your phone or switching to another app counts as dying. A bad connection is forgiven
        for 10 seconds in each round.
      </li>
      <li>Turn your sound up: you will be watching the others, not your screen.</li>
      <li>
        If an iPhone asks about “Undo Typing”, turn off Shake to Undo under Settings, Accessibility,
        Touch.
      </li>
    </ul>

    <p class="muted">
      The idea comes from Johann Sebastian Joust, by Die Gute Fabrik. The tune is Edvard Grieg’s “In
      the Hall of the Mountain King”.
    </p>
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
