<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import AppSheet from '../../../../ui/AppSheet.vue'
import TypedTurn from '../phone/TypedTurn.vue'
import { askAloud, othersOf, usePlay, type SpyfallMatch } from '../play'
import PlayerChoices from '../PlayerChoices.vue'

/** The turn of a seat on this device. Nothing in it is secret, so it is played in the open. */
const { match } = defineProps<{ match: SpyfallMatch }>()
const play = usePlay(match)
const open = ref(false)
</script>

<template>
  <AppButton v-if="match.seat" variant="primary" block @click="open = true">
    {{
      t(play.view.turn?.question ? 'spyfall-answer-as' : 'spyfall-ask-as', {
        name: play.name(match.seat),
      })
    }}
  </AppButton>
  <AppSheet
    v-if="match.seat"
    v-model:open="open"
    :title="t('spyfall-turn', { name: play.name(match.seat) })"
  >
    <TypedTurn v-if="play.view.options.questions === 'typed'" :play />
    <PlayerChoices
      v-else
      :play
      :legend="t('spyfall-ask-whom')"
      :seats="othersOf(play)"
      large
      @tap="askAloud(play, $event)"
    />
  </AppSheet>
</template>
