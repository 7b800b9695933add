<script setup lang="ts">
import { computed, markRaw } from 'vue'
import { MAX_PROGRAMME_ROUNDS } from '../../engine/limits'
import { dealable } from '../../engine/player'
import { useDraft } from '../../games/kit/ui/setup'
import type { GameManifest, Lobby } from '../../games/manifest'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import NumberField from '../../ui/NumberField.vue'
import WithScreens from '../room/WithScreens.vue'
import type { Line } from './lines'

const props = defineProps<{ handle: RoomHandle; line: Line; manifest: GameManifest }>()
defineEmits<{ close: [] }>()

const { room, me } = props.handle
const item = props.line.id
const roundsLabel = computed(() => props.line.plans?.rounds?.label)
const rounds = useDraft(
  () => props.line.rounds ?? 1,
  (rounds) => props.handle.command({ type: 'setRounds', item, rounds }),
)

/** The game's own form, bound to this match and not to the room's next. */
const lobby = markRaw<Lobby>({
  setup: computed(() => props.line.setup),
  players: computed(() => dealable(room.value.players, props.manifest)),
  steers: true,
  hosts: me.value.hosts,
  configure: (settings) => props.handle.command({ type: 'configureItem', item, settings }),
  offered: computed(() => props.handle.offered(props.manifest.id)),
})
</script>

<template>
  <AppSheet open :title="line.title" :data-accent="manifest.accent" @update:open="$emit('close')">
    <NumberField
      v-if="roundsLabel && line.rounds !== null"
      :model-value="rounds.value.value"
      :label="t(roundsLabel)"
      :hint="t('programme-rounds-hint')"
      :min="1"
      :max="MAX_PROGRAMME_ROUNDS"
      @update:model-value="rounds.change"
    />
    <WithScreens v-slot="{ screens }" :manifest="manifest">
      <div><component :is="screens.Setup" :lobby="lobby" /></div>
    </WithScreens>
    <template #actions>
      <AppButton variant="primary" @click="$emit('close')">{{ t('button-done') }}</AppButton>
    </template>
  </AppSheet>
</template>
