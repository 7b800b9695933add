evening-table = ترتيب السهرة
evening-change = تعديل
evening-all-points = كل النقاط
evening-lead = في الصدارة { $names } برصيد { $points }
evening-climb = صعود { $count }
evening-points =
    { $count ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }
evening-matches =
    { $count ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $count } مباريات
        [many] { $count } مباراة
       *[other] { $count } مباراة
    }
evening-match =
    { $weight ->
        [none] { $number }. { $game } (لا تُحسب)
        [double] { $number }. { $game } (مضاعفة)
       *[once] { $number }. { $game }
    }
evening-unknown-game = مباراة
evening-full-stop = { $line }.

evening-scoring = في كل مباراة، لك نقطة عن كل لاعب تتفوق عليه.
evening-by-hand = { $points } يدويًا
evening-take-point = خصم نقطة من { $name }
evening-give-point = منح { $name } نقطة
evening-weights = كيف تُحسب كل مباراة
evening-weight-none = صفر
evening-weight-once = مرة
evening-weight-double = مرتين
evening-reset = تصفير النقاط
evening-no-points = لا نقاط لأحد
evening-changes-seen = يرى الجميع كل تعديل يدوي.
evening-was-reset = صُفّرت النقاط.
evening-point-given = أُضيفت نقطة إلى رصيد { $name }.
evening-point-taken = خُصمت نقطة من رصيد { $name }.
evening-weighed =
    { $weight ->
        [none] المباراة { $number }، { $game }، لا تُحسب.
        [double] المباراة { $number }، { $game }، تُحسب مرتين.
       *[once] المباراة { $number }، { $game }، تُحسب مرة واحدة.
    }
evening-weighed-unknown =
    { $weight ->
        [none] إحدى المباريات لا تُحسب.
        [double] إحدى المباريات تُحسب مرتين.
       *[once] إحدى المباريات تُحسب مرة واحدة.
    }
evening-undone = تراجُع عن: { $change }

evening-winner = لقب السهرة من نصيب { $name }
evening-two-winners = لقب السهرة مناصفة بين { $names }
evening-winners =
    لقب السهرة مشترك بين { $count ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }

finale-result = نتيجة السهرة
finale-podium = منصة التتويج
finale-rest = بقية المراكز
finale-awards = الجوائز
finale-own =
    لك المركز { $place }، برصيد { $count ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }
finale-own-joint =
    تتقاسم المركز { $place }، برصيد { $count ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }
finale-empty = لم تُحسب أي مباراة بعد
finale-empty-hint = العبوا مباراة حتى نهايتها، ليكون للسهرة فائز.
finale-comeback = أقوى عودة
finale-climb = من المركز { $from } إلى المركز { $to }
finale-save-picture = حفظ الصورة
finale-save-csv = حفظ CSV
finale-no-picture = لم يستطع المتصفح رسم الصورة. التقط صورة للشاشة بدلًا منها.
finale-play-on = مواصلة اللعب
finale-new = سهرة جديدة
finale-new-title = هل نبدأ سهرة جديدة؟
finale-new-body = يحتفظ الجميع بمقاعدهم ويبدؤون من الصفر. تبقى هذه السهرة في «السجل».

records-evenings = السهرات
records-none = تُحفظ هنا كل سهرة يشارك فيها هذا الجهاز، بمبارياتها وترتيبها.
records-damaged =
    تعذّرت قراءة { $count ->
        [one] سهرة واحدة
        [two] سهرتين
        [few] { $count } سهرات
        [many] { $count } سهرة
       *[other] { $count } سهرة
    } على هذا الجهاز.
records-players =
    { $count ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
records-own = لك المركز { $place }
records-save-csv = حفظ بصيغة CSV
records-deleted = حُذفت سهرة { $date }.
evening-row = سهرة
