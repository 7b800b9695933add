<script setup lang="ts">
import { shallowRef } from 'vue'
import { t } from '../../../../language/t'
import AppSentence from '../../../../ui/AppSentence.vue'
import { announce } from '../../../../ui/announce'
import AppNotice from '../../../../ui/AppNotice.vue'
import FilePicker from '../../../../ui/FilePicker.vue'
import { importRecord, type ImportOutcome } from './importRecord'
import { TERMINAL_FILE } from './terminalRecord'

const outcome = shallowRef<ImportOutcome | null>(null)

async function onFile(file: File): Promise<void> {
  outcome.value = null
  outcome.value = await importRecord(file)
  if (!outcome.value.refused) announce(outcome.value.message())
}
</script>

<template>
  <section class="stack">
    <h3>{{ t('typing-terminal') }}</h3>
    <p class="muted">
      <AppSentence message="typing-terminal-text"
        ><template #file
          ><code dir="ltr">{{ TERMINAL_FILE }}</code></template
        ></AppSentence
      >
    </p>
    <FilePicker
      :label="t('typing-terminal-import')"
      accept=".json,application/json"
      @file="onFile"
    />
    <AppNotice v-if="outcome" :tone="outcome.refused ? 'error' : 'info'">
      {{ outcome.message() }}
    </AppNotice>
  </section>
</template>

<style scoped>
section {
  gap: var(--space-2);
  padding-top: var(--space-4);
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}
h3 {
  font-size: var(--text-m);
}
</style>
