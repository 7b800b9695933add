<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue'
import { computed, reactive, ref, useTemplateRef, watch } from 'vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import AppSheet from '../../../../ui/AppSheet.vue'
import TextField from '../../../../ui/TextField.vue'
import { useMayClose } from '../../../kit/ui/shelf/mayClose'
import { noteText } from '../../../kit/ui/shelf/notes'
import { checkFields, toFields, type Problems } from '../../packs/edit'
import { MAX_LOCATIONS, MAX_ROLES, type Location } from '../../packs/pack'

const props = defineProps<{
  locations: readonly Location[]
  /** One past the last, for a new location. */
  index: number
}>()
const emit = defineEmits<{
  change: [locations: Location[], step: symbol]
  remove: [index: number]
  close: []
}>()

const nameField = useTemplateRef('nameField')
const fields = reactive(toFields(props.locations[props.index]))
/** The pack as it was before this location was typed in, and the undo step that holds the typing. */
let start = { locations: props.locations, index: props.index, step: Symbol() }
const isNew = props.index >= props.locations.length
const problems = ref<Problems>({})
const isBlank = computed(() => isNew && Object.values(fields).join('').trim() === '')

watch(fields, () => {
  const [before, after] = [
    start.locations.slice(0, start.index),
    start.locations.slice(start.index + 1),
  ]
  const checked = checkFields(fields, [...before, ...after], start.locations[start.index])
  problems.value = isBlank.value ? {} : checked.problems
  if (!checked.location && props.locations.length === start.locations.length) return
  emit('change', [...before, ...(checked.location ? [checked.location] : []), ...after], start.step)
})

const problem = computed(() => Object.values(problems.value)[0])
const whyNoMore = computed(() => {
  if (isBlank.value || problem.value) return t('spyfall-edit-finish')
  return props.locations.length >= MAX_LOCATIONS ? t('spyfall-edit-full') : null
})

function addAnother(): void {
  start = { locations: props.locations, index: props.locations.length, step: Symbol() }
  Object.assign(fields, toFields())
  nameField.value?.focus()
}

const mayClose = useMayClose(() => problem.value && noteText(problem.value))

async function close(): Promise<void> {
  if (await mayClose()) emit('close')
}
</script>

<template>
  <AppSheet
    open
    :title="t(isNew ? 'spyfall-edit-new' : 'spyfall-edit-location')"
    @update:open="close"
  >
    <div class="label-fields">
      <TextField
        ref="nameField"
        v-model="fields.name"
        :label="t('spyfall-edit-name')"
        :error="problems.name && noteText(problems.name)"
        dir="auto"
        :autofocus="isNew"
        autocomplete="off"
        autocapitalize="words"
      />
      <TextField
        v-model="fields.icon"
        :label="t('spyfall-edit-icon')"
        :error="problems.icon && noteText(problems.icon)"
        autocomplete="off"
      />
    </div>
    <TextField
      v-model="fields.roles"
      :label="t('spyfall-edit-roles')"
      :hint="t('spyfall-edit-roles-hint', { most: MAX_ROLES })"
      :error="problems.roles && noteText(problems.roles)"
      dir="auto"
      multiline
      rows="7"
      autocapitalize="words"
    />
    <template #actions>
      <AppButton v-if="isNew" :icon="Plus" :why="whyNoMore" @click="addAnother">{{
        t('spyfall-edit-another')
      }}</AppButton>
      <AppButton v-else variant="danger" :icon="Trash2" @click="emit('remove', index)">
        {{ t('button-remove') }}
      </AppButton>
      <AppButton variant="primary" @click="close">{{ t('button-done') }}</AppButton>
    </template>
  </AppSheet>
</template>

<style scoped>
.label-fields {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 4.5rem;
  align-items: start;
  gap: var(--space-3);
}
</style>
