<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { t } from '../../../../language/t'
import AppSentence from '../../../../ui/AppSentence.vue'
import FitBox from '../../../../ui/FitBox.vue'
import { isLarge } from '../../../../ui/large'
import { useToastsBelow } from '../../../../ui/toastsBelow'
import type { Card, Place } from '../../rules/shapes'
import { cardLength } from '../../rules/view'
import { roleName } from '../packs/names'
import { placeName } from '../places'
import SpyfallEmblem from '../SpyfallEmblem.vue'
import { useTableLanguage } from '../tableLanguage'
import TableName from '../TableName.vue'
import { PLAIN_ICON, SPY_ICON } from '../words'
import ReadToMe from './ReadToMe.vue'

const LONG_TEXT_CHARACTERS = 44

/** `dealing` gives it the room to say its goal, and `tall` the room for long words. */
const props = defineProps<{
  card: Card | null
  places: readonly Place[]
  dealing: boolean
  tall: boolean
}>()
const uncovered = defineModel<boolean>('uncovered', { required: true })

const table = useTableLanguage()
const words = computed(() => table?.words.value)
const fills = computed(() => isLarge.value && uncovered.value)
const face = computed(() => {
  const { card, places } = props
  const place = card && !card.spy ? places[card.place] : undefined
  if (!card || card.spy || !place) return null
  const name = placeName(places, card.place)
  const role = card.role === null ? null : roleName(place, card.role)
  const long = cardLength(name, role) > LONG_TEXT_CHARACTERS
  return { icon: place.icon ?? PLAIN_ICON, place, name, role, long }
})
useToastsBelow(useTemplateRef('box'))
</script>

<template>
  <div
    ref="box"
    class="card"
    :class="{ dealing: dealing || fills, tall, fills, large: isLarge, twofold: words }"
  >
    <!-- A spy's face has the same parts as any other, in the same places. -->
    <div v-if="uncovered" class="face" :class="{ long: face?.long }" data-testid="card">
      <span class="icon" aria-hidden="true">{{ face?.icon ?? SPY_ICON }}</span>
      <FitBox class="words" :of="[face, words, dealing, fills]" :break-rem="0.8">
        <p class="title display" :data-testid="face && 'location'">
          <bdi>{{ face?.name ?? t('places-spy') }}</bdi>
        </p>
        <TableName v-if="words" :words :place="face?.place" />
        <p class="role">
          <AppSentence message="spyfall-your-role">
            <template #role>
              <b :data-testid="face?.role && 'role'">
                <bdi>{{ face?.role ?? t(face ? 'spyfall-role-none' : 'spyfall-role-spy') }}</bdi>
              </b>
            </template>
          </AppSentence>
        </p>
      </FitBox>
      <p v-if="dealing" class="goal">
        {{ t(face ? 'spyfall-goal' : 'spyfall-goal-spy') }}
      </p>
      <EyeOff class="hint" aria-hidden="true" />
    </div>
    <div v-else class="back" aria-hidden="true">
      <SpyfallEmblem class="icon" />
      <span class="title display">{{ t('spyfall-show-card') }}</span>
    </div>
    <button
      type="button"
      class="flip"
      :aria-label="t(uncovered ? 'spyfall-hide-card' : 'spyfall-show-card')"
      @click="uncovered = !uncovered"
    />
    <ReadToMe v-if="fills" class="read" :place="face?.name" :role="face?.role" />
  </div>
</template>

<style scoped>
.card {
  position: relative;
  flex: none;
  height: clamp(4.25rem, 12.5cqh, 6.5rem);
  font-size: clamp(0.95rem, 4.6cqw * var(--grow), 1.15rem);
}
.dealing {
  height: clamp(10.5rem, 36cqh, 18rem);
}
.twofold {
  min-height: 5.5rem;
}
.twofold.dealing {
  min-height: 12rem;
}
.tall {
  min-height: 8.5rem;
}
.tall.dealing {
  min-height: 14rem;
}
.face,
.back,
.flip {
  position: absolute;
  inset: 0;
  border-radius: var(--radius-l);
}
.flip {
  width: 100%;
  border: 0;
  background: none;
  cursor: pointer;
  touch-action: manipulation;
}
.face,
.back {
  display: flex;
  align-items: center;
  gap: 0.7em;
  padding-block: 0.4em;
  padding-inline: 1em 1.9em;
  overflow: hidden;
  outline: 1px solid;
  outline-offset: -6px;
}
.face {
  outline-color: var(--accent);
  background: var(--paper);
  box-shadow: 0 0 0 1px var(--line);
  color: var(--ink);
}
.back {
  justify-content: center;
  background: var(--accent);
  color: var(--on-accent);
}
.dealing > div {
  flex-direction: column;
  justify-content: center;
  gap: 0.35em;
  padding-inline: 1em;
  text-align: center;
}
.icon {
  flex: none;
  font-size: 2.3em;
  line-height: 1.1;
}
.dealing .icon {
  font-size: clamp(2.6em, 11cqh, 4.5em);
}
.words {
  flex: 1;
  align-self: stretch;
}
.dealing .words {
  flex: none;
}
p {
  margin: 0;
  line-height: 1.2;
}
.title {
  font-size: 1.35em;
}
.dealing .title {
  font-size: 1.6em;
}
.card:not(.dealing) .long .icon {
  display: none;
}
.long .words {
  font-size: 0.8em;
}
.long .title {
  font-size: 1.05em;
}
.role,
.goal,
.hint {
  color: var(--ink-muted);
}
.role b {
  color: var(--ink);
}
.goal {
  font-size: 0.82em;
}
.hint {
  position: absolute;
  top: 0.8em;
  inset-inline-end: 0.8em;
  width: 1em;
  height: 1em;
}
.card.large {
  height: 3.25rem;
  min-height: 0;
}
.large .back {
  flex-direction: row;
  font-size: 0.7em;
}
.large.dealing .back .icon {
  font-size: 2.3em;
}
.card.fills {
  display: grid;
  height: auto;
  min-height: calc(var(--card-room, 100cqh) - 2.5rem);
}
.fills .face {
  position: relative;
  min-width: 0;
  padding: var(--space-4) var(--space-4) 3.25rem;
}
.card.fills .icon {
  font-size: min(40cqw, 22cqh);
}
.fills .words {
  hyphens: auto;
}
.read {
  position: absolute;
  inset: auto var(--space-4) var(--space-4);
  max-width: none;
}
@media (prefers-reduced-motion: no-preference) {
  .face,
  .back {
    animation: turn var(--motion-short) ease-out;
  }
}
@keyframes turn {
  from {
    rotate: x 80deg;
  }
}
</style>
