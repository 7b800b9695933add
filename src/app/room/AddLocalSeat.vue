<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../language/t'
import { listNames } from '../../ui/format'
import { toast } from '../../ui/toast'
import type { RoomHandle } from '../../session/handle'
import { manifests } from '../../games/manifests'
import NameForm from './NameForm.vue'
import { hasGuests } from './roomFacts'

const { handle } = defineProps<{ handle: RoomHandle }>()
const { room, me } = handle

const passable = manifests.filter(({ seats }) => seats?.local)
const games = computed(() => listNames(passable.map(({ title }) => title)))
const isOnGuests = computed(() => me.value.seat === null && hasGuests(room.value))

function add(name: string): void {
  handle.command({ type: 'addSeat', name, kind: 'local' })
  if (room.value.asksFirst && !me.value.steers) toast(t('people-add-asked', { name }))
}
</script>

<template>
  <section v-if="passable.length > 0" class="add">
    <h3>{{ t('people-add-title') }}</h3>
    <p class="muted">
      {{ t(isOnGuests ? 'people-add-elsewhere' : 'people-add-here', { games }) }}
    </p>
    <NameForm :label="t('people-add-name')" :action="t('people-add')" @name="add" />
  </section>
</template>

<style scoped>
.add {
  display: grid;
  gap: var(--space-2);
  padding-top: var(--space-4);
  border-top: 1px solid var(--line);
}

p {
  font-size: var(--text-s);
}
</style>
