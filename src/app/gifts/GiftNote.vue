<script setup lang="ts">
import * as v from 'valibot'
import { computed, ref, shallowRef, watchEffect } from 'vue'
import { hostId, type Gift } from '../../engine/roomView'
import { findManifest, loadedScreens, loadScreens } from '../../games/manifests'
import type { RoomHandle } from '../../session/handle'
import { readLocal, writeLocal } from '../../storage/local'
import AppButton from '../../ui/AppButton.vue'
import { toast } from '../../ui/toast'
import { deviceName } from '../room/roomFacts'
import RoomNote from '../room/RoomNote.vue'

const KEY = 'gifts-answered'
const MAX_REMEMBERED = 20
const AnsweredSchema = v.object({ version: v.literal(1), offers: v.array(v.string()) })

const { handle } = defineProps<{ handle: RoomHandle }>()
const { room, me } = handle

/** The offers that this device has answered, so that a reload does not ask again. */
const answered = shallowRef<string[]>()
void readLocal(KEY, AnsweredSchema).then((row) => (answered.value = row?.offers ?? []))
const keyOf = ({ id }: Gift): string => `${room.value.code} ${id}`

/** One at a time. */
const gift = computed(() => {
  const host = hostId(room.value)
  const isForMe = ({ from }: Gift): boolean =>
    (from === host) !== me.value.hosts && from !== me.value.id
  const isOpen = (one: Gift): boolean =>
    me.value.hosts || answered.value?.includes(keyOf(one)) === false
  return room.value.gifts.find((one) => isForMe(one) && isOpen(one) && findManifest(one.game))
})
const kind = computed(() => loadedScreens(gift.value?.game)?.gifts)
const fetching = ref(false)

watchEffect(() => {
  const manifest = findManifest(gift.value?.game)
  if (manifest) loadScreens(manifest).catch(() => undefined)
})

function answer(one: Gift): void {
  if (me.value.hosts) return handle.command({ type: 'dropGift', id: one.id, from: one.from })
  answered.value = [...(answered.value ?? []), keyOf(one)].slice(-MAX_REMEMBERED)
  void writeLocal(KEY, { version: 1, offers: answered.value })
}

async function keep(one: Gift): Promise<void> {
  const shelf = kind.value
  fetching.value = true
  const text = await handle.fetchGift(one.id)
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text)
  const name = await shelf?.keep(json.success ? json.output : null)
  fetching.value = false
  if (text === null)
    return void toast(`“${one.name}” did not arrive. Try again.`, { tone: 'error' })
  answer(one)
  if (name) toast(`“${name}” is now among your ${shelf?.label}s.`, { tone: 'good' })
  else toast(`“${one.name}” is damaged, and was not kept.`, { tone: 'error' })
}
</script>

<template>
  <div role="status">
    <RoomNote v-if="gift && kind" :key="gift.id" data-testid="gift">
      <bdi>{{ gift.from === hostId(room) ? 'The host' : deviceName(room, gift.from) }}</bdi> offers
      the {{ kind.label }}
      <strong
        >“<bdi>{{ gift.name }}</bdi
        >”</strong
      >, with {{ kind.describe(gift.size) }}.
      <template #actions>
        <AppButton
          size="small"
          variant="primary"
          :why="fetching ? 'On its way' : null"
          @click="keep(gift)"
        >
          Keep it
        </AppButton>
        <AppButton size="small" :disabled="fetching" @click="answer(gift)">No thanks</AppButton>
      </template>
    </RoomNote>
  </div>
</template>
