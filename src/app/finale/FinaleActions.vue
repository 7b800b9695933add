<script setup lang="ts">
import { Image, Sheet } from '@lucide/vue'
import { watch } from 'vue'
import { saveFile, shareFile } from '../../device/share'
import type { RoomHandle } from '../../session/handle'
import AppButton from '../../ui/AppButton.vue'
import { confirm } from '../../ui/confirm'
import { dayOf } from '../../ui/format'
import { toast } from '../../ui/toast'
import type { Standing, Summary } from '../evening/summary'
import { summaryCsv } from '../evening/summaryCsv'
import type { Award } from './honours'
import { drawPicture } from './picture'

const props = defineProps<{
  handle: RoomHandle
  summary: Summary
  awards: readonly Award[]
  caption: string
}>()
defineEmits<{ leave: [] }>()

const { me } = props.handle
/** A phone keeps a picture through its share sheet, and a laptop as a download. */
const deliver = matchMedia('(pointer: coarse)').matches ? shareFile : saveFile
const fileName = (extension: string): string => `parlour-evening-${dayOf(new Date())}.${extension}`

// It is drawn ahead, since Safari opens a share sheet only straight after a tap.
let picture: Promise<Blob | null>
watch(
  () => JSON.stringify([props.summary, props.awards.map(({ names, title }) => names + title)]),
  () => (picture = drawPicture(props.summary, props.awards, props.caption).catch(() => null)),
  { immediate: true },
)

async function savePicture(): Promise<void> {
  const blob = await picture
  if (blob) await deliver(fileName('png'), blob, 'image/png')
  else
    toast('This browser could not draw the picture. Take a screenshot instead.', { tone: 'error' })
}

function saveCsv(): void {
  const awardsOf = ({ name, number }: Standing): string =>
    props.awards
      .filter(({ players }) => players.some((one) => one.name === name && one.number === number))
      .map(({ title, figure }) => `${title}: ${figure}.`)
      .join(' ')
  void deliver(fileName('csv'), summaryCsv(props.summary, awardsOf), 'text/csv')
}

async function startAgain(): Promise<void> {
  const body = 'Everyone keeps their seat and starts from no points. This one stays under Records.'
  if (await confirm({ title: 'Start a new evening?', body, action: 'New evening' })) {
    props.handle.command({ type: 'newEvening' })
  }
}
</script>

<template>
  <div class="actions">
    <template v-if="summary.standings.length > 0">
      <AppButton variant="primary" size="small" :icon="Image" @click="savePicture">
        Save picture
      </AppButton>
      <AppButton size="small" :icon="Sheet" @click="saveCsv">Save CSV</AppButton>
    </template>
    <div v-if="me.steers" class="after">
      <AppButton variant="quiet" size="small" @click="handle.command({ type: 'playOn' })">
        Play on
      </AppButton>
      <AppButton variant="quiet" size="small" @click="startAgain">New evening</AppButton>
      <AppButton v-if="me.hosts" variant="quiet" size="small" @click="$emit('leave')">
        Close room
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.actions,
.after {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}

.actions {
  gap: var(--space-1) var(--space-2);
  padding: var(--space-2);
  border-top: 1px solid var(--line);
}
</style>
