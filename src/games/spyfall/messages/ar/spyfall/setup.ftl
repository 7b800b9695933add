spyfall-last-setup = إعدادات لعبة الجاسوس
spyfall-round-length = مدة الجولة
spyfall-min = { $count } د
spyfall-other-length = أخرى
spyfall-minutes = الدقائق
spyfall-questions = الأسئلة
spyfall-questions-spoken = شفهية
spyfall-questions-typed = مكتوبة
spyfall-may-add-time = للمضيف تمديد الوقت
spyfall-no-added-time = بلا تمديد
spyfall-keep-score = حساب النقاط
spyfall-no-score = بلا نقاط
spyfall-short-list = قائمة قصيرة
spyfall-short-list-hint = تختار القرعة بعض الأماكن للمباراة، فتكون للجاسوس فرصة في المجموعات الصغيرة.
spyfall-short-list-size = عدد أماكن القائمة القصيرة
spyfall-short-list-of = قائمة قصيرة من { $count }
spyfall-roles-repeat =
    مع أكثر من { $count ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }، قد تتكرر الشخصيات.

spyfall-spies-label = الجواسيس
spyfall-spies-option =
    { $count ->
        [1] واحد
        [2] اثنان
       *[other] ثلاثة
    }
spyfall-spies-from =
    اثنان مع { $two ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $two } لاعبين
        [many] { $two } لاعبًا
       *[other] { $two } لاعب
    } فأكثر، وثلاثة مع { $three } فأكثر.
spyfall-spies-suggested =
    مع { $count ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }، نقترح { $spies ->
        [1] جاسوسًا واحدًا.
        [2] جاسوسين.
       *[other] ثلاثة جواسيس.
    }
spyfall-spies-need =
    { $spies ->
        [2] اللعب بجاسوسين
       *[other] اللعب بثلاثة جواسيس
    } يحتاج إلى { $count ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }.
spyfall-spies-until =
    { $spies ->
        [1] وحتى ذلك الحين، في الجولة جاسوس واحد.
       *[other] وحتى ذلك الحين، في الجولة جاسوسان.
    }

spyfall-circles = الحلقات
spyfall-circles-off = حلقة واحدة
spyfall-circles-fresh = حلقات جديدة كل جولة
spyfall-circles-kept = الحلقات نفسها
spyfall-circles-from =
    مع { $count ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    } فأكثر، يمكن تقسيم المجموعة.
spyfall-circles-hint =
    في { $count ->
        [one] حلقة واحدة
        [two] حلقتين
        [few] { $count } حلقات
        [many] { $count } حلقة
       *[other] { $count } حلقة
    }، لكلٍّ جاسوسها، يأتي دورك أسرع.

spyfall-house-rules = قوانين خاصة
spyfall-rule-wrongAccusationLoses = اتهام البريء خسارة
spyfall-hint-wrongAccusationLoses = إن صوّتت الأغلبية ضد بريء، فاز الجاسوس فورًا.
spyfall-rule-earlyGuess = التخمين المبكر
spyfall-hint-earlyGuess = للجاسوس أن يوقف الأسئلة ويخمّن.
spyfall-rule-lastChance = الفرصة الأخيرة
spyfall-hint-lastChance = يمكن للجاسوس المكشوف أن يفوز إن عرف المكان.
spyfall-rule-inTheDark = على غفلة
spyfall-hint-inTheDark = لا يعلم الجاسوس أنه الجاسوس. على بطاقته مكان آخر، ولا يكتشف ذلك إلا عند التخمين.
spyfall-rule-allSpies = الكل جواسيس
spyfall-hint-allSpies = في جولة من كل 20 تقريبًا، يكون الجميع جواسيس، ولا نقاط لأحد.
spyfall-rule-showOfHands = التصويت بالأيدي
spyfall-hint-showOfHands = يشير الجميع بعد العدّ إلى ثلاثة، ويضغط المضيف اسم من أشارت إليه الأغلبية. لا نقطة إضافية هنا.
spyfall-hands-quicker = أسرع على جهاز واحد: تشيرون جميعًا، ويضغط المضيف اسم من أشارت إليه الأغلبية.
spyfall-switches-off = تفعيله يوقف «{ $rule }».
spyfall-warning-inTheDark = قد تكون بطاقتك مضلّلة: الجاسوس لا يعلم أنه الجاسوس.
spyfall-warning-allSpies = بين حين وآخر، يكون الجميع جواسيس.

spyfall-length =
    { $count ->
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }
spyfall-length-extendable =
    { $count ->
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }، مع إمكان التمديد
spyfall-places-from = { $count } من { $packs }
spyfall-name-and-size = { $name } ({ $count })
spyfall-spies-summary =
    { $spies ->
        [1] واحد
        [2]
            اثنان، مع { $count ->
                [one] لاعب واحد
                [two] لاعبَين
                [few] { $count } لاعبين
                [many] { $count } لاعبًا
               *[other] { $count } لاعب
            } فأكثر
       *[other]
            ثلاثة، مع { $count ->
                [one] لاعب واحد
                [two] لاعبَين
                [few] { $count } لاعبين
                [many] { $count } لاعبًا
               *[other] { $count } لاعب
            } فأكثر
    }
spyfall-circles-summary =
    { $circles ->
        [kept] { $count }، ثابتة
       *[fresh] { $count }، جديدة كل جولة
    }
spyfall-score = النقاط
spyfall-score-kept = تُحسب
spyfall-score-not-kept = لا تُحسب
spyfall-no-rules = لا توجد

spyfall-chooser-elsewhere =
    { $count ->
        [one] مكان واحد
        [two] مكانان
        [few] { $count } أماكن
        [many] { $count } مكانًا
       *[other] { $count } مكان
    }، من جهاز آخر
spyfall-chooser-edit = تعديل { $name }
spyfall-chooser-import = استيراد
spyfall-choose = اختيار الأماكن
spyfall-choose-count = اختيار الأماكن ({ $count } من { $total })
spyfall-choose-elsewhere = فقط على الجهاز الذي فيه الحزمة
spyfall-choose-empty = حدّد حزمة فيها أماكن
spyfall-ticked = المحدد { $count } من { $total }
spyfall-tick-all = تحديد الكل
spyfall-untick-all = إلغاء التحديد
spyfall-label-no-roles = بلا شخصيات
spyfall-mix-damaged = إحدى الحزم التي اخترتها تالفة، ولا يمكن اللعب بها.
spyfall-mix-gone = إحدى الحزم التي اخترتها لم تعد على هذا الجهاز.
spyfall-mix-too-few =
    تحتاج اللعبة إلى { $count ->
        [one] مكان واحد
        [two] مكانين
        [few] { $count } أماكن
        [many] { $count } مكانًا
       *[other] { $count } مكان
    } على الأقل، لذا نستخدم حزمة «{ $pack }» مؤقتًا.
spyfall-mix-too-many =
    في هذه الحزم { $count ->
        [one] مكان واحد
        [two] مكانان
        [few] { $count } أماكن
        [many] { $count } مكانًا
       *[other] { $count } مكان
    }، وسعة اللعبة { $max }. يُستبعد آخر { $extra } منها، إلا إن استبعدت غيرها.
spyfall-mix-crowded = إذا اشتركت الحزم في مكان، مثل «{ $place }»، فلا يُوزَّع من شخصياته إلا أول { $count }.
