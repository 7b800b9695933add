<script setup lang="ts">
import { Image, Sheet } from '@lucide/vue'
import { watch } from 'vue'
import { saveFile, shareFile } from '../../device/share'
import { language, t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import AppButton from '../../ui/AppButton.vue'
import { confirm } from '../../ui/confirm'
import { dayOf } from '../../ui/format'
import { toast } from '../../ui/toast'
import type { Standing, Summary } from '../evening/summary'
import { summaryCsv } from '../evening/summaryCsv'
import { awardsOf, type Award } from './honours'
import { drawPicture } from './picture'

const props = defineProps<{
  handle: RoomHandle
  summary: Summary
  awards: readonly Award[]
  caption: string
}>()
defineEmits<{ leave: [] }>()

const { room, me } = props.handle
/** A phone keeps a picture through its share sheet, and a laptop as a download. */
const deliver = matchMedia('(pointer: coarse)').matches ? shareFile : saveFile
const fileName = (extension: string): string => `parlour-evening-${dayOf(new Date())}.${extension}`

// It is drawn ahead, since Safari opens a share sheet only straight after a tap.
let picture: Promise<Blob | null>
watch(
  () =>
    JSON.stringify([
      language.value.tag,
      props.summary,
      props.awards.map(({ id, names }) => [id, names]),
    ]),
  () => (picture = drawPicture(props.summary, props.awards, props.caption).catch(() => null)),
  { immediate: true },
)

async function savePicture(): Promise<void> {
  const blob = await picture
  if (blob) await deliver(fileName('png'), blob, 'image/png')
  else toast(t('finale-no-picture'), { tone: 'error' })
}

async function saveCsv(): Promise<void> {
  const wonBy = ({ name, number }: Standing): string =>
    awardsOf(room.value)
      .filter(({ players }) => players.some((one) => one.name === name && one.number === number))
      .map(({ title, figure }) => `${title}: ${figure}.`)
      .join(' ')
  await deliver(fileName('csv'), await summaryCsv(props.summary, wonBy), 'text/csv')
}

async function startAgain(): Promise<void> {
  const question = {
    title: t('finale-new-title'),
    body: t('finale-new-body'),
    action: t('finale-new'),
  }
  if (await confirm(question)) props.handle.command({ type: 'newEvening' })
}
</script>

<template>
  <div class="actions">
    <template v-if="summary.standings.length > 0">
      <AppButton variant="primary" size="small" :icon="Image" @click="savePicture">
        {{ t('finale-save-picture') }}
      </AppButton>
      <AppButton size="small" :icon="Sheet" @click="saveCsv">{{ t('finale-save-csv') }}</AppButton>
    </template>
    <div v-if="me.steers" class="after">
      <AppButton variant="quiet" size="small" @click="handle.command({ type: 'playOn' })">
        {{ t('finale-play-on') }}
      </AppButton>
      <AppButton variant="quiet" size="small" @click="startAgain">{{ t('finale-new') }}</AppButton>
      <AppButton v-if="me.hosts" variant="quiet" size="small" @click="$emit('leave')">
        {{ t('room-close') }}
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

/* Labels wrap before the rows do, so that the podium keeps its room. */
@media (max-width: 26rem) {
  :root:not([data-large]) .actions > .app-button {
    flex: 1 1 8rem;
  }

  :root:not([data-large]) .after {
    flex-basis: 100%;
  }

  :root:not([data-large]) .after > * {
    flex: 1 1 0;
    min-width: min-content;
    padding-inline: var(--space-1);
  }

  :root:not([data-large]) .after :deep(.face) {
    overflow-wrap: normal;
  }
}
</style>
