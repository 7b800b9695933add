joust-round-of = الجولة { $round } من { $total }
joust-next-mode = التالي: { $mode }
joust-safety-space = أفسحوا مجالًا
joust-safety-grip = أحكموا القبضة
joust-safety-hand = الهاتف يبقى في اليد
joust-your-team = فريقك: { $team }
joust-easier = تسهيل: حد حركتك أعلى بالنصف.
joust-auto-lock = أوقف القفل التلقائي: قفل الهاتف يُخرجك.
joust-you-ready = أنت على استعداد
joust-or-shake = أو هزّ هاتفك بقوة
joust-shake = هزّ هاتفك حين تستعد للجولة { $round }.
joust-sitting-out = أنت في استراحة
joust-need-ready =
    يلزم استعداد { $count ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    } على الأقل.
joust-deal-teams = إعادة توزيع الفرق
joust-draw-mode = قرعة لنمط آخر
joust-to-lobby = العودة إلى الردهة
joust-finish-early = إنهاء مبكر
joust-finish-title = هل تنهي المباراة الآن؟
joust-finish-body = تحسمها النقاط الحالية.
joust-finish-now = إنهاء الآن

joust-players = اللاعبون
joust-status-waiting = ليس بعد
joust-status-ready = جاهز
joust-status-watching = مشاهدة
joust-status-away = غياب
joust-away-for = غياب · { $seconds } ث
joust-dropped = انقطع الاتصال
joust-gone = خارج الغرفة
joust-dead = سقوط
joust-deaths-label = السقطات:

joust-base-this = هذه القاعدة { $number }. ضعها في متناول اللاعبين.
joust-bases-so-far =
    { $count ->
        [one] قاعدة واحدة
        [two] قاعدتان
        [few] { $count } قواعد
        [many] { $count } قاعدة
       *[other] { $count } قاعدة
    } حتى الآن.
joust-base-none = لا توجد قاعدة بعد.
joust-base-wanted = القاعدة تتيح أنماطًا أكثر للقرعة.
joust-base-stop = إلغاء هذه القاعدة
joust-base-screen = جعل هذه الشاشة قاعدة
joust-base-phone = جعل هذا الهاتف قاعدة

joust-meter-try = تجربة مقياس الحركة
joust-meter-move = جرّب أن تتحرك
joust-meter = قوة حركتك
joust-meter-good = آمن
joust-meter-warning = للإيقاع السريع فقط
joust-meter-danger = سريع جدًا!
joust-limit-slow = حد البطيء
joust-limit-fast = حد السريع

joust-sensor-asking = نبحث عن مستشعر الحركة…
joust-sensor-on = تشغيل مستشعر الحركة
joust-sensor-missing =
    لا يستجيب أي مستشعر حركة في هذا الجهاز، { $as ->
        [player] لذا تُحسب هذه الجولة غيابًا لك.
       *[watcher] لذا تكتفي بالمشاهدة.
    }
joust-sensor-denied =
    لا يملك Parlour إذنًا باستخدام مستشعر الحركة، { $as ->
        [player] لذا تُحسب هذه الجولة غيابًا لك.
       *[watcher] لذا تكتفي بالمشاهدة.
    }
joust-sensor-insecure =
    لا تتيح المتصفحات مستشعر الحركة إلا لعناوين https، وهذا عنوان http عادي، { $as ->
        [player] لذا تُحسب هذه الجولة غيابًا لك.
       *[watcher] لذا تكتفي بالمشاهدة.
    }
joust-cure-missing = لتلعب، ادخل من هاتف، أو اسمح بمستشعرات الحركة في إعدادات الموقع في المتصفح.
joust-cure-denied = على iPhone، أغلق المتصفح أو التطبيق تمامًا، ثم افتحه وادخل الغرفة واضغط «السماح». وعلى غيره، اسمح بمستشعرات الحركة في إعدادات الموقع.
joust-cure-insecure = اطلب من المضيف رابط https.
joust-cure-in-app = افتح رابط الغرفة في متصفحك، وادخل منه مجددًا.

joust-get-set = استعدوا
joust-fight-in = النزال بعد { $seconds }
joust-fast = سريع
joust-slow = بطيء
joust-standing = بقي { $count }
joust-health = الصحة { $health }
joust-death-count =
    { $count ->
        [one] سقطة واحدة
        [two] سقطتان
        [few] { $count } سقطات
        [many] { $count } سقطة
       *[other] { $count } سقطة
    }
joust-player-label = اللاعب
joust-wait-turn = انتظر دورك
joust-watching = أنت تتفرج في هذه الجولة.
joust-unfelt = لا تصل حركة هاتفك إلى الغرفة. أبقِ Parlour مفتوحًا.
joust-round-over = انتهت الجولة!
joust-time-up = انتهى الوقت!
joust-half-minute = بقيت 30 ثانية
joust-standoff = طال الانتظار! صحة الجميع تنقص.

joust-walk-away = ابتعد!
joust-out = خرجت
joust-beaten = خسرت!
joust-respawn-in = العودة بعد { $seconds }
joust-respawn-call = العودة بعد ثلاثة، اثنين، واحد
joust-step-aside = قف جانبًا حتى تنتهي الجولة.
joust-still-standing =
    بقي في الساحة { $count ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }

joust-round-begins = ستبدأ الجولة { $round } من { $total }
joust-round-scored = انتهت الجولة، وظهرت النقاط.
joust-died = سقطت. ابتعد!
joust-back-in = عدت إلى اللعب

joust-demo-move = اثبت: تحريك هاتفك يؤذيك
joust-demo-drag = اثبت: سحب هذا الهاتف يؤذيك
joust-demo-jolt = هزّة
