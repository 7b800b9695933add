<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import TextField from '../../ui/TextField.vue'
import type { Wifi } from './wifi'

/** What the standard allows, in bytes, so no fewer characters. */
const LONGEST = { name: 32, password: 64 }
const AS_TYPED = {
  autocomplete: 'off',
  autocapitalize: 'none',
  autocorrect: 'off',
  spellcheck: 'false',
  dir: 'auto',
}

const wifi = defineModel<Wifi | null>({ required: true })
const emit = defineEmits<{ close: [] }>()

const name = ref(wifi.value?.name ?? '')
const password = ref(wifi.value?.password ?? '')

function show(next: Wifi | null): void {
  wifi.value = next
  emit('close')
}
</script>

<template>
  <AppSheet open :title="t('lobby-wifi')" @update:open="emit('close')">
    <p class="muted">
      {{ t('lobby-wifi-about') }}
    </p>
    <form class="stack" @submit.prevent="show({ name, password })">
      <TextField
        v-model="name"
        v-bind="AS_TYPED"
        :label="t('lobby-wifi-name')"
        :maxlength="LONGEST.name"
      />
      <TextField
        v-model="password"
        v-bind="AS_TYPED"
        :label="t('lobby-wifi-password')"
        :hint="t('lobby-wifi-password-hint')"
        :maxlength="LONGEST.password"
      />
      <AppButton
        variant="primary"
        type="submit"
        :why="name.trim() ? null : t('lobby-wifi-no-name')"
        >{{ t('lobby-wifi-show') }}</AppButton
      >
      <AppButton v-if="wifi" @click="show(null)">{{ t('lobby-wifi-hide') }}</AppButton>
    </form>
  </AppSheet>
</template>
