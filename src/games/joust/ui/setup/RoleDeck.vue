<script setup lang="ts">
import { computed } from 'vue'
import FieldGroup from '../../../../ui/FieldGroup.vue'
import { ROLE_IDS, type RoleId } from '../../rules/ids'
import { roleOf } from '../../rules/roles/list'
import { ROLE_WORDS } from '../roleWords'

const { oneShot } = defineProps<{ oneShot: boolean }>()
const deck = defineModel<RoleId[]>({ required: true })

const hints = computed(() => {
  const notDealt = deck.value.flatMap((id) => {
    const { quarry, onlyTough } = roleOf(id)
    if (oneShot && onlyTough)
      return `The ${ROLE_WORDS[id].name} is not dealt in one-shot, where toughness does nothing.`
    if (!quarry || deck.value.includes(quarry)) return []
    return `The ${ROLE_WORDS[id].name} is dealt only with a ${ROLE_WORDS[quarry].name}.`
  })
  return deck.value.length > 1 ? notDealt : [...notDealt, 'The deck needs at least one role.']
})
</script>

<template>
  <FieldGroup label="Roles in the deck">
    <div class="roles">
      <label v-for="id in ROLE_IDS" :key="id">
        <input
          v-model="deck"
          type="checkbox"
          :value="id"
          :disabled="deck.length === 1 && deck[0] === id"
        />
        {{ ROLE_WORDS[id].name }}
      </label>
    </div>
    <p v-for="hint in hints" :key="hint" class="field-hint">{{ hint }}</p>
  </FieldGroup>
</template>

<style scoped>
.roles {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
  gap: var(--space-2);
}

label {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: var(--target);
  padding-inline: 0.625rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--surface);
  font-weight: 600;
  line-height: 1.1;
  cursor: pointer;
}

input {
  flex: none;
  width: 1.125rem;
  height: 1.125rem;
  margin: 0;
  accent-color: var(--accent-text);
}
</style>
