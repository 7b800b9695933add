<script setup lang="ts">
import { t } from '../language/t'
import { announcement } from './announce'
import AppButton from './AppButton.vue'
import AppSheet from './AppSheet.vue'
import { question } from './confirm'
import { sheetStack } from './sheetStack'
import ToastList from './ToastList.vue'

function goInstead(): void {
  const asked = question.value
  asked?.answer(null)
  asked?.instead?.run()
}
</script>

<template>
  <AppSheet
    :open="question !== null"
    :title="question?.title ?? ''"
    @update:open="question?.answer(null)"
  >
    <p v-if="question?.body">{{ question.body }}</p>
    <AppButton v-if="question?.instead" variant="primary" block @click="goInstead">
      {{ question.instead.label }}
    </AppButton>
    <template #actions>
      <AppButton autofocus @click="question?.answer(false)">{{
        question?.otherwise ?? t('button-cancel')
      }}</AppButton>
      <AppButton :variant="question?.danger ? 'danger' : 'primary'" @click="question?.answer(true)">
        {{ question?.action }}
      </AppButton>
    </template>
  </AppSheet>
  <Teleport :to="sheetStack.at(-1) ?? 'body'">
    <ToastList />
    <div class="announcer visually-hidden" aria-live="polite" data-testid="announcer">
      <p v-if="announcement" :key="announcement.id">{{ announcement.text }}</p>
    </div>
  </Teleport>
</template>

<style scoped>
.announcer {
  position: fixed;
  top: 0;
}
</style>
