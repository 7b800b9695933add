import { t } from '../../../language/t'
import type { Lesson } from '../../manifest'
import Picture from './LessonPicture.vue'

export const lesson: Lesson = {
  Picture,
  cards: () => [
    { title: t('spyfall-lesson-1'), text: t('spyfall-lesson-1-text') },
    {
      title: t('spyfall-lesson-2'),
      text: t('spyfall-lesson-2-text'),
      sample: [
        [t('spyfall-lesson-asker'), t('spyfall-lesson-question')],
        [t('spyfall-lesson-asked'), t('spyfall-lesson-answer')],
      ],
    },
    { title: t('spyfall-call-vote'), text: t('spyfall-lesson-3-text') },
  ],
}
