typing-records-damaged = أرقام قياسية تعذّرت قراءتها على هذا الجهاز: { $count }. البقية هنا.
typing-records-none = لا أرقام قياسية بعد
typing-records-invite = أكمل محاولة في لعبة الكتابة، وحدك أو في سباق، وستُحفظ هنا.
typing-untried = لم تجرّب بعد: { $modes }.
typing-no-record = لا رقم قياسي بعد
typing-imported = رقم مستورد. سترسم محاولاتك خطًا هنا.
typing-last-run = آخر محاولة: { $score }، بدقة { $accuracy }
typing-last-run-speed = آخر محاولة: { $score }، { $speed } كلمة/د، بدقة { $accuracy }
typing-runs =
    { $count ->
        [one] محاولة واحدة
        [two] محاولتان
        [few] { $count } محاولات
        [many] { $count } محاولة
       *[other] { $count } محاولة
    }
typing-chart-runs =
    { $count ->
        [one] محاولة واحدة
        [two] محاولتان
        [few] { $count } محاولات
        [many] { $count } محاولة
       *[other] { $count } محاولة
    }، وآخر القيم { $latest }
typing-chart-days =
    { $count ->
        [one] يوم واحد
        [two] يومان
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }، وآخر القيم { $latest }
typing-chart-seconds = الثواني
typing-chart-accuracy = الدقة، %
typing-by-day = حسب اليوم
typing-day =
    { $date }: { $count ->
        [one] محاولة واحدة
        [two] محاولتان
        [few] { $count } محاولات
        [many] { $count } محاولة
       *[other] { $count } محاولة
    }، { $speed } كلمة/د، بدقة { $accuracy }.

typing-missed = أحرف تخطئ فيها
typing-missed-none = لم تخطئ في أي حرف بعد.
typing-missed-most = أكثر أخطائك: { $letters }.
typing-missed-letter =
    { $letter } ({ $count ->
        [one] مرة واحدة
        [two] مرتان
        [few] { $count } مرات
        [many] { $count } مرة
       *[other] { $count } مرة
    })

typing-terminal = رقمك في إصدار سطر الأوامر من «الكتابة»
typing-terminal-text = يضم ملفه { $file } أفضل نتيجة لك في «أسرع وقت» مع 25 كلمة. لا يحل محل رقمك هنا إلا إن كان أسرع.
typing-terminal-import = استيراد رقم قياسي
typing-terminal-none = لا رقم قياسي في { $file } بعد، فلم يتغير شيء.
typing-terminal-unsaved = لم يستطع هذا الجهاز حفظ الرقم الموجود في { $file }.
typing-terminal-slower = الزمن { $time } لا يكسر رقمك القياسي { $record }، فيبقى كما هو.
typing-terminal-kept = صار { $time } رقمك القياسي في «أسرع وقت» مع 25 كلمة.
typing-terminal-refused = { $problem } لم تتغير أرقامك القياسية.
typing-bad-record-unreadable = تعذّرت قراءة { $file }.
typing-bad-record-large = الملف { $file } أكبر من أن يكون ملف رقم قياسي.
typing-bad-record-encoding = الملف { $file } ليس نصًا سليمًا بترميز { $encoding }. احفظه بترميز UTF-8.
typing-bad-record-empty = الملف { $file } فارغ.
typing-bad-record-json = الملف { $file } ليس بصيغة JSON سليمة. ملف الرقم القياسي يبدو هكذا: { $example }.
typing-bad-record-missing = الملف { $file } ينقصه "best_time". ملف الرقم القياسي يبدو هكذا: { $example }.
typing-bad-record-type = قيمة "best_time" في { $file } ليست عددًا: { $value }.
typing-bad-record-negative = قيمة "best_time" في { $file } سالبة: { $value }.
typing-bad-record-range = قيمة "best_time" في { $file } لا تصلح زمنًا لمحاولة بالثواني: { $value }.
