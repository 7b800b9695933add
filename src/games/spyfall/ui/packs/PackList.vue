<script setup lang="ts">
import { Download, Plus } from '@lucide/vue'
import { ref } from 'vue'
import AppButton from '../../../../ui/AppButton.vue'
import AppNotice from '../../../../ui/AppNotice.vue'
import { confirm } from '../../../../ui/confirm'
import { plural } from '../../../../ui/format'
import { BUILT_IN } from '../../packs/builtIn'
import ImportSheet from './ImportSheet.vue'
import { addEmptyPack, deletePack, library, sortedPacks } from './library'
import PackLink from './PackLink.vue'

const emit = defineEmits<{ open: [id: string] }>()
const importing = ref(false)

async function deleteDamaged(): Promise<void> {
  const question = { title: 'Delete what cannot be read?', body: 'This cannot be undone.' }
  if (!(await confirm({ ...question, action: 'Delete', danger: true }))) return
  await Promise.all(library.value.damaged.map(deletePack))
}
</script>

<template>
  <p class="muted">Play Spyfall in places of your own. Only the host needs the pack.</p>
  <div class="pack-buttons">
    <AppButton variant="primary" :icon="Plus" @click="emit('open', addEmptyPack())"
      >New pack</AppButton
    >
    <AppButton :icon="Download" @click="importing = true">Import a pack</AppButton>
  </div>
  <AppNotice v-if="library.damaged.length > 0" tone="error">
    <p>
      {{ plural(library.damaged.length, 'pack') }} on this device cannot be read: damaged, or saved
      by a newer Parlour. The others are fine. If you have the file, import it again.
    </p>
    <AppButton size="small" variant="danger" @click="deleteDamaged">Delete damaged packs</AppButton>
  </AppNotice>
  <section class="stack">
    <h2>Your packs</h2>
    <ul v-if="library.packs.size > 0" class="pack-list">
      <li v-for="[id, pack] in sortedPacks()" :key="id"><PackLink :id="id" :pack="pack" /></li>
    </ul>
    <p v-else class="none-yet muted">
      None yet. Start a new one, copy a built-in one, or import a spreadsheet, a note or a file from
      another Spyfall app.
    </p>
  </section>
  <section class="stack">
    <h2>Built in</h2>
    <ul class="pack-list">
      <li v-for="[id, pack] in BUILT_IN" :key="id"><PackLink :id="id" :pack="pack" /></li>
    </ul>
  </section>
  <ImportSheet v-model:open="importing" @imported="emit('open', $event)" />
</template>

<style scoped>
section {
  gap: var(--space-2);
}

h2 {
  font-size: var(--text-l);
}

.none-yet {
  padding: var(--space-4);
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius-m);
}
</style>
