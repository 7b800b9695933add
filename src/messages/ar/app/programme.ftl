programme-title = البرنامج
programme-intro = رتّب المباريات، وبضغطة واحدة تنتقل من كل مباراة إلى التالية.
programme-none = تُختار الألعاب واحدة تلو الأخرى.
programme-own = أو صمّم برنامجك
programme-add = إضافة { $game }
programme-not-loaded = تعذّر تحميل إحدى الألعاب. تحقق من الاتصال وحاول مجددًا.
programme-rest =
    الباقي { $count ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $count } مباريات
        [many] { $count } مباراة
       *[other] { $count } مباراة
    }
programme-rest-timed =
    الباقي { $count ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $count } مباريات
        [many] { $count } مباراة
       *[other] { $count } مباراة
    }، نحو { $minutes ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }
programme-drop = ترك البرنامج
programme-drop-title = هل تترك هذا البرنامج؟
programme-drop-body = تبقى النقاط، وتعود إلى اختيار الألعاب واحدة تلو الأخرى.
programme-drop-action = تركه

programme-unknown-game = لعبة أحدث
programme-status-playing = جارية
programme-status-played = انتهت
programme-status-skipped = متروكة
programme-done = انتهى منها { $count }
programme-earlier = تقديم المباراة { $number }، { $game }
programme-later = تأخير المباراة { $number }، { $game }
programme-set-up = إعداد المباراة { $number }، { $game }
programme-skip = تخطي المباراة { $number }، { $game }
programme-put-back = إرجاع المباراة { $number }، { $game }
programme-rounds-hint = تُحسب معًا مباراة واحدة.

programme-ready-made = برامج جاهزة
programme-name-quick = جلسة سريعة
programme-name-good = سهرة حلوة
programme-name-long = ليلة طويلة
programme-minutes =
    نحو { $count ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }
programme-fit = للحاضرين الآن: { $games }.
programme-fit-nobody = تتكيف هذه البرامج مع اللاعبين، فدعهم يدخلون أولًا.
programme-too-many =
    أقصى سعة للعبة { $game } { $count ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }.
programme-needs-sensors =
    تحتاج لعبة { $game } إلى { $count ->
        [one] هاتف واحد
        [two] هاتفين
        [few] { $count } هواتف
        [many] { $count } هاتفًا
       *[other] { $count } هاتف
    } بمستشعر حركة.
programme-needs-players =
    تحتاج لعبة { $game } إلى { $count ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }.
programme-needs-devices =
    تحتاج لعبة { $game } إلى { $count ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }، ولكل لاعب جهاز.

programme-save = حفظ لسهرة أخرى
programme-empty = لا مباريات فيه
programme-save-title = حفظ هذا البرنامج
programme-save-name = اسم البرنامج
programme-save-hint = يُحفظ على هذا الجهاز وفي نسخه الاحتياطية.
programme-unnamed = سمّه أولًا
programme-replace-title = هل تستبدل «{ $name }»؟
programme-replace = استبدال
programme-saved = حُفظ «{ $name }».
programme-saved-here = محفوظة على هذا الجهاز
programme-contents =
    { $count ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $count } مباريات
        [many] { $count } مباراة
       *[other] { $count } مباراة
    }: { $games }
programme-delete = حذف { $name }
programme-deleted = حُذف «{ $name }».
programme-damaged = برامج محفوظة تعذّرت قراءتها: { $count }.
programme-row = برنامج

programme-so-far = السهرة حتى الآن
programme-result = النتيجة
programme-no-points = لا نقاط لأحد بعد.
programme-up-next = التالي
programme-finale = الختام
programme-over = كانت تلك آخر مباراة.
programme-last = المباراة الأخيرة
programme-then = ثم { $game }
programme-then-more =
    ثم { $game }، وبعدها { $count ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $count } مباريات
        [many] { $count } مباراة
       *[other] { $count } مباراة
    }
programme-skip-next = تخطي
