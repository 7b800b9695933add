<script setup lang="ts">
import { Activity, Hourglass, Keyboard, Quote, Zap } from '@lucide/vue'
import * as v from 'valibot'
import { computed, useId, type Component } from 'vue'
import type { PlainId } from '../../../../language/ids'
import { t } from '../../../../language/t'
import ChoiceField from '../../../../ui/ChoiceField.vue'
import SelectField from '../../../../ui/SelectField.vue'
import SwitchField from '../../../../ui/SwitchField.vue'
import MoreChoices from '../../../kit/ui/MoreChoices.vue'
import { useDraft } from '../../../kit/ui/setup'
import {
  AMOUNTS,
  ChoiceSchema,
  ENGLISH,
  MODE_IDS,
  type Choice,
  type ModeId,
} from '../../rules/settings'
import { shelf } from '../lists/shelf'
import { amountText, modeGoal, modeTitle } from '../wording'
import { LANGUAGE_TAGS, languageOption } from '../words/languages'
import { choose, ownList, type TypingLobby } from './choice'
import ListPicker from './ListPicker.vue'
import { otherLists } from './otherLists'

const { lobby, alone } = defineProps<{ lobby: TypingLobby; alone?: boolean }>()

const ICONS: Record<ModeId, Component> = {
  countdown: Hourglass,
  speedRun: Zap,
  rhythm: Activity,
  classic: Keyboard,
  sentence: Quote,
}

const AMOUNT_LABELS: Partial<Record<ModeId, PlainId>> = {
  countdown: 'typing-time',
  rhythm: 'typing-pace',
}

const group = useId()
const draft = useDraft(
  () => v.parse(ChoiceSchema, lobby.setup.value),
  (next) => choose(next, lobby),
)
const choice = draft.value
const change = (part: Partial<Choice>): void => draft.change({ ...choice.value, ...part })

// The chosen list may have been edited since the room was given it.
void shelf.load().then(() => {
  const content = ownList(choice.value.list)?.$content
  if (content && content !== lobby.setup.value.own?.content) change({})
})

const amounts = computed(() =>
  AMOUNTS[choice.value.mode].map((value) => ({
    value,
    label: amountText(choice.value.mode, value),
  })),
)

const changed = computed(() => [
  choice.value.mode === 'classic' && choice.value.fromMemory && modeTitle('memory'),
  alone && choice.value.ghost && t('typing-ghost-on'),
])

function setAmount(amount: number): void {
  const { mode, amounts } = choice.value
  change({ amounts: v.parse(ChoiceSchema, { amounts: { ...amounts, [mode]: amount } }).amounts })
}
</script>

<template>
  <div class="stack">
    <div class="modes" role="group" :aria-label="t('typing-mode')">
      <label
        v-for="mode in MODE_IDS"
        :key="mode"
        class="hides-input"
        :class="{ chosen: mode === choice.mode }"
      >
        <input
          type="radio"
          :name="group"
          :checked="mode === choice.mode"
          :aria-label="modeTitle(mode)"
          :aria-describedby="`${group}-${mode}`"
          @change="change({ mode })"
        />
        <component :is="ICONS[mode]" class="icon" aria-hidden="true" />
        <span class="display title">{{ modeTitle(mode) }}</span>
        <span :id="`${group}-${mode}`" class="goal">{{ modeGoal(mode) }}</span>
      </label>
    </div>
    <ChoiceField
      v-if="amounts.length > 1"
      :key="choice.mode"
      :model-value="choice.amounts[choice.mode]"
      :label="t(AMOUNT_LABELS[choice.mode] ?? 'typing-length')"
      :options="amounts"
      @update:model-value="setAmount"
    />
    <ListPicker
      :language="choice.language"
      :model-value="choice.list"
      :others="otherLists(lobby)"
      @update:model-value="change({ list: $event })"
    />
    <SelectField
      v-if="!choice.list"
      :model-value="choice.language"
      :label="t('typing-language')"
      :options="LANGUAGE_TAGS.map(languageOption)"
      @update:model-value="change({ language: $event })"
    />
    <SwitchField
      v-if="choice.list || choice.language !== ENGLISH"
      :model-value="choice.ignoreAccents"
      :label="t('typing-plain')"
      :hint="t('typing-plain-hint')"
      @update:model-value="change({ ignoreAccents: $event })"
    />
    <MoreChoices v-if="alone || choice.mode === 'classic'" :changed>
      <SwitchField
        v-if="choice.mode === 'classic'"
        :model-value="choice.fromMemory"
        :label="modeTitle('memory')"
        :hint="t('typing-memory-hint')"
        @update:model-value="change({ fromMemory: $event })"
      />
      <SwitchField
        v-if="alone"
        :model-value="choice.ghost"
        :label="t('typing-ghost')"
        :hint="t('typing-ghost-hint')"
        @update:model-value="change({ ghost: $event })"
      />
    </MoreChoices>
  </div>
</template>

<style scoped>
.modes {
  display: grid;
  gap: var(--space-2);
  min-width: 0;
}
label {
  position: relative;
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  column-gap: var(--space-3);
  min-height: 44px;
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--surface);
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  opacity: 0;
  cursor: pointer;
}
.icon {
  grid-row: span 2;
  color: var(--accent-text);
}
.title {
  font-size: var(--text-l);
  line-height: 1.2;
}
.goal {
  color: var(--text-muted);
  font-size: var(--text-s);
  line-height: 1.3;
}
.chosen {
  border-color: var(--accent);
  background: var(--accent);
}
.chosen > * {
  color: var(--on-accent);
}
/* Only a tall solo menu has room to explain every mode, and not just the chosen one. */
label:not(.chosen) .goal {
  display: none;
}
label:not(.chosen) .icon {
  grid-row: auto;
}
@container stage (min-height: 700px) {
  label:not(.chosen) .goal {
    display: block;
  }
  label:not(.chosen) .icon {
    grid-row: span 2;
  }
}
</style>
