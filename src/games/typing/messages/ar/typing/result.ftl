typing-end-finished = اكتملت المحاولة
typing-end-time-up = انتهى الوقت
typing-end-aborted = انتهت اللعبة
typing-end-cut = انتهى السباق
typing-end-quit = غادرت السباق
typing-late = تعثّر اتصالك بالمضيف، فسُجّلت بعض ضغطاتك بتأخير يصل إلى { $seconds } ث.
typing-result-said = { $score }. { $verdict }

typing-first-record = أول رقم قياسي لك!
typing-still-no-record = لا رقم قياسي بعد.
typing-record-ahead = رقم قياسي جديد! أفضل من { $score } بفارق { $gap }.
typing-record-ahead-words =
    رقم قياسي جديد! أفضل من { $score ->
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $score } كلمات
        [many] { $score } كلمة
       *[other] { $score } كلمة
    } بفارق { $gap ->
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $gap } كلمات
        [many] { $gap } كلمة
       *[other] { $gap } كلمة
    }.
typing-record-level = عادلت رقمك القياسي: { $score }.
typing-record-level-words =
    عادلت رقمك القياسي: { $score ->
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $score } كلمات
        [many] { $score } كلمة
       *[other] { $score } كلمة
    }.
typing-record-behind = دون رقمك القياسي ({ $score }) بفارق { $gap }.
typing-record-behind-words =
    دون رقمك القياسي ({ $score ->
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $score } كلمات
        [many] { $score } كلمة
       *[other] { $score } كلمة
    }) بفارق { $gap ->
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $gap } كلمات
        [many] { $gap } كلمة
       *[other] { $gap } كلمة
    }.
typing-rival-ahead = تفوقت على رقم التحدي ({ $score }) بفارق { $gap }!
typing-rival-ahead-words =
    تفوقت على رقم التحدي ({ $score ->
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $score } كلمات
        [many] { $score } كلمة
       *[other] { $score } كلمة
    }) بفارق { $gap ->
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $gap } كلمات
        [many] { $gap } كلمة
       *[other] { $gap } كلمة
    }!
typing-rival-level = عادلت رقم التحدي: { $score }.
typing-rival-level-words =
    عادلت رقم التحدي: { $score ->
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $score } كلمات
        [many] { $score } كلمة
       *[other] { $score } كلمة
    }.
typing-rival-behind = دون رقم التحدي ({ $score }) بفارق { $gap }.
typing-rival-behind-words =
    دون رقم التحدي ({ $score ->
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $score } كلمات
        [many] { $score } كلمة
       *[other] { $score } كلمة
    }) بفارق { $gap ->
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $gap } كلمات
        [many] { $gap } كلمة
       *[other] { $gap } كلمة
    }.
typing-unkept-empty = لم يُكتب شيء، فلن تُحفظ المحاولة.
typing-unkept-unfinished = المحاولة الناقصة لا تسجل رقمًا قياسيًا.
typing-unkept-easier = المحاولة مع «تسهيل» لا تسجل رقمًا قياسيًا.
typing-unkept-practice = التدريب لا يسجل رقمًا قياسيًا.
typing-unkept-shared = محاولة التحدي لا تسجل رقمًا قياسيًا.
typing-unkept-unsaved = لم يستطع هذا الجهاز حفظ المحاولة، فلن تسجل رقمًا قياسيًا.

typing-share = مشاركة المحاولة
typing-dare = هل تتفوق على { $score }؟
typing-dare-words =
    هل تتفوق على { $count ->
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }؟
typing-dare-right = أصبتُ { $count } من { $total }. هل تتفوق عليّ؟

typing-figure-wpm = كلمات في الدقيقة
typing-figure-accuracy = الدقة
typing-figure-removed = الكلمات المُزالة
typing-figure-wps = كلمات في الثانية
typing-figure-lps = أحرف في الثانية
typing-figure-total = كل الضغطات
typing-figure-valid = الضغطات المقبولة
typing-figure-correct = الضغطات الصحيحة

typing-chart = { $unit }: { $summary }
typing-chart-speed = أعلاها { $top }، والأخطاء { $count }
typing-chart-start = البداية
typing-mark-error = خطأ
typing-mark-record = رقم قياسي

typing-weak-mistyped = أخطأت فيها
typing-weak-slowest = الأبطأ
typing-to-learn = للمراجعة
typing-misspelt = { $word }، وليس { $typed }
typing-skipped = { $word }، متروكة
typing-practise = تدرّب عليها
