<script setup lang="ts">
import { reactive, shallowRef, watch } from 'vue'
import { t } from '../../language/t'
import type { NetConfig } from '../../net/config'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import AppSheet from '../../ui/AppSheet.vue'
import TextField from '../../ui/TextField.vue'
import WaitingLine from '../../ui/WaitingLine.vue'
import type { Finding } from '../connection/finding'
import { readServerForm, type ServerForm, toServerForm } from './serverForm'
import { testServers } from './serverTest'

const props = defineProps<{ config: NetConfig }>()
const emit = defineEmits<{ save: [config: NetConfig]; close: [] }>()

const VERBATIM = {
  autocapitalize: 'off',
  autocomplete: 'off',
  autocorrect: 'off',
  dir: 'ltr',
  spellcheck: false,
}

const form = reactive(toServerForm(props.config, location))
const problems = shallowRef<{ [Field in keyof ServerForm]?: () => string }>({})
const finding = shallowRef<Finding | 'testing' | null>(null)
/** Goes up with each edit, so that the answer to an earlier form is not shown. */
let edition = 0

watch(form, () => {
  edition++
  problems.value = {}
  finding.value = null
})

function read(): NetConfig | null {
  const reading = readServerForm(form, location)
  if ('config' in reading) return reading.config
  problems.value = { [reading.field]: reading.problem }
  return null
}

async function test(): Promise<void> {
  const config = read()
  if (!config || finding.value === 'testing') return
  const tested = edition
  finding.value = 'testing'
  const found = await testServers(config)
  if (tested === edition) finding.value = found
}

function save(): void {
  const config = read()
  if (config) emit('save', config)
}
</script>

<template>
  <AppSheet :open="true" :title="t('servers-title')" @update:open="emit('close')">
    <TextField
      v-model="form.address"
      v-bind="VERBATIM"
      :label="t('servers-address')"
      :hint="t('servers-address-hint')"
      inputmode="url"
      :error="problems.address?.()"
    />
    <TextField
      v-model="form.key"
      v-bind="VERBATIM"
      :label="t('servers-key')"
      :error="problems.key?.()"
    />
    <TextField
      v-model="form.relays"
      v-bind="VERBATIM"
      :label="t('servers-relays')"
      :hint="t('servers-relays-hint')"
      multiline
      :rows="3"
      :error="problems.relays?.()"
    />
    <template #actions>
      <div class="finding" aria-live="polite">
        <WaitingLine v-if="finding === 'testing'">{{ t('servers-testing') }}</WaitingLine>
        <AppNotice v-else-if="finding" :tone="finding.ok ? 'good' : 'error'">
          {{ finding.message() }}
        </AppNotice>
      </div>
      <AppButton @click="test">{{ t('servers-test') }}</AppButton>
      <AppButton variant="primary" @click="save">{{ t('button-save') }}</AppButton>
    </template>
  </AppSheet>
</template>

<style scoped>
div.finding {
  flex-basis: 100%;
  font-size: var(--text-s);
}
</style>
