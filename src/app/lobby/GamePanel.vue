<script setup lang="ts">
import { BookOpen, ListOrdered } from '@lucide/vue'
import { ref } from 'vue'
import type { GameManifest } from '../../games/manifest'
import { findManifest, manifests } from '../../games/manifests'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import { toast } from '../../ui/toast'
import WaitingLine from '../../ui/WaitingLine.vue'
import type { RoomHandle } from '../../session/handle'
import HowToPlaySheet from '../help/HowToPlaySheet.vue'
import { playerRange } from '../home/playerRange'
import WithScreens from '../room/WithScreens.vue'
import GamePicker from './GamePicker.vue'

/** `opensWith` is the game that a new room chooses. */
const props = defineProps<{ handle: RoomHandle; opensWith?: string }>()
defineEmits<{ programme: [] }>()

const { room, me, lobby, mismatch, chosen: manifest } = props.handle
const helping = ref(false)

async function choose(game: GameManifest): Promise<void> {
  if (await props.handle.choose(game)) return
  toast(t('lobby-not-loaded', { game: game.title }), { tone: 'error' })
}

const first = findManifest(props.opensWith) ?? manifests[0]
if (me.value.hosts && room.value.game === null && first) void choose(first)
</script>

<template>
  <section class="game-panel" aria-labelledby="game-heading">
    <h2 id="game-heading" :class="{ 'visually-hidden': me.steers }">
      {{ t(me.steers ? 'lobby-game' : 'lobby-up-next') }}
    </h2>
    <template v-if="me.steers">
      <GamePicker :chosen="manifest" @choose="choose" />
      <AppButton size="small" block :icon="ListOrdered" @click="$emit('programme')">
        {{ t('lobby-plan') }}
      </AppButton>
    </template>
    <div
      v-if="manifest"
      class="box"
      :data-accent="manifest.accent"
      role="group"
      :aria-label="t('lobby-about')"
      tabindex="0"
    >
      <div class="lid">
        <component :is="manifest.emblem" v-if="!me.steers" class="emblem" aria-hidden="true" />
        <p>
          <strong v-if="!me.steers" class="display">{{ manifest.title }}</strong>
          {{ manifest.tagline }}
        </p>
      </div>
      <div class="facts">
        <span class="muted">{{ playerRange(manifest) }}</span>
        <AppButton variant="quiet" size="small" :icon="BookOpen" @click="helping = true">
          {{ t('help-title') }}
        </AppButton>
      </div>
      <WithScreens v-slot="{ screens }" :manifest="manifest">
        <div v-if="lobby && room.game === manifest.id" data-testid="setup" :data-game="manifest.id">
          <component :is="screens.Setup" :lobby="lobby" />
        </div>
        <WaitingLine v-else-if="!mismatch">{{
          t('lobby-setting-out', { game: manifest.title })
        }}</WaitingLine>
      </WithScreens>
      <HowToPlaySheet
        v-model:open="helping"
        :manifest="manifest"
        :setup="room.game === manifest.id ? lobby?.setup.value : undefined"
      />
    </div>
    <p v-else-if="!me.steers" class="muted">
      {{ t(room.game ? 'lobby-unknown-game' : 'lobby-no-game') }}
    </p>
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
