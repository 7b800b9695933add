<script setup lang="ts">
import * as v from 'valibot'
import { computed, ref, shallowRef, watchEffect } from 'vue'
import { hostId, type Gift } from '../../engine/roomView'
import { findManifest, loadedScreens, loadScreens } from '../../games/manifests'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import { readLocal, writeLocal } from '../../storage/local'
import AppButton from '../../ui/AppButton.vue'
import AppSentence from '../../ui/AppSentence.vue'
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

function partsOf({ from, size }: Gift): {
  who: string
  from: string
  count: number
  digits: string
} {
  const who = from === hostId(room.value) ? 'host' : 'player'
  return { who, from: deviceName(room.value, from), count: size, digits: String(size) }
}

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
  if (text === null) return void toast(t('gift-lost', { name: one.name }), { tone: 'error' })
  answer(one)
  if (shelf && name) toast(t(shelf.kept, { name }), { tone: 'good' })
  else toast(t('gift-damaged', { name: one.name }), { tone: 'error' })
}
</script>

<template>
  <div role="status">
    <RoomNote v-if="gift && kind" :key="gift.id" data-testid="gift">
      <AppSentence :message="kind.offered" :parts="partsOf(gift)">
        <template #name
          ><strong
            ><bdi>{{ gift.name }}</bdi></strong
          ></template
        >
      </AppSentence>
      <template #actions>
        <AppButton
          size="small"
          variant="primary"
          :why="fetching ? t('gift-coming') : null"
          @click="keep(gift)"
        >
          {{ t('gift-keep') }}
        </AppButton>
        <AppButton size="small" :disabled="fetching" @click="answer(gift)">{{
          t('gift-decline')
        }}</AppButton>
      </template>
    </RoomNote>
  </div>
</template>
