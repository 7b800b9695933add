<script setup lang="ts">
import { computed } from 'vue'
import { MODE_IDS, ROLE_IDS } from '../rules/ids'
import { deckOf } from '../rules/roles/deal'
import type { Settings } from '../rules/settings'
import { MODE_WORDS } from './modes/list'
import { roleWords } from './roleWords'
import SafetyNotes from './SafetyNotes.vue'

const { setup } = defineProps<{ setup?: Settings }>()

const oneShot = computed(() => setup?.sensitivity === 'one-shot')
const roles = computed(() => (setup ? deckOf(setup) : ROLE_IDS).map(roleWords))
/** The room's own comes first. */
const modes = computed(() =>
  [...new Set([setup?.gameMode ?? MODE_IDS[0], ...MODE_IDS])].map((id) => MODE_WORDS[id]),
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

    <h2>Ways to play</h2>
    <dl>
      <template v-for="{ name, brief } in modes" :key="name">
        <dt>{{ name }}</dt>
        <dd>{{ brief }}</dd>
      </template>
    </dl>
    <p>Where there is one life and no clock, everyone starts to lose health after two minutes.</p>

    <h2>Points</h2>
    <p>
      Each round, you get a point for every player who did worse than you. The highest total wins
      the match. In teams only opponents count, and a team gets a point for each team that it beats.
      Those decide the match, and then the members’ points. Where sides change or are secret, each
      winner gets a point for every loser.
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
      The idea comes from Johann Sebastian Joust, by Die Gute Fabrik, and many modes and roles from
      JoustMania and Extended Joust. The tune is Edvard Grieg’s “In the Hall of the Mountain King”.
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
