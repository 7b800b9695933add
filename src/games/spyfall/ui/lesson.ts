import type { Lesson } from '../../manifest'
import Picture from './LessonPicture.vue'

export const lesson: Lesson = {
  Picture,
  cards: [
    {
      title: 'Find the spy',
      text: 'Your secret card says where you all are. One card says only “spy”, and the spy must work out the place.',
    },
    {
      title: 'Ask each other',
      text: 'Take turns. Show that you know the place, without giving it away.',
      sample: [
        ['Question', 'What did you bring with you?'],
        ['Answer', 'A towel, and a good book.'],
      ],
    },
    {
      title: 'Call a vote',
      text: 'If most of you name the spy, you win. If you accuse the wrong one, or time runs out, the spy may guess the place.',
    },
  ],
}
