import { t } from '../../../language/t'
import type { Lesson } from '../../manifest'
import Picture from './LessonPicture.vue'

export const lesson: Lesson = {
  Picture,
  cards: () => [
    { title: t('joust-lesson-still'), text: t('joust-lesson-still-text') },
    { title: t('joust-lesson-jostle'), text: t('joust-lesson-jostle-text') },
    { title: t('joust-lesson-outlast'), text: t('joust-lesson-outlast-text') },
  ],
}
