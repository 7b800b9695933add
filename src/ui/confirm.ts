import { shallowRef } from 'vue'

export interface Question {
  readonly title: string
  readonly body?: string
  /** The words on the button that says yes: a verb, never "OK". */
  readonly action: string
  /** The words on the button that says no, where that is a choice of its own and not "Cancel". */
  readonly otherwise?: string
  readonly danger?: boolean
  /** A better way, which is offered first. Taking it leaves the question unanswered. */
  readonly instead?: { readonly label: string; run(): unknown }
}

export const question = shallowRef<(Question & { answer(yes: boolean | null): void }) | null>(null)

/** Gives null if the question is closed unanswered, as one still open is by the next. */
export function ask(asked: Question): Promise<boolean | null> {
  question.value?.answer(null)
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

/** Asks before a step that cannot be undone. */
export async function confirm(asked: Question): Promise<boolean> {
  return (await ask(asked)) === true
}
