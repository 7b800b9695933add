spyfall-round = الجولة { $number }
spyfall-circle = الحلقة { $number }
spyfall-spies =
    { $count ->
        [1] جاسوس واحد
        [2] جاسوسان
       *[other] ثلاثة جواسيس
    }
spyfall-round-and-spies =
    الجولة { $number } · { $count ->
        [1] جاسوس واحد
        [2] جاسوسان
       *[other] ثلاثة جواسيس
    }
spyfall-time-left = بقي من الجولة { $time }
spyfall-time-to-guess = بقي للتخمين { $time }
spyfall-announce = { $headline }. { $detail }

spyfall-show-card = كشف البطاقة
spyfall-hide-card = إخفاء البطاقة
spyfall-your-role = شخصيتك: { $role }
spyfall-role-none = أنت نفسك
spyfall-role-spy = عميل سري
spyfall-goal = اكشف الجاسوس دون أن تفضح المكان.
spyfall-goal-spy = اعرف المكان دون أن ينكشف أمرك.
spyfall-read-card = اقرأها لي
spyfall-say-card = المكان: { $place }. شخصيتك: { $role }.
spyfall-say-no-role = المكان: { $place }. شخصيتك: أنت نفسك.
spyfall-say-spy = المكان: سرّ مجهول. شخصيتك: الجاسوس.

spyfall-look = انظر إلى بطاقتك
spyfall-look-round = الجولة { $number }: انظر إلى بطاقتك
spyfall-you-are-ready = أنت على استعداد
spyfall-ready-count = المستعدون { $count } من { $players }
spyfall-your-circle = الحلقة { $number }.
spyfall-sit-with = اجلس مع { $names }.
spyfall-rules-in-force = قوانين خاصة: { $rules }.
spyfall-keep-secret = لا تخبر أحدًا. يبدأ الوقت حين يستعد الجميع.

spyfall-places = الأماكن
spyfall-filter = بحث
spyfall-filter-none = لا يوجد مكان في اسمه «{ $text }».
spyfall-cross-off = اضغط مكانًا أو لاعبًا لتشطبه. لا يرى علاماتك غيرك.
spyfall-struck = (على بطاقتك، وهو خطأ)
spyfall-built-in-place = { $name } (حزمة جاهزة)
spyfall-table-language = بلغة الطاولة أيضًا: { $language }

spyfall-players = اللاعبون
spyfall-circle-players = لاعبو الحلقة { $number }
spyfall-seat-ready = جاهز
spyfall-seat-voted = صوّت
spyfall-seat-away = انقطاع
spyfall-seat-left = مغادرة
spyfall-seat-deciding = ليس بعد
spyfall-away = انقطاع
spyfall-watching = أنت تتفرج في هذه الجولة.

spyfall-questions-begin = تبدأ الأسئلة
spyfall-clock-running = الوقت يجري
spyfall-your-turn = دورك
spyfall-turn = دور { $name }
spyfall-your-turn-ask = دورك في السؤال
spyfall-your-turn-answer = دورك في الإجابة
spyfall-answers = الجواب عند { $name }
spyfall-ask-first = لسؤال أي لاعب
spyfall-ask-next = لطرح السؤال التالي
spyfall-asking = سؤال من { $asker } إلى { $name }
spyfall-you-asking = سؤالك إلى { $name }
spyfall-asking-you = سؤال لك من { $asker }
spyfall-answer-then-ask = أجب عن سؤال { $name }، ثم اسأل أحدًا
spyfall-ask-whom = من تسأل؟
spyfall-cross-trusted = اشطب من تثق بهم
spyfall-pick-whom = اختر أولًا من تسأل.
spyfall-your-question = سؤالك
spyfall-your-answer = جوابك
spyfall-quoted = «{ $text }»
spyfall-send = إرسال
spyfall-log = الأسئلة والأجوبة
spyfall-circle-log = أسئلة الحلقة { $number }
spyfall-log-empty = ستظهر الأسئلة والأجوبة هنا.
spyfall-log-skipped = تم التخطي
spyfall-log-thinking = لحظة تفكير…
spyfall-skipped = تخطينا دور { $name }.
spyfall-skipped-you = تخطينا دورك.

spyfall-controls = أزرار المضيف
spyfall-start = ابدأ
spyfall-begin = البدء دون انتظار
spyfall-skip-turn = تخطي الدور
spyfall-close-vote = فرز الأصوات
spyfall-count-hands = عدّ الأيدي
spyfall-add-time =
    { $unit ->
        [seconds] +{ $count } ث
       *[minutes] +{ $count } د
    }
spyfall-time-added =
    { $unit ->
        [seconds] زاد الوقت { $count } ث.
       *[minutes] زاد الوقت { $count } د.
    }
spyfall-stop-waiting = إنهاء الانتظار
spyfall-stop-title = هل تنهي انتظار التخمين؟
spyfall-stop-body = الجاسوس الذي لم يخمّن يخسر.
spyfall-stop = إنهاء
spyfall-end-this-round = إنهاء هذه الجولة
spyfall-end-title = هل تنهي هذه الجولة؟
spyfall-end-body = تُكشف البطاقات، ولا نقاط لأحد.
spyfall-end = إنهاء الجولة

spyfall-pass-to = مرّر الجهاز إلى { $name }
spyfall-look-away = وعلى البقية ألا ينظروا.
spyfall-i-am = أنا { $name }
spyfall-pass-later = تأجيل هذا اللاعب
spyfall-hand-back = أعد الجهاز
spyfall-my-card = بطاقتي
spyfall-i-am-spy = أنا الجاسوس
spyfall-on-this-device = على هذا الجهاز
spyfall-who-card = من يريد بطاقته؟
spyfall-who-vote = من يطلب التصويت؟
spyfall-spy-take = إن كان الجاسوس يلعب على هذا الجهاز، فليأخذه الآن.
spyfall-ask-as = السؤال باسم { $name }
spyfall-answer-as = الإجابة باسم { $name }
