<script setup lang="ts" generic="Id extends MessageId">
import { useSlots } from 'vue'
import type { MessageId, Messages } from '../language/ids'
import type { Part } from '../language/message'
import { shownCatalogue, wordsIn } from '../language/t'

/** A message with elements in it. Each slot draws the part of its name. A count needs its value too. */
const props = defineProps<{ message: Id; parts?: Partial<Messages[Id]> }>()
const slots = useSlots()

/** A non-character, which stands on both sides of a slot's name. */
const MARK = '\uffff'

function pieces(): string[] {
  const catalogue = shownCatalogue()
  const show = (part: Part, name: string): string =>
    name in slots ? MARK + name + MARK : catalogue.grammar.show(part, name).replaceAll(MARK, '')
  const grammar = { ...catalogue.grammar, show }
  const parts = {
    ...Object.fromEntries(Object.keys(slots).map((name) => [name, ''])),
    ...props.parts,
  }
  return wordsIn({ ...catalogue, grammar }, props.message, parts).split(MARK)
}
</script>

<template>
  <template v-for="(piece, index) in pieces()" :key="index">
    <slot v-if="index % 2" :name="piece" />
    <template v-else>{{ piece }}</template>
  </template>
</template>
