<script setup lang="ts">
import { is } from 'valibot'
import { markRaw } from 'vue'
import type { GameScreens, Match } from '../../games/manifest'
import { useChecked } from './checked'
import MisfitNotice from './MisfitNotice.vue'

const props = defineProps<{ match: Match; screens: GameScreens }>()

const { shapes } = props.screens
const { fitting, hasFitted, misfit } = useChecked(props.match.view, shapes.view)

const checked = markRaw<Match>({
  ...props.match,
  view: fitting,
  // Any cue may be missed, so one that does not fit is passed over in silence.
  onCue: (listener) => props.match.onCue((cue) => is(shapes.cue, cue) && listener(cue)),
})
</script>

<template>
  <MisfitNotice v-if="misfit" class="misfit" />
  <component :is="match.seat ? screens.Phone : screens.Table" v-if="hasFitted" :match="checked" />
</template>

<style scoped>
.misfit {
  flex: none;
  margin: var(--space-3);
}
</style>
