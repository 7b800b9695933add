import { t } from '../../../language/t'
import type { Lesson } from '../../manifest'
import Picture from './LessonPicture.vue'

export const lesson: Lesson = {
  Picture,
  cards: () => [
    { title: t('typing-lesson-goal'), text: t('typing-lesson-goal-text') },
    { title: t('typing-lesson-keys'), text: t('typing-lesson-keys-text') },
    { title: t('typing-lesson-end'), text: t('typing-lesson-end-text') },
  ],
}
