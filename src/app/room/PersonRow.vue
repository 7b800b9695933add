<script setup lang="ts">
import { Eye, Pencil, SlidersHorizontal, UserMinus } from '@lucide/vue'
import { ref } from 'vue'
import { t } from '../../language/t'
import IconButton from '../../ui/IconButton.vue'
import PlayerToken from '../../ui/PlayerToken.vue'
import NameForm from './NameForm.vue'

defineProps<{
  name: string
  number?: number
  notes: string[]
  editable: boolean
  removable?: boolean
}>()
const emit = defineEmits<{ rename: [name: string]; remove: [] }>()

const renaming = ref(false)
const choosing = ref(false)

function rename(name: string): void {
  renaming.value = false
  emit('rename', name)
}
</script>

<template>
  <li class="person" data-testid="person">
    <div class="line">
      <PlayerToken v-if="number" :number="number" />
      <Eye v-else aria-hidden="true" />
      <span class="words">
        <bdi>{{ name }}</bdi>
        <small v-if="notes.length > 0" class="muted">{{ notes.join(' · ') }}</small>
      </span>
      <span class="tools">
        <slot name="tools" />
        <IconButton
          v-if="$slots.options"
          :icon="SlidersHorizontal"
          :label="t('people-options', { name })"
          :aria-expanded="choosing"
          @click="choosing = !choosing" />
        <IconButton
          v-if="editable"
          :icon="Pencil"
          :label="t('people-rename', { name })"
          :aria-expanded="renaming"
          @click="renaming = !renaming" />
        <IconButton
          v-if="editable || removable"
          :icon="UserMinus"
          :label="t('people-remove', { name })"
          @click="emit('remove')"
      /></span>
    </div>
    <NameForm
      v-if="editable && renaming"
      class="rename"
      :label="t('people-new-name')"
      :action="t('room-change-name')"
      :initial="name"
      @name="rename"
    />
    <slot v-if="choosing" name="options" />
    <slot />
  </li>
</template>

<style scoped>
.person {
  padding-block: var(--space-1);
  border-top: 1px solid var(--line);
}

.line {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: end;
  min-height: 44px;
}

.tools {
  display: flex;
}

.rename {
  padding-bottom: var(--space-2);
}

.words {
  display: flex;
  flex-direction: column;
  flex: 1 1 calc(4em * var(--grow) * var(--grow));
  align-items: start;
  /* The buttons go to a line of their own before a name is broken. */
  max-width: calc(100% - 3rem);
  margin-inline-start: var(--space-3);
  line-height: 1.25;
}

bdi {
  max-width: 100%;
  font-weight: 600;
}
</style>
