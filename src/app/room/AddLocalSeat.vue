<script setup lang="ts">
import { listNames } from '../../ui/format'
import type { RoomHandle } from '../../session/handle'
import { manifests } from '../../games/manifests'
import NameForm from './NameForm.vue'

defineProps<{ handle: RoomHandle }>()

const passable = manifests.filter(({ seats }) => seats?.local).map(({ title }) => title)
</script>

<template>
  <section v-if="passable.length > 0" class="add">
    <h3>Someone with no phone?</h3>
    <p class="muted">
      They can play {{ listNames(passable) }} on
      {{ handle.me.value.hosts ? 'this' : 'the host’s' }} device, passed round.
    </p>
    <NameForm
      label="Their name"
      action="Add player"
      @name="handle.command({ type: 'addSeat', name: $event, kind: 'local' })"
    />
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
