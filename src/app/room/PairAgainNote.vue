<script setup lang="ts">
import { ScanLine } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import { presenceOf } from '../../engine/roomView'
import { fewNames } from '../../games/kit/ui/names'
import { language, t } from '../../language/t'
import type { Door } from '../../session/door'
import type { RoomHandle } from '../../session/handle'
import AppButton from '../../ui/AppButton.vue'
import AppSentence from '../../ui/AppSentence.vue'
import { codeMayWork, deviceName } from './roomFacts'
import RoomNote from './RoomNote.vue'

const { handle, door } = defineProps<{ handle: RoomHandle; door: Door }>()
defineEmits<{ pair: [] }>()
const { room } = handle

const dropped = computed(() =>
  room.value.players.filter(({ presence, kind }) => presence === 'dropped' && kind === 'device'),
)
/** Those who have not been back since the room was reopened. Any other phone finds its own way. */
const missing = shallowRef(door.reopened ? dropped.value : [])
watch(dropped, (now) => {
  missing.value = now.filter(({ id }) => missing.value.some((one) => one.id === id))
})

/** The rest wait at the stand-ins, so the first of those to be back brings them. */
const standIns = ref(door.reopened ? room.value.helm.standIns.map(({ id }) => id) : [])
watch(
  () => standIns.value.some((id) => presenceOf(room.value, id) === 'present'),
  (isBack) => isBack && (standIns.value = []),
  { immediate: true },
)
const eitherName = computed(() =>
  new Intl.ListFormat(language.value.locale, { type: 'disjunction' }).formatToParts(
    standIns.value.map((id) => deviceName(room.value, id)),
  ),
)
</script>

<template>
  <div role="status">
    <RoomNote v-if="missing.length > 0 && !codeMayWork(room.reach)" data-testid="pair-again">
      <AppSentence v-if="standIns.length > 0" message="room-pair-once">
        <template #names>
          <template v-for="({ type, value }, at) in eitherName" :key="at">
            <bdi v-if="type === 'element'" data-testid="stand-in">{{ value }}</bdi>
            <template v-else>{{ value }}</template>
          </template>
        </template>
      </AppSentence>
      <template v-else>
        {{
          t('room-pair-each', {
            names: fewNames(missing.map(({ name }) => name)),
            count: missing.length,
          })
        }}
      </template>
      <template #actions>
        <AppButton size="small" :icon="ScanLine" @click="$emit('pair')">{{
          t('room-pair-again')
        }}</AppButton>
      </template>
    </RoomNote>
  </div>
</template>
