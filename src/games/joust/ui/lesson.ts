import type { Lesson } from '../../manifest'
import Picture from './LessonPicture.vue'

export const lesson: Lesson = {
  Picture,
  cards: [
    {
      title: 'Keep your phone still',
      text: 'Your phone is your life. Hold it tight and glide: a sharp move hurts you.',
    },
    {
      title: 'Jostle the others',
      text: 'Nudge their arms, gently, so that their phones shake. When the music is fast, you may move faster.',
    },
    {
      title: 'Outlast them',
      text: 'With no health left, you are down. Be the last one standing, or fall the fewest times.',
    },
  ],
}
