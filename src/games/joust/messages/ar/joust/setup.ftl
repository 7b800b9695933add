joust-setup = إعدادات المبارزة
joust-mode = النمط
joust-from-players =
    { $count ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    } فأكثر.
joust-from-players-base =
    { $count ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    } فأكثر، وشاشة إضافية.
joust-needs-players =
    يحتاج نمط «{ $mode }» إلى { $count ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }، والموجود { $players }.
joust-pool = أنماط القرعة
joust-pool-last = يلزم نمط واحد على الأقل للقرعة.
joust-pool-larger = مع لاعبين أكثر: { $modes }.
joust-rounds = الجولات
joust-duration = مدة الجولة
joust-duration-unit = ث
joust-sensitivity = الحساسية
joust-sensitivity-hint = سرعة نقصان الصحة مع الحركة الزائدة. في «القاضية»، أي زلّة تُسقطك.
joust-level-low = منخفضة
joust-level-medium = متوسطة
joust-level-high = عالية
joust-level-extreme = قصوى
joust-level-one-shot = القاضية

joust-teams = الفرق
joust-teams-off = بلا
joust-lineup = أعضاء الفرق
joust-team-of = فريق { $name }
joust-shuffle-teams = خلط الفرق
joust-uneven =
    الفرق غير متساوية: { $teams ->
        [2] { $a } ضد { $b }.
        [3] { $a } ضد { $b } ضد { $c }.
       *[other] { $a } ضد { $b } ضد { $c } ضد { $d }.
    }

joust-deck = الشخصيات المتاحة
joust-deck-last = يلزم للتوزيع شخصية واحدة على الأقل.
joust-deck-hunter = لا يُوزَّع صياد الوحش إلا مع الوحش.
joust-deck-siblings =
    يُوزَّع التوأمان مع { $count ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    } فأكثر.
joust-deck-frail = لا تُوزَّع في «القاضية»، حيث لا معنى للصلابة والصحة: { $roles }.

joust-round-count =
    { $count ->
        [one] جولة واحدة
        [two] جولتان
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    }
joust-timed-rounds =
    { $count ->
        [one] جولة واحدة
        [two] جولتان
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    } من { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }
joust-team-count =
    { $count ->
        [one] فريق واحد
        [two] فريقان
        [few] { $count } فرق
        [many] { $count } فريقًا
       *[other] { $count } فريق
    }
joust-sensitivity-is =
    { $level ->
        [low] حساسية منخفضة
        [high] حساسية عالية
        [extreme] حساسية قصوى
        [one-shot] حساسية «القاضية»
       *[medium] حساسية متوسطة
    }

joust-refusal-too-few-ready = المستعدون أقل مما يحتاجه هذا النمط.
joust-refusal-too-few-for-mode = يحتاج هذا النمط إلى لاعبين أكثر. أضف لاعبين، أو اختر غيره.
joust-refusal-one-team = تحتاج الجولة إلى لاعبين من فريقين على الأقل.
joust-refusal-not-playing = أنت في استراحة. أنهِها من القائمة لتلعب.
joust-refusal-no-roles = لا يمكن توزيع أي من هذه الشخصيات. أضف غيرها.
joust-refusal-no-base = يحتاج هذا النمط إلى قاعدة: شاشة توضع في المكان ليضغطها اللاعبون.
joust-refusal-bases-full = هناك ثلاث قواعد بالفعل.
joust-refusal-no-other-mode = لا يناسب هذا العدد أي نمط آخر من الأنماط المحددة.
