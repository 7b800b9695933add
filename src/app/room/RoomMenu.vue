<script setup lang="ts">
import { ArrowRightLeft, BookOpen, DoorOpen, Gift, ListOrdered, Square, Trophy } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { switches } from '../../device/switches'
import { findManifest } from '../../games/manifests'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import { confirm } from '../../ui/confirm'
import SwitchField from '../../ui/SwitchField.vue'
import { toast } from '../../ui/toast'
import HowToPlaySheet from '../help/HowToPlaySheet.vue'
import LanguageButton from '../language/LanguageButton.vue'
import LargeSwitch from '../settings/LargeSwitch.vue'
import { useSettings } from '../settings/store'
import NameForm from './NameForm.vue'
import { ownPlayer } from './roomFacts'
import SitOutSwitch from './SitOutSwitch.vue'

const SWITCHES = ['effects', 'music', 'speech', 'vibration'] as const

const props = defineProps<{ open: boolean; handle: RoomHandle }>()
const emit = defineEmits<{ close: []; move: []; leave: []; open: [sheet: 'programme' | 'gifts'] }>()

const settings = useSettings()
const { room, me, match, lobby } = props.handle
const manifest = computed(() => findManifest(room.value.game))
const player = computed(() => ownPlayer(room.value, me.value))
const helping = ref(false)
watch(match, () => (helping.value = false))

function help(): void {
  emit('close')
  helping.value = true
}

async function endGame(): Promise<void> {
  const running = room.value.match
  emit('close')
  if (!running) return
  const question = {
    title: t('room-end-game-title'),
    body: t('room-end-game-body'),
    action: t('room-end-game'),
    danger: true,
  }
  if (running.finished || (await confirm(question))) {
    props.handle.command({ type: 'end', match: running.id })
  }
}

async function endEvening(): Promise<void> {
  const { match: running, matches: after } = room.value
  emit('close')
  const body = t('room-end-evening-body')
  const question = { title: t('room-end-evening-title'), body, action: t('room-end-evening') }
  if (!running || running.finished || (await confirm(question))) {
    props.handle.command({ type: 'endEvening', after })
  }
}

function move(): void {
  emit('close')
  emit('move')
}

function leave(): void {
  emit('close')
  emit('leave')
}

function rename(name: string): void {
  props.handle.command({ type: 'rename', name })
  if (room.value.asksFirst && !me.value.steers) toast(t('room-name-asked'))
  emit('close')
}
</script>

<template>
  <AppSheet :open="open" :title="t('room-title', { code: room.code })" @update:open="emit('close')">
    <div class="stack">
      <template v-if="room.match">
        <AppButton :icon="BookOpen" block @click="help">{{ t('help-title') }}</AppButton>
        <AppButton v-if="me.steers" :icon="Square" block @click="endGame">
          {{ t('room-end-game') }}
        </AppButton>
        <SitOutSwitch :handle="handle" :hint="t('room-sit-out-hint')" />
      </template>
      <NameForm
        v-else-if="player"
        :label="t('room-your-name')"
        :action="t('room-change-name')"
        :initial="player.name"
        @name="rename"
      />
      <div v-if="!room.ledger.finale && (me.steers || room.programme)" class="row spread">
        <AppButton :icon="ListOrdered" @click="emit('open', 'programme')">{{
          t('room-programme')
        }}</AppButton>
        <AppButton v-if="me.steers" :icon="Trophy" @click="endEvening">{{
          t('room-end-evening')
        }}</AppButton>
      </div>
      <AppButton :icon="Gift" block @click="emit('open', 'gifts')">{{ t('room-share') }}</AppButton>
      <LanguageButton named />
      <div class="switches" role="group" :aria-label="t('room-on-device')">
        <LargeSwitch />
        <SwitchField
          v-for="key in SWITCHES"
          :key="key"
          :model-value="switches[key]"
          :label="t(`room-switch-${key}`)"
          @update:model-value="settings.update({ [key]: $event })"
        />
      </div>
      <AppButton v-if="me.hosts" :icon="ArrowRightLeft" block @click="move">{{
        t('moving-move')
      }}</AppButton>
      <AppButton variant="danger" :icon="DoorOpen" block @click="leave">
        {{ t(me.hosts ? 'room-close' : 'room-leave') }}
      </AppButton>
    </div>
  </AppSheet>
  <HowToPlaySheet
    v-if="manifest"
    v-model:open="helping"
    :manifest="manifest"
    :setup="lobby?.setup.value"
  />
</template>

<style scoped>
.switches {
  padding-block: var(--space-2);
  border-block: 1px solid var(--line);
}
</style>
