spyfall-pack-intro = العب الجاسوس في أماكن من اختيارك. يكفي أن تكون الحزمة عند المضيف.
spyfall-pack-none-yet = لا حزم بعد. ابدأ حزمة جديدة، أو انسخ حزمة جاهزة، أو استورد جدول بيانات أو ملاحظة أو ملفًا من تطبيق Spyfall آخر.
spyfall-pack-mine = حزمتي
spyfall-pack-size =
    { $count ->
        [one] مكان واحد
        [two] مكانان
        [few] { $count } أماكن
        [many] { $count } مكانًا
       *[other] { $count } مكان
    }
spyfall-pack-built-in =
    حزمة جاهزة فيها { $count ->
        [one] مكان واحد
        [two] مكانان
        [few] { $count } أماكن
        [many] { $count } مكانًا
       *[other] { $count } مكان
    }. انسخها لتعدّلها.
spyfall-pack-yours = حزمك
spyfall-pack-reading = نحمّل حزمك
spyfall-pack-new = حزمة جديدة
spyfall-pack-edit = تعديل الحزمة
spyfall-pack-name = اسم الحزمة
spyfall-pack-see-all = عرض كل الحزم
spyfall-pack-missing = هذه الحزمة ليست على هذا الجهاز. لنقل حزمة إلى هنا، صدّرها ثم استورد الملف.
spyfall-pack-damaged = هذه الحزمة تالفة، ولا يمكن قراءتها.
spyfall-pack-some-damaged =
    تتعذّر قراءة { $count ->
        [one] حزمة واحدة
        [two] حزمتين
        [few] { $count } حزم
        [many] { $count } حزمة
       *[other] { $count } حزمة
    } على هذا الجهاز، بسبب تلف أو حفظ بإصدار أحدث من Parlour.
spyfall-pack-delete-damaged = حذف الحزم التالفة
spyfall-pack-unsaved = لم يستطع هذا الجهاز حفظ آخر التعديلات. ستضيع عند إغلاق Parlour، فصدّر الحزمة لتحتفظ بها.
spyfall-pack-row = حزمة أماكن

spyfall-pack-drop = أو أفلت ملفًا هنا: ملف Excel، أو CSV، أو JSON، أو قائمة عادية.
spyfall-pack-example = منارة: حارس، سائح
spyfall-pack-found =
    وجدنا { $count ->
        [one] مكانًا واحدًا
        [two] مكانين
        [few] { $count } أماكن
        [many] { $count } مكانًا
       *[other] { $count } مكان
    }
spyfall-pack-empty = الحزمة فارغة
spyfall-pack-csv = لبرامج Excel وNumbers وجداول بيانات Google. يمكن استيراده مجددًا كما هو.
spyfall-pack-import = استيراد حزمة
spyfall-pack-save = حفظ الحزمة
spyfall-pack-unnamed = حزمة مستوردة
spyfall-pack-in-link = الحزمة كلها داخل الرابط، ولا يراها أي خادم.
spyfall-pack-not-in-link = هذه الحزمة أطول من أن يحملها رابط، لذا تُرسل في ملف.
spyfall-pack-kept = أُضيفت «{ $name }» إلى حزم أماكنك.
spyfall-pack-gift =
    حزمة أماكن · { $count ->
        [one] مكان واحد
        [two] مكانان
        [few] { $count } أماكن
        [many] { $count } مكانًا
       *[other] { $count } مكان
    }
spyfall-pack-offered =
    هدية من { $who ->
        [host] المضيف
       *[player] { $from }
    }: حزمة الأماكن «{ $name }»، وفيها { $count ->
        [one] مكان واحد
        [two] مكانان
        [few] { $count } أماكن
        [many] { $count } مكانًا
       *[other] { $count } مكان
    }.

