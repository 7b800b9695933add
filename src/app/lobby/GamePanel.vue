<script setup lang="ts">
import { BookOpen } from '@lucide/vue'
import { ref } from 'vue'
import type { GameManifest } from '../../games/manifest'
import AppButton from '../../ui/AppButton.vue'
import WaitingLine from '../../ui/WaitingLine.vue'
import type { JoinedHandle } from '../room/joined'
import HowToPlaySheet from '../help/HowToPlaySheet.vue'
import { playerRange } from '../home/playerRange'
import WithScreens from '../room/WithScreens.vue'
import GamePicker from './GamePicker.vue'
import GameSetup from './GameSetup.vue'

const props = defineProps<{ handle: JoinedHandle; manifest?: GameManifest }>()
defineEmits<{ choose: [manifest: GameManifest] }>()

const { room, me, lobby } = props.handle
const helping = ref(false)
</script>

<template>
  <section class="game-panel" aria-labelledby="game-heading">
    <h2 id="game-heading" :class="{ 'visually-hidden': me.host }">
      {{ me.host ? 'Game' : 'Up next' }}
    </h2>
    <GamePicker v-if="me.host" :chosen="manifest" @choose="$emit('choose', $event)" />
    <div
      v-if="manifest"
      class="box"
      :data-accent="manifest.accent"
      role="group"
      aria-label="About this game"
      tabindex="0"
    >
      <div class="lid">
        <component :is="manifest.emblem" v-if="!me.host" class="emblem" aria-hidden="true" />
        <p>
          <strong v-if="!me.host" class="display">{{ manifest.title }}</strong>
          {{ manifest.tagline }}
        </p>
      </div>
      <div class="facts">
        <span class="muted">{{ playerRange(manifest) }}</span>
        <AppButton variant="quiet" size="small" :icon="BookOpen" @click="helping = true">
          How to play
        </AppButton>
      </div>
      <WithScreens v-slot="{ screens }" :manifest="manifest">
        <div v-if="lobby && room.game === manifest.id" data-testid="setup" :data-game="manifest.id">
          <GameSetup :lobby="lobby" :screens="screens" />
        </div>
        <WaitingLine v-else>Setting out {{ manifest.title }}…</WaitingLine>
      </WithScreens>
      <HowToPlaySheet v-model:open="helping" :manifest="manifest" />
    </div>
    <p v-else-if="!me.host" class="muted">No game is chosen yet.</p>
  </section>
</template>

<style scoped>
.game-panel {
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
}

h2 {
  font-size: var(--text-l);
}

.box {
  position: relative;
  flex: 1;
  min-height: 0;
  padding: var(--space-3) var(--space-4) var(--space-4);
  overflow-y: auto;
  border: 1px solid var(--line);
  border-top: 4px solid var(--accent);
  border-radius: var(--radius-m);
  background: var(--surface);
}

.lid {
  display: flex;
  align-items: center;
  gap: var(--space-3);
}

.emblem {
  flex: none;
  width: 3.5rem;
  height: 3.5rem;
  color: var(--accent-text);
}

strong {
  display: block;
  font-size: var(--text-xl);
  line-height: 1.2;
}

.facts {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  margin-bottom: var(--space-3);
  border-bottom: 1px solid var(--line);
  font-size: var(--text-s);
}
</style>
