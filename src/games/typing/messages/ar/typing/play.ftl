typing-get-ready = استعد للكتابة
typing-go = انطلق
typing-space-hint = اضغط { $space } بعد كل كلمة.
typing-hidden = الكلمات مخفية حتى يُستأنف اللعب.
typing-confirming = انتهيت. بانتظار تأكيد المضيف.
typing-field = اكتب هنا
typing-field-space = اكتب هنا، ثم مسافة
typing-field-enter = اكتب هنا، ثم Enter
typing-look = انظر…
typing-now-type = اكتبها الآن، واضغط { $enter }.
typing-delete = حذف حرف
typing-area = الكلمات المطلوبة
typing-bar = الوقت الباقي لهذه الكلمة
typing-seconds-left = الثواني الباقية

typing-status-words = الكلمات
typing-status-word = الكلمة
typing-status-wpm = كلمة/د
typing-status-streak = متتالية
typing-status-level = المستوى
typing-status-rival = التحدي
typing-status-best = الأفضل
typing-status-none = لا يوجد

typing-paused = إيقاف مؤقت
typing-restart = من البداية
typing-another = نمط آخر
typing-home = الرئيسية
typing-going-on = استعد للمتابعة.
typing-you-lead = أنت متقدم
typing-ghost-leads = الشبح متقدم

typing-start-now = البدء دون انتظار
typing-finish = إنهاء الآن
typing-finish-title = هل تنهي السباق الآن؟
typing-finish-body = يُرتَّب الجميع بحسب ما أنجزوه. إن لم يكتب أحد بعد، فلا نتيجة.
typing-finish-action = إنهاء السباق
typing-race-again = سباق آخر
typing-to-lobby = العودة إلى الردهة
typing-save-attempts = حفظ الإجابات بصيغة CSV
typing-next-race = ستشارك في السباق التالي.
typing-ends-in = ينتهي بعد { $time }
typing-place = المركز { $place } من { $count }
typing-place-so-far = المركز { $place } من { $count } حتى الآن
typing-waiting-ready =
    { $who ->
        [you] بانتظار استعدادك
       *[others] بانتظار استعداد { $names }
    }
typing-waiting-finish =
    { $who ->
        [you] بانتظار انتهائك
       *[others] بانتظار انتهاء { $names }
    }
typing-nobody-typed = لا نتيجة: لم يكتب أحد
typing-wins = الفوز من نصيب { $name }
typing-share-first = المركز الأول مشترك بين { $names }
typing-race = السباق
typing-lanes = المسارات

typing-lane-ready = جاهز
typing-lane-not-ready = ليس بعد
typing-lane-away = انقطاع
typing-lane-left = مغادرة
typing-lane-absent = خارج السباق
typing-lane-slow = اتصال بطيء
typing-lane-done = { $count } من { $total }
typing-right = الصحيح { $count } من { $total }
typing-letters =
    { $count ->
        [one] حرف واحد
        [two] حرفان
        [few] { $count } أحرف
        [many] { $count } حرفًا
       *[other] { $count } حرف
    }
typing-characters =
    { $count ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $count } خانات
        [many] { $count } خانة
       *[other] { $count } خانة
    }
