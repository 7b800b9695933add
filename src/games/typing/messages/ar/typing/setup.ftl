typing-mode-countdown = العد التنازلي
typing-mode-speed-run = أسرع وقت
typing-mode-rhythm = سيد الإيقاع
typing-mode-classic = الكلاسيكي
typing-mode-sentence = الجملة
typing-mode-memory = من الذاكرة
typing-goal-countdown = أزِل أكبر عدد من الكلمات قبل انتهاء الوقت.
typing-goal-speed-run = أزِل كل الكلمات في أقصر وقت.
typing-goal-rhythm = اكتب كل كلمة في دورها قبل أن ينفد شريطها.
typing-goal-classic = أزِل الكلمات بالسرعة التي تناسبك.
typing-goal-sentence = انقل جملة واحدة، بأحرفها الكبيرة وفواصلها وكل ما فيها.
typing-goal-memory = تظهر كل كلمة ثانيتين. اكتبها بعد ذلك، واضغط Enter.

typing-words =
    { $count ->
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }
typing-seconds = { $seconds } ث
typing-wpm = { $speed } كلمة/د
typing-percent = { $percent }%
typing-pace-normal = عادي، { $seconds } ث للكلمة
typing-pace-relaxed = هادئ، { $seconds } ث للكلمة

typing-given-practice = تدريب
typing-given-daily = محاولة اليوم
typing-given-challenge = محاولة تحدٍّ
typing-easier = تسهيل

typing-choose = اختر نمطًا
typing-mode = النمط
typing-time = الوقت
typing-length = الطول
typing-pace = الإيقاع
typing-pick-list = قائمة الكلمات
typing-everyday =
    { $language ->
        [en] كلمات إنجليزية شائعة
       *[other] كلمات شائعة
    }
typing-language = لغة الكتابة
typing-plain = تجاهل العلامات
typing-plain-hint = اكتب e بدل é، وn بدل ñ. لهذه المحاولات أرقامها القياسية الخاصة.
typing-pick-sized = { $name } ({ $size })
typing-pick-short = { $name } (قصيرة جدًا)
typing-pick-import = استيراد قائمة
typing-pick-edit = تعديل القوائم
typing-memory-hint = تظهر كل كلمة ثانيتين، ولا تصحيح قبل النهاية.
typing-ghost = سباق مع شبح
typing-ghost-on = مع شبح
typing-ghost-hint = يجري بسرعة رقمك القياسي.
typing-your-record = رقمك القياسي: { $score }
typing-no-record-here = لا رقم قياسي هنا بعد

typing-streak-none = الكلمات نفسها للجميع، وتتجدد كل يوم.
typing-streak-done =
    أنجزتها. سلسلتك { $days ->
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }.
typing-streak-due =
    لم تنجزها بعد. سلسلتك { $days ->
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }.
typing-streak-line = محاولة اليوم: { $streak }
typing-shared-title = وصلك تحدٍّ
typing-shared-same = { $run }، بالكلمات نفسها.
typing-shared-score = رقم التحدي: { $score }
typing-shared-take = قبول التحدي
typing-link-newer = هذا الرابط من إصدار أحدث من Parlour. حدّث التطبيق، ثم افتحه مجددًا.
typing-link-no-run = ليس في هذا الرابط محاولة من لعبة الكتابة.

typing-refusal-no-dictionaries = القواميس مفقودة، فلا كلمات للكتابة. افتح Parlour مجددًا أثناء اتصالك بالإنترنت.
typing-refusal-empty-list = ليس في هذه القائمة ما يمكن كتابته. اختر غيرها.
typing-refusal-not-racing = بدأ هذا السباق من دونك. ستشارك في التالي.

typing-races = عدد السباقات
typing-race-count =
    { $count ->
        [one] سباق واحد
        [two] سباقان
        [few] { $count } سباقات
        [many] { $count } سباقًا
       *[other] { $count } سباق
    }
typing-award = أسرع أصابع
typing-award-speed = { $speed } كلمة في الدقيقة

typing-row-record = رقم قياسي في الكتابة
typing-row-setup = إعدادات الكتابة
