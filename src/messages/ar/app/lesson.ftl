lesson-progress = { $game } في ثلاث بطاقات · { $card } من { $cards }
lesson-speaker = { $who }:
lesson-quote = «{ $says }»
lesson-spoken = { $title }. { $text }
lesson-skip = تخطي
lesson-play = لنلعب
lesson-waiting =
    { $who ->
        [host] بانتظار المضيف لقلب البطاقة
       *[player] بانتظار { $name } لقلب البطاقة
    }
