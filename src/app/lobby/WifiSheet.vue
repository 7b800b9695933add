<script setup lang="ts">
import { ref } from 'vue'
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
  <AppSheet open title="Show the Wi-Fi" @update:open="emit('close')">
    <p class="muted">
      The lobby shows a QR code that joins your Wi-Fi. Neither of these is stored or sent anywhere.
    </p>
    <form class="stack" @submit.prevent="show({ name, password })">
      <TextField v-model="name" v-bind="AS_TYPED" label="Wi-Fi name" :maxlength="LONGEST.name" />
      <TextField
        v-model="password"
        v-bind="AS_TYPED"
        label="Wi-Fi password"
        hint="Leave it empty if there is none."
        :maxlength="LONGEST.password"
      />
      <AppButton variant="primary" type="submit" :why="name.trim() ? null : 'Type its name first'"
        >Show the code</AppButton
      >
      <AppButton v-if="wifi" @click="show(null)">Hide the code</AppButton>
    </form>
  </AppSheet>
</template>
