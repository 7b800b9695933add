<script setup lang="ts">
import { computed, ref } from 'vue'
import { MAX_TITLE_LENGTH } from '../../engine/limits'
import { singleSpaced } from '../../engine/text'
import { readRow } from '../../storage/rows'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import { confirm } from '../../ui/confirm'
import TextField from '../../ui/TextField.vue'
import { toast } from '../../ui/toast'
import type { Line } from './lines'
import { programmeKey, programmeRows, saveProgramme } from './saved'

const props = defineProps<{ suggested: string; lines: readonly Line[] }>()
const emit = defineEmits<{ close: [] }>()

const typed = ref(props.suggested)
const name = computed(() => singleSpaced(typed.value).trim())

async function save(): Promise<void> {
  const [title, lines] = [name.value, props.lines]
  if (!title) return
  const question = { title: `Replace “${title}”?`, action: 'Replace', danger: true }
  if ((await readRow(programmeRows, programmeKey(title))) && !(await confirm(question))) return
  emit('close')
  if (await saveProgramme(title, lines)) toast(`Saved “${title}”.`, { tone: 'good' })
}
</script>

<template>
  <AppSheet open title="Save this programme" @update:open="emit('close')">
    <form @submit.prevent="save">
      <TextField
        v-model="typed"
        label="Programme name"
        hint="It is kept on this device, and in its backups."
        :maxlength="MAX_TITLE_LENGTH / 2"
        autocomplete="off"
      />
    </form>
    <template #actions>
      <AppButton variant="primary" :why="name ? null : 'Name it first'" @click="save">
        Save
      </AppButton>
    </template>
  </AppSheet>
</template>
