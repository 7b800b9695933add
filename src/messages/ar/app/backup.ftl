backup-title = النسخ الاحتياطي
backup-intro = ملف واحد يضم إعداداتك وحزمك وقوائمك وبرامجك وسجلك، وينقلها إلى جهاز آخر أو إلى التطبيق المثبّت. الاستعادة تضيف إلى الموجود هنا. لا يضم الملف خوادم TURN ولا كلمات سرها.
backup-save = حفظ نسخة احتياطية
backup-share = مشاركة نسخة احتياطية
backup-restore = استعادة نسخة احتياطية
backup-working = نراجع بياناتك…

backup-not-shared = لم تُشارَك النسخة الاحتياطية.
backup-made = نسختك الاحتياطية هي { $file }.
backup-left-out =
    خلت النسخة من { $count ->
        [one] عنصر واحد
        [two] عنصرين
        [few] { $count } عناصر
        [many] { $count } عنصرًا
       *[other] { $count } عنصر
    } لتعذّر القراءة.
backup-not-made = لم تُنشأ نسخة احتياطية.

backup-settings-title = هل تستخدم إعدادات النسخة؟
backup-settings-body = الاسم أو المظهر أو الأصوات أو إعدادات الألعاب فيها تختلف عما في هذا الجهاز. تُستعاد الحزم والسجل في الحالتين.
backup-use-settings = إعدادات النسخة
backup-keep-mine = إبقاء ما عندي
backup-servers-title = هل تستخدم خوادم النسخة؟
backup-servers-body =
    { $count ->
        [0] لن تمر غرفك عندئذ بأي خادم.
       *[other] ستمر غرفك عندئذ عبر { $servers }.
    } لا تقبلها إلا إن كنت تثق بمن يديرها.
backup-use-servers = خوادم النسخة

backup-added =
    استُعيدت النسخة: أُضيف { $added ->
        [one] عنصر واحد
        [two] عنصران
        [few] { $added } عناصر
        [many] { $added } عنصرًا
       *[other] { $added } عنصر
    }.
backup-updated =
    استُعيدت النسخة: حُدّث { $updated ->
        [one] عنصر واحد
        [two] عنصران
        [few] { $updated } عناصر
        [many] { $updated } عنصرًا
       *[other] { $updated } عنصر
    }.
backup-added-updated =
    استُعيدت النسخة: أُضيف { $added ->
        [one] عنصر واحد
        [two] عنصران
        [few] { $added } عناصر
        [many] { $added } عنصرًا
       *[other] { $added } عنصر
    } وحُدّث { $updated ->
        [one] عنصر واحد
        [two] عنصران
        [few] { $updated } عناصر
        [many] { $updated } عنصرًا
       *[other] { $updated } عنصر
    }.
backup-none-added = لم يُضف شيء.
backup-nothing-new = لا جديد: كل ما فيها موجود على هذا الجهاز.
backup-empty = هذه النسخة فارغة.
backup-kept-own = احتفظ هذا الجهاز بإعداداته.
backup-not-lasting = يبقى ما استُعيد حتى إغلاق Parlour فقط.
backup-not-restored = لم يتغير شيء.

backup-not-loaded = تعذّر تحميل جزء من Parlour. اتصل بالإنترنت، وأعد التحميل، وحاول مجددًا.
backup-fault-unread = تعذّرت قراءة بياناتك. أعد فتح Parlour وحاول مجددًا.
backup-fault-too-much = تتجاوز بياناتك { $megabytes } ميغابايت، وهو حد النسخة الاحتياطية. صدّر أكبر حزمك واحذفها، ثم حاول مجددًا.
backup-fault-too-large = يتجاوز هذا الملف { $megabytes } ميغابايت، وهو حد النسخة الاحتياطية.
backup-fault-no-space = لا مساحة للنسخة على هذا الجهاز. أفرغ بعض المساحة وحاول مجددًا.
backup-fault-not-stored = تعذّر تخزين النسخة. أعد فتح Parlour وحاول مجددًا.
backup-fault-unopened = تعذّر فتح هذا الملف. احفظه على هذا الجهاز وحاول مجددًا.
backup-fault-empty = هذا الملف فارغ. اختر غيره.
backup-fault-foreign = هذا الملف ليس نسخة احتياطية من Parlour. ابحث عن ملف اسمه «parlour-backup».
backup-fault-pack = هذه حزمة أماكن، لا نسخة احتياطية. استوردها من شاشة الحزم.
backup-fault-encoding = هذا الملف تالف أو ليس نسخة احتياطية من Parlour: نصه ليس بترميز { $encoding } سليم. إن كنت عدّلته، فاحفظه بترميز UTF-8.
backup-fault-newer = هذه النسخة من إصدار أحدث من Parlour. حدّث التطبيق، ثم استعدها.
backup-fault-broken = هذه النسخة تالفة: إما أنها ناقصة، وإما أن تعديلًا أفسد صيغة JSON فيها.
backup-fault-broken-at = هذه النسخة تالفة: إما أنها ناقصة، وإما أن تعديلًا أفسد صيغة JSON فيها، عند السطر { $line }.
backup-fault-bad-file = هذه النسخة تالفة: الحقل «{ $field }» مفقود أو غير صالح.
backup-fault-bad-entry = هذه النسخة تالفة: الحقل «{ $field }» في العنصر { $entry } مفقود أو غير صالح.
backup-fault-bad-value = هذه النسخة تالفة: الحقل «{ $field }» في العنصر { $entry } ({ $label }) مفقود أو غير صالح.
backup-fault-twice = هذه النسخة تالفة: العنصر { $entry } ({ $label }) مكرر فيها.
backup-fault-unknown = العنصر { $entry } في هذه النسخة من نوع «{ $kind }»، ولا يعرفه هذا الإصدار من Parlour. إن لم يكن الملف معدّلًا، فحدّث التطبيق ثم استعده.
backup-label-settings = إعدادات
