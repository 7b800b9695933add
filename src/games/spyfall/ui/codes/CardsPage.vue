<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { useWakeLock } from '../../../../device/wakeLock'
import AppNotice from '../../../../ui/AppNotice.vue'
import FieldGroup from '../../../../ui/FieldGroup.vue'
import PageFrame from '../../../../ui/PageFrame.vue'
import { readCode, type CodeFault } from '../../rules/code'
import { toggled } from '../marks'
import RoleCard from '../phone/RoleCard.vue'
import PlaceList from '../PlaceList.vue'
import { keep, readKept, type Kept } from './kept'

const FAULTS: Record<CodeFault, string> = {
  damaged: 'These cards are cut short or damaged. Scan the code on the host’s device again.',
  'other-version':
    'These cards are from another version of Parlour. Update both devices when you are online. Until then, see your card under “My card” on the host’s device.',
}

const { code = '' } = defineProps<{ code?: string }>()

const read = computed(() => readCode(code))
const hand = computed(() => (typeof read.value === 'string' ? null : read.value))
const kept = shallowRef<Kept | null>(null)
const uncovered = ref(false)
const at = computed(() => hand.value?.words.indexOf(kept.value?.word ?? '') ?? -1)
const card = computed(() => hand.value?.cards[at.value])
/** Not in the order of the rounds, so that nobody just taps the next. */
const words = computed(() => [...(hand.value?.words ?? [])].sort())
const crossed = computed(() => kept.value?.crossed[kept.value.word ?? ''] ?? [])

function change(part: Partial<Kept>): void {
  kept.value = { code, word: null, crossed: {}, ...kept.value, ...part }
  void keep(kept.value)
}

function open(word: string): void {
  uncovered.value = false
  change({ word })
  scrollTo(0, 0)
}

function cross(place: number): void {
  const { word, crossed: all } = kept.value ?? {}
  if (word) change({ crossed: { ...all, [word]: toggled(crossed.value, place) } })
}

watch(
  () => code,
  async (now) => {
    kept.value = null
    uncovered.value = false
    const stored = await readKept()
    if (now === code && hand.value) change(stored?.code === code ? stored : {})
  },
  { immediate: true },
)
void useWakeLock()
</script>

<template>
  <PageFrame
    class="cards"
    :title="hand ? `${hand.player.name}’s cards` : 'Your cards'"
    back="/"
    data-accent="crimson"
  >
    <AppNotice v-if="typeof read === 'string'" tone="error">{{ FAULTS[read] }}</AppNotice>
    <template v-else-if="kept">
      <section v-if="card" class="round">
        <h2>Round {{ read.first + at }} · {{ kept.word }}</h2>
        <RoleCard v-model:uncovered="uncovered" :card :places="read.places" dealing tall />
      </section>
      <AppNotice v-else tone="good"
        >Your cards are on this phone. Tap Next on the host’s device.</AppNotice
      >
      <FieldGroup label="Each round, tap the word on the host’s screen">
        <ul class="words">
          <li v-for="word in words" :key="word">
            <button
              type="button"
              :class="{ chosen: word === kept.word }"
              :aria-pressed="word === kept.word"
              @click="open(word)"
            >
              {{ word }}
            </button>
          </li>
        </ul>
        <p class="field-hint">If it is not here, there are new codes. Scan yours.</p>
      </FieldGroup>
      <section v-if="card" class="round">
        <h2>Locations</h2>
        <p class="muted">Tap one to cross it off.</p>
        <PlaceList :places="read.places" :crossed @tap="cross" />
      </section>
    </template>
  </PageFrame>
</template>

<style scoped src="../choices.css"></style>
<style scoped>
.cards {
  --card-room: calc(var(--screen-height) - 4rem);
  gap: var(--space-3);
}
.round {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
}
h2 {
  font-size: var(--text-l);
}
.words {
  grid-template-columns: repeat(auto-fill, minmax(5rem, 1fr));
}
.words button {
  justify-content: center;
  font-size: var(--text-m);
  font-weight: 600;
}
</style>
