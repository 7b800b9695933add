<script setup lang="ts">
import { languages } from 'virtual:languages'
import { computed } from 'vue'
import type { Player } from '../../engine/player'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import SelectField from '../../ui/SelectField.vue'
import SwitchField from '../../ui/SwitchField.vue'
import { seatedPlayers } from './roomFacts'

/** For those who steer, and for whoever carries that seat. */
const { handle, player } = defineProps<{ handle: RoomHandle; player: Player }>()
const { room, me } = handle

const languageOptions = computed(() => [
  { value: '', label: t('people-language-same') },
  ...languages.map(({ tag, name }) => ({ value: tag, label: name })),
])

const phones = computed(() =>
  seatedPlayers(room.value)
    .filter(({ kind }) => kind === 'device')
    .map(({ id, name, presence }) => ({
      value: id,
      label: t('people-phone', { name }),
      disabled: presence !== 'present',
    })),
)
</script>

<template>
  <div class="options">
    <template v-if="player.kind === 'local'">
      <SwitchField
        :model-value="player.sittingOut"
        :label="t('people-sits-out', { name: player.name })"
        @update:model-value="handle.command({ type: 'sitOut', out: $event, seat: player.id })"
      />
      <SwitchField
        :model-value="player.large"
        :label="t('people-large', { name: player.name })"
        :hint="t('people-large-hint')"
        @update:model-value="handle.command({ type: 'enlarge', on: $event, seat: player.id })"
      />
      <SelectField
        :model-value="player.language ?? ''"
        :label="t('people-language', { name: player.name })"
        :options="languageOptions"
        @update:model-value="
          handle.command({ type: 'seatLanguage', language: $event || null, seat: player.id })
        "
      />
      <SelectField
        v-if="me.steers && player.carrier && phones.length > 1"
        :model-value="player.carrier"
        :label="t('people-plays-on', { name: player.name })"
        :options="phones"
        @update:model-value="handle.command({ type: 'carry', id: player.id, by: $event })"
      />
    </template>
    <SwitchField
      v-else-if="me.steers"
      :model-value="player.easier"
      :label="t('people-easier', { name: player.name })"
      :hint="t('people-easier-hint')"
      @update:model-value="handle.command({ type: 'ease', id: player.id, on: $event })"
    />
  </div>
</template>

<style scoped>
.options {
  display: grid;
  gap: var(--space-1);
  padding-block-end: var(--space-2);
  padding-inline-start: var(--space-4);
}
</style>