spyfall-edit-ideas = فكّر في أماكن تعرفونها جيدًا: المكتب، المدرسة، رحلة الصيف الماضي. أضفها واحدًا واحدًا، أو اكتب القائمة كلها نصًا. يُحفظ كل شيء أولًا بأول.
spyfall-edit-find = البحث عن مكان
spyfall-edit-no-match = لا يوجد مكان بهذا الاسم.
spyfall-edit-row = تعديل
spyfall-edit-add = إضافة مكان
spyfall-edit-most = سعة الحزمة { $count }
spyfall-edit-removed = أُزيل المكان. «تراجع» يعيده.
spyfall-edit-as-text = تعديل النص
spyfall-edit-text = مكان في كل سطر
spyfall-edit-text-hint = مثل «🌊 منارة: حارس، سائح». إن كان في اسم مكان أو شخصية نقطتان أو فاصلة، فضعه بين علامتي اقتباس مستقيمتين (").

spyfall-edit-new = مكان جديد
spyfall-edit-location = تعديل المكان
spyfall-edit-name = اسم المكان
spyfall-edit-icon = إيموجي
spyfall-edit-roles = الشخصيات
spyfall-edit-roles-hint = شخصية في كل سطر، حتى { $most }. نحو سبع تناسب معظم المجموعات.
spyfall-edit-another = إضافة مكان آخر
spyfall-edit-finish = أكمل هذا أولًا
spyfall-edit-full = الحزمة ممتلئة
spyfall-edit-bad-icon = الأيقونة إيموجي واحد.
spyfall-edit-twin = في هذه الحزمة «{ $name }» بالفعل.
spyfall-edit-crowded = للمكان { $count } شخصية على الأكثر.

spyfall-read-empty = لا أماكن هنا.
spyfall-read-huge = هذا أطول بكثير من المسموح. سعة الحزمة { $count } مكان.
spyfall-read-too-many = سعة الحزمة { $count } مكان. قسّمها إلى اثنتين.
spyfall-read-crowded = في «{ $name }» أكثر من { $count } شخصية.
spyfall-read-again = تكرر المكان «{ $name }»، فدُمج.
spyfall-read-role-again = دُمجت شخصية مكررة.
spyfall-read-no-name = فيه شخصيات، لكن المكان بلا اسم.
spyfall-read-blank = ليس فيه اسم مكان، فاستُبعد.
spyfall-read-garbled = يبدو أن بعض الأحرف تشوّهت في حفظ سابق.
spyfall-read-icon-cut = الأيقونة إيموجي واحد، فاستُبعد الباقي.
spyfall-read-icon-left = الأيقونة إيموجي واحد، فاستُبعدت أيقونته.
spyfall-read-spy = شخصية اسمها «جاسوس» تربك اللاعبين، لذا تُستبعد.
spyfall-read-mixed = شخصياته مفصولة بأكثر من طريقة. راجعها.
spyfall-read-title = قُرئ «{ $text }» على أنه اسم الحزمة.
spyfall-read-left = استُبعد «{ $text }».
spyfall-read-no-roles = لا شخصيات في «{ $name }»، وقُرئ على أنه مكان.

spyfall-read-odd-roles = فيه شخصيات، بخلاف معظم الأسطر. راجعه.
spyfall-read-every-line = قُرئ كل سطر على أنه مكان. لإضافة شخصيات، اكتب «بنك: صراف، حارس».
spyfall-read-same-line = ضع شخصياته في سطر مكانها، مثل «بنك: صراف، حارس».
spyfall-read-above = قُرئ على أنه شخصيات المكان الذي فوقه.
spyfall-read-under = قُرئت الأسطر التي تحته على أنها شخصياته.
spyfall-read-heading = استُبعد العنوان «{ $text }».
spyfall-read-colons = اعتُبر الاسم منتهيًا عند أول نقطتين.
spyfall-read-dash = لغياب النقطتين، قُرئ ما بعد الشرطة أو علامة الجدولة على أنه شخصيات.
spyfall-read-brackets = لغياب النقطتين، قُرئ ما بين القوسين على أنه شخصيات.
spyfall-read-one-name = لغياب النقطتين، قُرئ السطر كله اسمًا واحدًا.

spyfall-read-open-quote = علامة اقتباس تفتح خلية ولا تغلقها. أغلقها أو احذفها.
spyfall-read-one-line = النص سطر واحد بلا نقطتين، فقُرئ على أنه قائمة أماكن.
spyfall-read-header = قُرئ على أنه صف العناوين.
spyfall-read-header-again = يكرر صف العناوين، فاستُبعد.
spyfall-read-sideways = العناوين في العمود الأول، فقُرئ كل عمود على أنه مكان.
spyfall-read-comment = استُبعد التعليق «{ $text }».
spyfall-read-orphans = فيه شخصيات بلا مكان. اكتب مكانًا، أو احذف الصف.
spyfall-read-orphans-unheaded = فيه شخصيات بلا مكان. اكتب مكانًا، أو أضف صف عناوين فيه «المكان» فوق العمود المناسب.
spyfall-read-unsplit = قُرئ كل صف على أنه شخصية واحدة، حتى لو كانت فيه فاصلة.
spyfall-read-split = قُسّمت الخلايا التي تضم عدة شخصيات.
spyfall-read-wide = فيه أكثر من { $digits } عمود.
spyfall-read-column-left = استُبعد العمود { $letter } («{ $text }»).
spyfall-read-no-column = لا يوجد عمود للأماكن. اجعل عنوان أحدها «المكان».
spyfall-read-column-guessed = لا عمود عنوانه «المكان»، فأُخذت الأماكن من العمود { $letter } («{ $text }»).
spyfall-read-roles-guessed = لا عنوان يدل على أنه للشخصيات، لكنه قُرئ كذلك.

spyfall-read-not-pack = لا أماكن في ملف JSON هذا، فهو ليس حزمة. قد يكون ترجمات تطبيق.
spyfall-read-keys = ليس في ملف JSON مفتاح «locations»، فقُرئ كل مفتاح فيه على أنه مكان.
spyfall-read-name-long = اسم الحزمة أطول من { $count } حرفًا.
spyfall-read-not-list = الأماكن في ملف JSON هذا ليست قائمة.
spyfall-read-bad-name = اسمه ليس نصًا.
spyfall-read-bad-role = إحدى شخصياته ليست نصًا.
spyfall-read-all-spies = المكان «{ $name }» يجعل الجميع جواسيس، فاستُبعد.
spyfall-read-other-list = اسم قائمته «{ $name }» لا «roles»، فاستُبعدت.
