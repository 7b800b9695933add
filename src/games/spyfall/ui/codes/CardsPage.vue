<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { useWakeLock } from '../../../../device/wakeLock'
import { ENGLISH } from '../../../../language/language'
import { language, t } from '../../../../language/t'
import AppNotice from '../../../../ui/AppNotice.vue'
import FieldGroup from '../../../../ui/FieldGroup.vue'
import PageFrame from '../../../../ui/PageFrame.vue'
import { readCode } from '../../rules/code'
import { numberOfWord } from '../../rules/roundWords'
import { toggled } from '../marks'
import RoleCard from '../phone/RoleCard.vue'
import PlaceList from '../PlaceList.vue'
import { keep, readKept, type Kept } from './kept'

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
    :title="hand ? t('spyfall-cards-of', { name: hand.player.name }) : t('spyfall-your-cards')"
    back="/"
    data-accent="crimson"
  >
    <AppNotice v-if="typeof read === 'string'" tone="error">{{
      t(`spyfall-code-${read}`)
    }}</AppNotice>
    <template v-else-if="kept">
      <section v-if="card" class="round">
        <h2>
          {{ t('spyfall-round', { number: read.first + at }) }} ·
          <bdi lang="en">{{ kept.word }}</bdi>
        </h2>
        <RoleCard v-model:uncovered="uncovered" :card :places="read.places" dealing tall />
      </section>
      <AppNotice v-else tone="good">{{ t('spyfall-cards-kept') }}</AppNotice>
      <FieldGroup :label="t('spyfall-words')">
        <ul class="words">
          <li v-for="word in words" :key="word">
            <button
              type="button"
              :class="{ chosen: word === kept.word }"
              :aria-pressed="word === kept.word"
              @click="open(word)"
            >
              <!-- The number is for those who do not read the word. -->
              <span class="tabular" :aria-hidden="language.tag === ENGLISH">{{
                numberOfWord(word)
              }}</span>
              <bdi lang="en">{{ word }}</bdi>
            </button>
          </li>
        </ul>
        <p class="field-hint">{{ t('spyfall-words-hint') }}</p>
      </FieldGroup>
      <section v-if="card" class="round">
        <h2>{{ t('spyfall-places') }}</h2>
        <p class="muted">{{ t('spyfall-cross-one') }}</p>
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
  flex-direction: column;
  gap: 0;
  justify-content: center;
  font-size: var(--text-m);
  font-weight: 600;
}
</style>
