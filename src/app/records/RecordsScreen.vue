<script setup lang="ts">
import { defineAsyncComponent, shallowRef } from 'vue'
import { manifests } from '../../games/manifests'
import { t } from '../../language/t'
import { deleteRow, listRows, writeRow, type RowList } from '../../storage/rows'
import AppNotice from '../../ui/AppNotice.vue'
import { formatDate } from '../../ui/format'
import PageFrame from '../../ui/PageFrame.vue'
import { toast } from '../../ui/toast'
import { eveningRows, type PastEvening } from '../evening/pastEvenings'
import EveningCard from './EveningCard.vue'

const sections = manifests.flatMap(({ records }) => (records ? defineAsyncComponent(records) : []))
const evenings = shallowRef<RowList<PastEvening>>()

async function load(): Promise<void> {
  const list = await listRows(eveningRows)
  list.rows.sort((one, other) => other.value.at - one.value.at)
  evenings.value = list
}

async function remove(key: string, evening: PastEvening): Promise<void> {
  await deleteRow(eveningRows, key)
  const undo = {
    label: t('button-undo'),
    run: () => writeRow(eveningRows, key, evening).then(load),
  }
  toast(t('records-deleted', { date: formatDate(evening.at) }), { action: undo })
  await load()
}

void load()
</script>

<template>
  <PageFrame :title="t('home-records')" back="/" wide>
    <div v-if="evenings" class="stack sections">
      <section class="stack">
        <h2>{{ t('records-evenings') }}</h2>
        <AppNotice v-if="evenings.damaged.length > 0" tone="warning">
          {{ t('records-damaged', { count: evenings.damaged.length }) }}
        </AppNotice>
        <EveningCard
          v-for="{ key, value } in evenings.rows"
          :key="key"
          :evening="value"
          @remove="remove(key, value)"
        />
        <p v-if="evenings.rows.length === 0" class="muted">
          {{ t('records-none') }}
        </p>
      </section>
      <component :is="section" v-for="(section, index) in sections" :key="index" />
    </div>
  </PageFrame>
</template>

<style scoped>
.sections {
  gap: var(--space-6);
}
</style>
