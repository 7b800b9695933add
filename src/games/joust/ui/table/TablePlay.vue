<script setup lang="ts">
import { t } from '../../../../language/t'
import AfterFrames from '../../../kit/ui/AfterFrames.vue'
import BigCountdown from '../../../kit/ui/BigCountdown.vue'
import type { PlayView } from '../../rules/shapes'
import type { JoustMatch } from '../match'
import { useCountIn } from '../useCountIn'
import ModePicture from './ModePicture.vue'
import RoundHeader from './RoundHeader.vue'

const { match, view } = defineProps<{ match: JoustMatch; view: PlayView }>()

const count = useCountIn(match)
</script>

<template>
  <section class="table-play" :class="{ fast: view.fast }">
    <RoundHeader :match :view :count />
    <AfterFrames :frames="2"><ModePicture :match :view /></AfterFrames>
    <AfterFrames
      ><BigCountdown
        v-if="count && !view.lap"
        class="countdown"
        :heading="t('joust-get-set')"
        :seconds="count"
    /></AfterFrames>
  </section>
</template>

<style scoped>
.table-play {
  position: relative;
  isolation: isolate;
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 1.5cqmin;
  /* Or the browser measures the cards at one size and lays them out at another, at every tick. */
  min-height: 0;
  padding: 2cqmin 3cqmin 3cqmin;
  border: 1.2cqmin solid transparent;
}

.fast {
  border-color: var(--accent);
}

.countdown {
  position: absolute;
  z-index: 4;
  top: 55%;
  left: 50%;
  width: 50cqmin;
  padding: 5cqmin 0 3cqmin;
  border: 0.8cqmin solid var(--accent);
  border-radius: 5cqmin;
  background: var(--surface-raised);
  color: inherit;
  font-size: 30cqmin;
  font-weight: 800;
  translate: -50% -50%;
}
</style>
