<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { computed } from 'vue'
import type { Weight } from '../../engine/eveningShapes'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import ChoiceField from '../../ui/ChoiceField.vue'
import IconButton from '../../ui/IconButton.vue'
import PlayerTag from '../../ui/PlayerTag.vue'
import LastRuling from './LastRuling.vue'
import { matchName, WEIGHT_NAMES } from './rulings'
import { signed } from './totals'

const WEIGHTS: readonly Weight[] = [0, 1, 2]

const { handle } = defineProps<{ handle: RoomHandle }>()
const open = defineModel<boolean>('open', { required: true })
const { room, me } = handle

/** In the order of the seats, so that a row stays under the finger that changes it. */
const players = computed(() =>
  room.value.players.filter(({ id, presence }) => presence !== 'gone' || id in room.value.evening),
)
const weights = computed(() =>
  WEIGHTS.map((value) => ({ value, label: t(`evening-weight-${WEIGHT_NAMES[value]}`) })),
)
const whyNotReset = computed(() =>
  Object.keys(room.value.evening).length === 0 ? t('evening-no-points') : null,
)

function give(seat: string, points: 1 | -1): void {
  handle.command({ type: 'givePoint', seat, points })
}
</script>

<template>
  <AppSheet v-model:open="open" :title="t('evening-table')">
    <p class="muted">{{ t('evening-scoring') }}</p>
    <ul>
      <li v-for="player in players" :key="player.id">
        <PlayerTag class="who" :player="player" />
        <span v-if="room.ledger.byHand[player.id]" class="muted by-hand">
          {{ t('evening-by-hand', { points: signed(room.ledger.byHand[player.id] ?? 0) }) }}
        </span>
        <IconButton
          v-if="me.steers"
          data-repeats
          :icon="Minus"
          :label="t('evening-take-point', { name: player.name })"
          @click="give(player.id, -1)"
        />
        <strong class="display tabular" dir="ltr">{{ room.evening[player.id] ?? 0 }}</strong>
        <IconButton
          v-if="me.steers"
          data-repeats
          :icon="Plus"
          :label="t('evening-give-point', { name: player.name })"
          @click="give(player.id, 1)"
        />
      </li>
    </ul>
    <h3 v-if="room.ledger.matches.length > 0">{{ t('evening-weights') }}</h3>
    <template v-for="({ id, game, weight }, index) in room.ledger.matches" :key="id">
      <ChoiceField
        v-if="me.steers"
        :model-value="weight"
        :label="matchName(game, index)"
        :options="weights"
        @update:model-value="handle.command({ type: 'weigh', of: id, weight: $event })"
      />
      <p v-else class="counts">
        {{ matchName(game, index) }} <span class="muted">{{ weights[weight]?.label }}</span>
      </p>
    </template>
    <AppButton
      v-if="me.steers"
      variant="danger"
      :why="whyNotReset"
      @click="handle.command({ type: 'resetEvening' })"
    >
      {{ t('evening-reset') }}
    </AppButton>
    <template #actions>
      <LastRuling v-if="room.ledger.rulings.length > 0" class="last" :handle="handle" />
      <p v-else class="last none muted">{{ t('evening-changes-seen') }}</p>
    </template>
  </AppSheet>
</template>

<style scoped>
ul {
  padding: 0;
  list-style: none;
}

li,
.counts,
.none {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-1);
}

li,
.none {
  min-height: var(--target);
}

.who,
.last {
  flex: 1;
}

.by-hand {
  font-size: var(--text-s);
}

strong {
  min-width: 2.5ch;
  font-size: var(--text-l);
  text-align: center;
}
</style>
