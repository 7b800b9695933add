<script setup lang="ts">
import { onBeforeUnmount, ref, shallowRef, watch } from 'vue'
import AppButton from '../../../../ui/AppButton.vue'
import AppSheet from '../../../../ui/AppSheet.vue'
import TextField from '../../../../ui/TextField.vue'
import { useMayClose } from '../../../kit/ui/shelf/mayClose'
import WarningList from '../../../kit/ui/shelf/WarningList.vue'
import { fromText, toText } from '../../packs/asText'
import type { Location } from '../../packs/pack'

/** The whole text is read again for each save, so it waits for a pause in the typing. */
const TYPING_PAUSE_MS = 300

const props = defineProps<{ locations: readonly Location[] }>()
const emit = defineEmits<{ change: [locations: Location[], step: symbol]; close: [] }>()

const step = Symbol()
const text = ref(toText(props.locations))
const problem = ref<string>()
const warnings = shallowRef<readonly string[]>([])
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
  problem.value = reading.ok ? undefined : reading.message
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
  <AppSheet open wide title="Edit as text" @update:open="close">
    <TextField
      v-model="text"
      label="A location on each line"
      hint="Such as “🌊 Lighthouse: Keeper, Tourist”. Put quotes round a name or role that has a colon or a comma."
      :error="problem"
      multiline
      rows="10"
      spellcheck="false"
      @blur="save"
    />
    <WarningList :warnings="warnings" />
    <template #actions><AppButton variant="primary" @click="close">Done</AppButton></template>
  </AppSheet>
</template>
