<script setup lang="ts">
import { BookOpen, ListOrdered, SkipForward, Trophy } from '@lucide/vue'
import { computed, ref } from 'vue'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import AppButton from '../../ui/AppButton.vue'
import PaperCard from '../../ui/PaperCard.vue'
import HowToPlaySheet from '../help/HowToPlaySheet.vue'
import { describeRest, isWaiting, useLines } from './lines'

const { handle } = defineProps<{ handle: RoomHandle }>()
defineEmits<{ programme: [] }>()

const { room, me } = handle
const lines = useLines(room)
const next = computed(() => lines.value.find(isWaiting))
const later = computed(() => {
  const [, after, ...rest] = lines.value.filter(isWaiting)
  if (!after) return t('programme-last')
  const [game, count] = [after.title, rest.length]
  return count > 0 ? t('programme-then-more', { game, count }) : t('programme-then', { game })
})
const helping = ref(false)
</script>

<template>
  <section class="up-next" data-testid="up-next">
    <PaperCard class="card" :data-accent="next?.manifest?.accent">
      <component :is="next?.manifest?.emblem ?? Trophy" class="emblem" aria-hidden="true" />
      <div class="words">
        <h2>
          <span class="label">{{ t('programme-up-next') }}</span>
          {{ next?.title ?? t('programme-finale') }}
        </h2>
        <p>{{ next ? next.detail : t('programme-over') }}</p>
        <p v-if="next" class="muted later">{{ later }}</p>
      </div>
    </PaperCard>
    <div class="tools">
      <AppButton
        v-if="next && me.steers"
        variant="quiet"
        size="small"
        :icon="SkipForward"
        @click="handle.command({ type: 'skipItem', item: next.id, skipped: true })"
      >
        {{ t('programme-skip-next') }}
      </AppButton>
      <AppButton variant="quiet" size="small" :icon="ListOrdered" @click="$emit('programme')">
        {{ t('room-programme') }}
      </AppButton>
      <AppButton
        v-if="next?.manifest"
        variant="quiet"
        size="small"
        :icon="BookOpen"
        @click="helping = true"
      >
        {{ t('help-title') }}
      </AppButton>
    </div>
    <p v-if="next" class="rest muted">{{ describeRest(lines) }}</p>
    <HowToPlaySheet
      v-if="next?.manifest"
      v-model:open="helping"
      :manifest="next.manifest"
      :setup="next.plans && next.setup"
    />
  </section>
</template>

<style scoped>
.up-next {
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: var(--space-2);
}

.card {
  display: flex;
  align-items: center;
  gap: 1em;
}

.emblem {
  flex: none;
  width: 4em;
  height: 4em;
  color: var(--accent-text);
}

.words {
  min-width: 0;
  overflow-wrap: anywhere;
}

h2 {
  font-size: 2em;
}

.label {
  display: block;
  color: var(--accent-text);
  font: 700 0.42em / 1.4 var(--font-body);
  letter-spacing: 0.12em;
  text-transform: uppercase;
}

.later {
  font-size: 0.875em;
}

.tools {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}

.rest {
  font-size: var(--text-s);
  text-align: center;
}

@media (min-width: 44rem) and (min-height: 40rem) {
  .up-next {
    font-size: clamp(1rem, 2.6vmin, 2rem);
  }
}

@media (min-width: 44rem) and (min-height: 40rem) and (orientation: landscape) {
  .card {
    flex-direction: column;
    gap: 0.5em;
    padding-block: 1.5em;
    text-align: center;
  }

  .emblem {
    width: 6em;
    height: 6em;
  }
}
</style>
