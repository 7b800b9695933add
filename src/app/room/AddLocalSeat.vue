<script setup lang="ts">
import { computed } from 'vue'
import { listNames } from '../../ui/format'
import { toast } from '../../ui/toast'
import type { RoomHandle } from '../../session/handle'
import { manifests } from '../../games/manifests'
import NameForm from './NameForm.vue'
import { hasGuests } from './roomFacts'

const { handle } = defineProps<{ handle: RoomHandle }>()
const { room, me } = handle

const passable = manifests.filter(({ seats }) => seats?.local).map(({ title }) => title)
const isOnGuests = computed(() => me.value.seat === null && hasGuests(room.value))

function add(name: string): void {
  handle.command({ type: 'addSeat', name, kind: 'local' })
  if (room.value.asksFirst && !me.value.steers) toast(`${name} is seated once the host allows it.`)
}
</script>

<template>
  <section v-if="passable.length > 0" class="add">
    <h3>Someone with no phone?</h3>
    <p class="muted">
      They can play {{ listNames(passable) }} on
      {{ isOnGuests ? 'another player’s phone' : 'this device' }}, passed round.
    </p>
    <NameForm label="Their name" action="Add player" @name="add" />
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
