<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { large, type ContentRef } from '../../engine/content'
import { hostId } from '../../engine/roomView'
import '../../games/kit/ui/shelf/shelf.css'
import { loadScreens, manifests } from '../../games/manifests'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import WaitingLine from '../../ui/WaitingLine.vue'

interface Own {
  readonly game: string
  readonly name: string
  readonly size: number
  readonly content: ContentRef
  detail(): string
}

const { handle } = defineProps<{ handle: RoomHandle }>()
defineEmits<{ close: [] }>()

const { room, me } = handle
const from = computed(() => me.value.id ?? hostId(room.value))
const own = shallowRef<Own[]>()

void Promise.all(
  manifests.map(async (manifest): Promise<Own[]> => {
    const gifts = (await loadScreens(manifest).catch(() => undefined))?.gifts
    if (!gifts) return []
    return (await gifts.list()).map(({ name, size, value }) => {
      const detail = (): string => gifts.describe(size)
      return { game: manifest.id, name, size, detail, content: large(value) }
    })
  }),
).then((all) => (own.value = all.flat()))

function isOffered({ content }: Own): boolean {
  return room.value.gifts.some((gift) => gift.id === content.$content && gift.from === from.value)
}

function toggle(one: Own): void {
  const { game, name, size, content } = one
  if (isOffered(one)) handle.command({ type: 'dropGift', id: content.$content, from: from.value })
  else handle.command({ type: 'give', game, name, size, content })
}
</script>

<template>
  <AppSheet open :title="t('room-share')" @update:open="$emit('close')">
    <p class="muted">
      {{ t(me.hosts ? 'gift-to-all' : 'gift-to-host') }}
    </p>
    <WaitingLine v-if="!own">{{ t('gift-reading') }}</WaitingLine>
    <p v-else-if="own.length === 0">{{ t('gift-none') }}</p>
    <ul v-else class="shelf-list">
      <li v-for="(one, index) in own" :key="index" class="shelf-row">
        <span class="shelf-words">
          <span class="shelf-name"
            ><bdi>{{ one.name }}</bdi></span
          >
          <span class="shelf-detail"
            >{{ one.detail() }}{{ isOffered(one) ? ` · ${t('gift-on-offer')}` : '' }}</span
          >
        </span>
        <AppButton
          size="small"
          :aria-label="
            t(isOffered(one) ? 'gift-take-back-named' : 'gift-offer-named', { name: one.name })
          "
          @click="toggle(one)"
        >
          {{ t(isOffered(one) ? 'gift-take-back' : 'gift-offer') }}
        </AppButton>
      </li>
    </ul>
  </AppSheet>
</template>
