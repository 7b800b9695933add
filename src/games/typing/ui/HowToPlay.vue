<script setup lang="ts">
import { t } from '../../../language/t'
import AppSentence from '../../../ui/AppSentence.vue'
import { MODE_IDS } from '../rules/settings'
import { modeGoal, modeTitle, slugOf } from './wording'

// The rules are the same whatever is set up.
defineProps<{ setup?: unknown }>()

/** Words to type, as they look once two letters are in. */
const SAMPLE = [
  { typed: 'pl', rest: 'anet' },
  { typed: '', rest: 'river' },
  { typed: 'pl', rest: 'ay' },
  { typed: '', rest: 'music' },
]
</script>

<template>
  <div class="stack how">
    <p class="sample" aria-hidden="true" lang="en" dir="ltr">
      <span v-for="{ typed, rest } in SAMPLE" :key="rest" :class="{ lit: typed }"
        ><b>{{ typed }}</b
        >{{ rest }}</span
      >
    </p>
    <ol class="stack">
      <li>{{ t('typing-how-start') }}</li>
      <li>
        <AppSentence message="typing-how-clear"
          ><template #space
            ><kbd>{{ t('typing-key-space') }}</kbd></template
          ><template #enter
            ><kbd>{{ t('typing-key-enter') }}</kbd></template
          ></AppSentence
        >
      </li>
      <li>{{ t('typing-how-wrong') }}</li>
    </ol>
    <dl>
      <template v-for="mode in MODE_IDS" :key="mode">
        <dt class="display">{{ modeTitle(mode) }}</dt>
        <dd>{{ modeGoal(mode) }} {{ t(`typing-detail-${slugOf(mode)}`) }}</dd>
      </template>
      <dt class="display">{{ modeTitle('memory') }}</dt>
      <dd>{{ t('typing-how-memory', { goal: modeGoal('memory') }) }}</dd>
      <dt class="display">{{ t('typing-how-accents') }}</dt>
      <dd>{{ t('typing-how-accents-text') }}</dd>
      <dt class="display">{{ t('typing-how-own') }}</dt>
      <dd>{{ t('typing-how-own-text') }}</dd>
      <dt class="display">{{ t('typing-how-race') }}</dt>
      <dd>{{ t('typing-how-race-text') }}</dd>
      <dt class="display">{{ t('typing-how-alone') }}</dt>
      <dd>
        <AppSentence message="typing-how-alone-text"
          ><template #esc
            ><kbd>{{ t('typing-key-esc') }}</kbd></template
          ><template #enter
            ><kbd>{{ t('typing-key-enter') }}</kbd></template
          ></AppSentence
        >
      </dd>
    </dl>
  </div>
</template>

<style scoped>
.sample {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.5ch;
  padding: var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  font-family: var(--font-mono);
}
.sample span {
  padding: 0.1em 0.4ch;
  border-radius: var(--radius-s);
}
.lit {
  box-shadow: inset 0 0 0 2px var(--accent-text);
}
b {
  color: var(--accent-text);
}
ol {
  margin: 0;
  padding-inline-start: 1.4em;
  list-style: decimal;
}
dl {
  margin: 0;
}
dt {
  margin-top: var(--space-3);
  font-size: var(--text-l);
}
dd {
  margin: 0;
}
kbd {
  padding: 0 0.4em;
  border: 1px solid var(--line);
  border-radius: var(--radius-s);
  font-family: var(--font-mono);
}
</style>
