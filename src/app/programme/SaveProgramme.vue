<script setup lang="ts">
import { computed, ref } from 'vue'
import { MAX_TITLE_LENGTH } from '../../engine/limits'
import { singleSpaced } from '../../engine/text'
import { t } from '../../language/t'
import { readRow } from '../../storage/rows'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import { confirm } from '../../ui/confirm'
import TextField from '../../ui/TextField.vue'
import { toast } from '../../ui/toast'
import type { Line } from './lines'
import { programmeTitle } from './readyMade'
import { programmeKey, programmeRows, saveProgramme } from './saved'

const props = defineProps<{ suggested: string; lines: readonly Line[] }>()
const emit = defineEmits<{ close: [] }>()

/** Null until the name is changed, so that a ready-made one is kept in a form for every language. */
const typed = ref<string | null>(null)
const name = computed(() => singleSpaced(typed.value ?? props.suggested).trim())

async function save(): Promise<void> {
  const [kept, lines] = [name.value, props.lines]
  if (!kept) return
  const parts = { name: programmeTitle(kept) }
  const question = {
    title: t('programme-replace-title', parts),
    action: t('programme-replace'),
    danger: true,
  }
  if ((await readRow(programmeRows, programmeKey(kept))) && !(await confirm(question))) return
  emit('close')
  if (await saveProgramme(kept, lines)) toast(t('programme-saved', parts), { tone: 'good' })
}
</script>

<template>
  <AppSheet open :title="t('programme-save-title')" @update:open="emit('close')">
    <form @submit.prevent="save">
      <TextField
        :model-value="typed ?? programmeTitle(suggested)"
        :label="t('programme-save-name')"
        :hint="t('programme-save-hint')"
        :maxlength="MAX_TITLE_LENGTH / 2"
        autocomplete="off"
        dir="auto"
        @update:model-value="typed = $event"
      />
    </form>
    <template #actions>
      <AppButton variant="primary" :why="name ? null : t('programme-unnamed')" @click="save">
        {{ t('button-save') }}
      </AppButton>
    </template>
  </AppSheet>
</template>
