<script setup lang="ts">
import { wordsIn, type Catalogue } from '../../../language/t'
import type { Named } from '../packs/builtIn'
import { locationName } from './packs/names'

/** A location in the table's language, as a line of its own. With none, it is the spy's card. */
defineProps<{ words: Catalogue; place?: Named }>()
</script>

<template>
  <small data-testid="table-name">
    <bdi :lang="words.language.tag" :dir="words.language.direction">{{
      place ? locationName(place, words) : wordsIn(words, 'places-spy')
    }}</bdi>
  </small>
</template>

<style scoped>
small {
  display: block;
  font-size: max(0.75rem, 0.8em);
  font-weight: 400;
  line-height: 1.15;
}
</style>
