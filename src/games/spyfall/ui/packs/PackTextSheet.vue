<script setup lang="ts">
import { computed, onBeforeUnmount, ref, shallowRef, watch } from 'vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import AppSheet from '../../../../ui/AppSheet.vue'
import TextField from '../../../../ui/TextField.vue'
import type { Finding } from '../../../kit/files/report'
import { useMayClose } from '../../../kit/ui/shelf/mayClose'
import { findingText } from '../../../kit/ui/shelf/notes'
import WarningList from '../../../kit/ui/shelf/WarningList.vue'
import { fromText, toText } from '../../packs/asText'
import type { Location } from '../../packs/pack'

/** The whole text is read again for each save, so it waits for a pause in the typing. */
const TYPING_PAUSE_MS = 300

const props = defineProps<{ locations: readonly Location[] }>()
const emit = defineEmits<{ change: [locations: Location[], step: symbol]; close: [] }>()

const step = Symbol()
const text = ref(toText(props.locations))
const fault = shallowRef<Finding>()
const problem = computed(() => fault.value && findingText(fault.value))
const warnings = shallowRef<readonly Finding[]>([])
let timer: ReturnType<typeof setTimeout> | undefined

watch(text, () => {
  clearTimeout(timer)
  timer = setTimeout(save, TYPING_PAUSE_MS)
})

function save(): void {
  if (timer === undefined) return
  clearTimeout(timer)
  timer = undefined
  const reading = fromText(text.value)
  fault.value = reading.ok ? undefined : reading.why
  warnings.value = reading.ok ? reading.warnings : []
  emit('change', reading.locations, step)
}

const mayClose = useMayClose(() => {
  save()
  return problem.value
})

async function close(): Promise<void> {
  if (await mayClose()) emit('close')
}

onBeforeUnmount(save)
</script>

<template>
  <AppSheet open wide :title="t('spyfall-edit-as-text')" @update:open="close">
    <TextField
      v-model="text"
      :label="t('spyfall-edit-text')"
      :hint="t('spyfall-edit-text-hint')"
      :error="problem"
      multiline
      rows="10"
      dir="auto"
      spellcheck="false"
      @blur="save"
    />
    <WarningList :warnings="warnings" />
    <template #actions
      ><AppButton variant="primary" @click="close">{{ t('button-done') }}</AppButton></template
    >
  </AppSheet>
</template>
