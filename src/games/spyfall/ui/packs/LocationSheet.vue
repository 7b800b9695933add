<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue'
import { computed, reactive, ref, useTemplateRef, watch } from 'vue'
import AppButton from '../../../../ui/AppButton.vue'
import AppSheet from '../../../../ui/AppSheet.vue'
import TextField from '../../../../ui/TextField.vue'
import { useMayClose } from '../../../kit/ui/shelf/mayClose'
import { checkFields, toFields } from '../../packs/edit'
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
const problems = ref<ReturnType<typeof checkFields>['problems']>({})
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
  if (isBlank.value || problem.value) return 'Finish this one first'
  return props.locations.length >= MAX_LOCATIONS ? 'The pack is full' : null
})

function addAnother(): void {
  start = { locations: props.locations, index: props.locations.length, step: Symbol() }
  Object.assign(fields, toFields())
  nameField.value?.focus()
}

const mayClose = useMayClose(() => problem.value)

async function close(): Promise<void> {
  if (await mayClose()) emit('close')
}
</script>

<template>
  <AppSheet open :title="isNew ? 'New location' : 'Edit location'" @update:open="close">
    <div class="label-fields">
      <TextField
        ref="nameField"
        v-model="fields.name"
        label="Location name"
        :error="problems.name"
        :autofocus="isNew"
        autocomplete="off"
        autocapitalize="words"
      />
      <TextField v-model="fields.icon" label="Emoji" :error="problems.icon" autocomplete="off" />
    </div>
    <TextField
      v-model="fields.roles"
      label="Roles"
      :hint="`One on each line, up to ${MAX_ROLES}. Seven or so suit most groups.`"
      :error="problems.roles"
      multiline
      rows="7"
      autocapitalize="words"
    />
    <template #actions>
      <AppButton v-if="isNew" :icon="Plus" :why="whyNoMore" @click="addAnother"
        >Add another</AppButton
      >
      <AppButton v-else variant="danger" :icon="Trash2" @click="emit('remove', index)">
        Remove
      </AppButton>
      <AppButton variant="primary" @click="close">Done</AppButton>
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
