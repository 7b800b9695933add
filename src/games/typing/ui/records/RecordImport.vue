<script setup lang="ts">
import { shallowRef } from 'vue'
import { announce } from '../../../../ui/announce'
import AppNotice from '../../../../ui/AppNotice.vue'
import FilePicker from '../../../../ui/FilePicker.vue'
import { importRecord, type ImportOutcome } from './importRecord'

const outcome = shallowRef<ImportOutcome | null>(null)

async function onFile(file: File): Promise<void> {
  outcome.value = null
  outcome.value = await importRecord(file)
  if (!outcome.value.refused) announce(outcome.value.message)
}
</script>

<template>
  <section class="stack">
    <h3>A Typing record from the terminal version</h3>
    <p class="muted">
      Its <code>speedrun_record.json</code> holds your best Speed Run of 25 words. It replaces the
      record here only if it is faster.
    </p>
    <FilePicker label="Import a record" accept=".json,application/json" @file="onFile" />
    <AppNotice v-if="outcome" :tone="outcome.refused ? 'error' : 'info'">
      {{ outcome.message }}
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
