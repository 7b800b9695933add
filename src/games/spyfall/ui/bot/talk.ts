/** A question that fits any location, with answers that give none away. */
export interface Topic {
  readonly question: string
  readonly answers: readonly string[]
}

export const TOPICS: readonly Topic[] = [
  {
    question: 'How often do you come here?',
    answers: ['More than is good for me.', 'Whenever they need me.', 'I have lost count.'],
  },
  {
    question: 'What are you wearing today?',
    answers: ['What the place calls for.', 'Nothing I mind getting dirty.', 'My sensible shoes.'],
  },
  {
    question: 'Would you bring your grandmother here?',
    answers: ['She would run the place.', 'Only on a quiet day.', 'She would never forgive me.'],
  },
  {
    question: 'What can you hear right now?',
    answers: ['The usual racket.', 'Someone complaining.', 'You, mostly.'],
  },
  {
    question: 'How did you get here this morning?',
    answers: ['The same way as you.', 'Slowly.', 'Who says I ever left?'],
  },
  {
    question: 'What is the worst thing about this place?',
    answers: ['The waiting.', 'My feet, by the evening.', 'People who ask questions.'],
  },
  {
    question: 'Is the food any good?',
    answers: ['I did not come for the food.', 'I bring my own.', 'You get used to it.'],
  },
  {
    question: 'What would you take home as a souvenir?',
    answers: ['Nothing they would miss.', 'It would not fit in my bag.', 'Just the stories.'],
  },
  {
    question: 'When does it get busy?',
    answers: ['Just as I sit down.', 'It comes in waves.', 'You of all people should know.'],
  },
  {
    question: 'Who is in charge around here?',
    answers: ['Not me, sadly.', 'The one with the loudest voice.', 'Officially, or really?'],
  },
]

/** For a person's question, which a bot cannot understand. */
export const DODGES: readonly string[] = [
  'That depends on the day.',
  'Less than you would think.',
  'Funny, I was about to ask you that.',
  'No more than anyone else here.',
  'I would rather not say with a spy listening.',
]

/** What a bot that knows the location may add, so that a spy has something to go on. */
export function roleHint(role: string): string {
  return `Ask any ${role.toLowerCase()}.`
}
