<script setup lang="ts">
import { computed, watch } from 'vue'
import { language, t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import { announce } from '../../ui/announce'
import FitBox from '../../ui/FitBox.vue'
import { formatDate, ordinal } from '../../ui/format'
import { headline, summaryOf } from '../evening/summary'
import AwardCards from './AwardCards.vue'
import FinaleActions from './FinaleActions.vue'
import FinaleBackdrop from './FinaleBackdrop.vue'
import { awardsOf, loadAwards, restOf, stepsOf } from './honours'
import PodiumSteps from './PodiumSteps.vue'
import RestList from './RestList.vue'
import { useReveal } from './reveal'

/** More than this under the podium, and they take the side of the screen from top to bottom. */
const MAX_IN_SHORT_LIST = 7

const { handle } = defineProps<{ handle: RoomHandle }>()
defineEmits<{ leave: [] }>()

const { room, me } = handle
const summary = computed(() => summaryOf(room.value, me.value.seat))
const steps = computed(() => stepsOf(summary.value.standings))
const rest = computed(() => restOf(summary.value.standings))
const awards = computed(() => awardsOf(room.value))
const own = computed(() => summary.value.standings.find(({ own }) => own))
const today = Date.now()
const caption = computed(() => {
  const counted = summary.value.matches.filter(({ weight }) => weight > 0)
  return `${formatDate(today)} · ${t('evening-matches', { count: counted.length })}`
})
const ownLine = computed(() => {
  if (!own.value) return null
  const { place, points } = own.value
  const isShared = summary.value.standings.filter((one) => one.place === place).length > 1
  return t(isShared ? 'finale-own-joint' : 'finale-own', { place: ordinal(place), count: points })
})
/** Either changes how much room the words take. */
const worded = computed(() => [summary.value, language.value])

const revealed = useReveal(
  steps.value.map(({ place }) => place),
  me.value.announces && steps.value.length > 0,
)
const hasWinner = computed(() => revealed.value <= 1 && steps.value.length > 0)

function announceWinner(): void {
  announce(`${t('evening-full-stop', { line: headline(summary.value) })} ${ownLine.value ?? ''}`)
}

watch(hasWinner, (has) => has && announceWinner(), { immediate: true })
void loadAwards(room.value)
</script>

<template>
  <div class="finale" data-testid="finale" :data-revealed="revealed === 0">
    <div class="scroll" tabindex="0" role="group" :aria-label="t('finale-result')">
      <div
        v-if="steps.length > 0"
        class="scene"
        :class="{ listed: rest.length > 0, crowded: rest.length > MAX_IN_SHORT_LIST }"
      >
        <FinaleBackdrop :cheering="hasWinner" />
        <FitBox class="title" :class="{ waits: !hasWinner }" :of="worded">
          <h2>
            <bdi :dir="language.direction">{{ headline(summary) }}</bdi>
          </h2>
          <p class="caption muted">{{ caption }}</p>
        </FitBox>
        <p v-if="ownLine" class="own" :class="{ waits: revealed > 0 }" data-testid="own-place">
          {{ ownLine }}
        </p>
        <FitBox class="steps" :of="worded" :break-rem="1">
          <PodiumSteps :steps="steps" :revealed="revealed" />
        </FitBox>
        <FitBox
          v-if="awards.length > 0"
          class="honours"
          :class="{ waits: revealed > 0 }"
          :of="awards"
          :break-rem="1.125"
        >
          <AwardCards :awards="awards" :crowded="rest.length > MAX_IN_SHORT_LIST" />
        </FitBox>
        <FitBox v-if="rest.length > 0" class="others" :of="worded" :break-rem="1.125">
          <RestList :standings="rest" />
        </FitBox>
      </div>
      <div v-else class="stack nothing">
        <h2>{{ t('finale-empty') }}</h2>
        <p class="muted">{{ t('finale-empty-hint') }}</p>
      </div>
    </div>
    <FinaleActions v-bind="{ handle, summary, awards, caption }" @leave="$emit('leave')" />
  </div>
</template>

<style scoped>
.finale,
.scroll {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}

.scroll {
  overflow: hidden auto;
  outline-offset: -3px;
}

.scene {
  --bunting: 2.4rem;
  position: relative;
  display: grid;
  flex: 1 0 auto;
  grid-template-columns: minmax(0, 34rem);
  place-content: center;
  gap: var(--space-4);
  padding: calc(var(--bunting) + var(--space-2)) var(--space-3) var(--space-4);
}

.scene > :not(.backdrop) {
  position: relative;
  transition: opacity var(--motion-long);
}

.waits {
  opacity: 0;
}

.title {
  font-size: var(--text-2xl);
  text-align: center;
}

h2 {
  font-size: 1em;
  font-weight: 700;
  line-height: 1.1;
}

h2 bdi {
  display: block;
}

.caption {
  margin-top: 0.2em;
  font-size: max(var(--text-s), 0.36em);
}

.own {
  justify-self: center;
  padding: 0.3em 1em;
  border: 2px solid var(--brass);
  border-radius: 2em;
  background: var(--bg);
  font-weight: 650;
  text-align: center;
}

.steps {
  font-size: var(--text-l);
}

.others {
  font-size: var(--text-l);
}

.others :deep(ol) {
  padding: 0.3em 0.5em;
  border-radius: var(--radius-m);
  background: var(--well);
}

.others :deep(li:last-child) {
  border-color: transparent;
}

.nothing {
  margin: auto;
  padding: var(--space-4);
  font-size: var(--text-l);
  text-align: center;
}

/* A tablet or a TV: everything at once, and nothing scrolls. */
@media (min-width: 44rem) and (min-height: 40rem) {
  .scene {
    --bunting: max(6vmin, 2.9vw);
    flex: 1;
    display: flex;
    flex-direction: column;
    gap: 1.5vmin 3vmin;
    min-height: 0;
    padding: var(--bunting) 3vmin 2vmin;
  }

  .title {
    flex: none;
    max-height: 15vmin;
    font-size: 7.5vmin;
  }

  .own {
    align-self: center;
    font-size: 2.6vmin;
  }

  .steps {
    flex: 1 1 0;
    align-content: end;
    font-size: 4.4vmin;
  }

  .honours {
    flex: none;
    max-height: 26vh;
    font-size: 2.8vmin;
  }

  .others {
    --columns: 2;
    flex: none;
    max-height: 27vh;
    font-size: 3.6vmin;
  }

  .crowded .honours {
    max-height: 22vh;
  }
}

@media (min-width: 44rem) and (min-height: 40rem) and (orientation: landscape) {
  .scene.listed {
    display: grid;
    grid-template:
      'title title' auto
      'own own' auto
      'steps others' minmax(0, 1fr)
      'awards awards' auto / minmax(0, 1fr) 32%;
    row-gap: 1vmin;
  }

  .scene.crowded {
    grid-template:
      'title others' auto
      'own others' auto
      'steps others' minmax(0, 1fr)
      'awards others' auto / minmax(0, 1fr) 34%;
  }

  .title {
    grid-area: title;
  }

  .own {
    grid-area: own;
  }

  .steps {
    grid-area: steps;
  }

  .honours {
    grid-area: awards;
  }

  .others {
    --columns: 1;
    grid-area: others;
    max-height: none;
  }

  .crowded .honours {
    max-height: 34vh;
  }
}
</style>
