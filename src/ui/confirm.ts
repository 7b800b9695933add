import { shallowRef } from 'vue'

export interface Question {
  readonly title: string
  readonly body?: string
  /** The words on the button that says yes: a verb, never "OK". */
  readonly action: string
  readonly danger?: boolean
}

export const question = shallowRef<(Question & { answer(yes: boolean): void }) | null>(null)

/** Asks before a step that cannot be undone. A question still open is answered with no. */
export function confirm(asked: Question): Promise<boolean> {
  question.value?.answer(false)
  return new Promise((resolve) => {
    question.value = {
      ...asked,
      answer(yes) {
        question.value = null
        resolve(yes)
      },
    }
  })
}
