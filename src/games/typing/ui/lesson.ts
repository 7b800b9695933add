import type { Lesson } from '../../manifest'
import Picture from './LessonPicture.vue'

export const lesson: Lesson = {
  Picture,
  cards: [
    {
      title: 'Clear the words',
      text: 'Words fill your screen, and everyone starts at once.',
    },
    {
      title: 'Type, then Space',
      text: 'Type a word and press Space, and it is gone. If a letter turns red, delete it and go on.',
    },
    {
      title: 'Be the fastest',
      text: 'Finish first, or have the most words when time is up.',
    },
  ],
}
