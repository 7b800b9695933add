lobby-game = اللعبة
lobby-up-next = اللعبة التالية
lobby-choose = اختر لعبة
lobby-plan = تخطيط السهرة
lobby-about = عن هذه اللعبة
lobby-setting-out = نجهّز لعبة { $game }…
lobby-not-loaded = تعذّر تحميل لعبة { $game }. تحقق من الاتصال، واضغط عليها مجددًا.
lobby-unknown-game = لعبة ليست على هذا الجهاز بعد.
lobby-no-game = لم تُختر لعبة بعد.

lobby-watchers = المتفرجون: { $names }
lobby-watcher-count = المتفرجون: { $count }
lobby-you-watch = أنت تتفرج، وترى ما تعرضه الطاولة.
lobby-no-phone = بلا هاتف؟
lobby-add-bot = إضافة روبوت
lobby-free-seat = مقعد شاغر
lobby-bot-names = رخ، دومينو، نرد، بيدق، جوكر، وزير، حصان، فيل، زهر، شايب، طرنيب، بلوت، كيرم، لودو، بينغو، منقلة، داما، سيجة، تركس، بصرة

lobby-start = ابدأ
lobby-needs-more =
    لعبة { $game } ينقصها { $count ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }.
lobby-carries-on =
    تبقى النقاط السابقة من { $count ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    }.
lobby-awake-host = أوقف القفل التلقائي أثناء الاستضافة.
lobby-awake-play = أوقف القفل التلقائي أثناء اللعب.
lobby-waiting-update = بانتظار تحديث جهازك.
lobby-waiting-choose =
    { $who ->
        [host] بانتظار المضيف لاختيار لعبة.
       *[player] بانتظار { $name } لاختيار لعبة.
    }
lobby-waiting-start =
    { $who ->
        [host] بانتظار المضيف لبدء اللعب.
       *[player] بانتظار { $name } لبدء اللعب.
    }
lobby-waiting-end =
    { $who ->
        [host] بانتظار المضيف لإنهاء السهرة.
       *[player] بانتظار { $name } لإنهاء السهرة.
    }

lobby-out-outdated =
    تحتاج لعبة { $game } إلى إصدار المضيف نفسه، { $who ->
        [last] لذا سيتفرج آخر { $count } من الداخلين.
       *[named] لذا تقتصر مشاركة { $names } على المشاهدة.
    }
lobby-out-phoneless =
    تحتاج لعبة { $game } إلى جهاز لكل لاعب، { $who ->
        [last] لذا سيتفرج آخر { $count } من الداخلين.
       *[named] لذا تقتصر مشاركة { $names } على المشاهدة.
    }
lobby-out-extra =
    سعة لعبة { $game } { $max ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $max } لاعبين
        [many] { $max } لاعبًا
       *[other] { $max } لاعب
    }، { $who ->
        [last] لذا سيتفرج آخر { $count } من الداخلين.
       *[named] لذا تقتصر مشاركة { $names } على المشاهدة.
    }

lobby-invitation = الدعوة
lobby-code = رمز الغرفة
lobby-qr = رمز QR لرابط الدخول
lobby-how-to-join = اتصل بالواي فاي نفسه، ثم امسح الرمز أو اكتبه.
lobby-locked = مقفلة: لا يدخل أحد جديد.
lobby-link-coming = نجهّز الرابط…
lobby-copied = نُسخ الرابط.
lobby-not-copied = رفض المتصفح النسخ. حدّد الرابط وانسخه.
lobby-share = مشاركة الرابط
lobby-share-text = تعالوا إلى غرفتي { $code } في Parlour
lobby-pair-title = الدعوة بالربط
lobby-pair-how = اجمع الكل على واي فاي واحد أو نقطة اتصال واحدة. يضغطون «دخول غرفة»، ويضعون شاشاتهم مقابل هذه الشاشة.
lobby-host-offline = لا يصل جهاز المضيف إلى خادم رموز الغرف.
lobby-code-fails = لذا لن يعمل الرمز { $code } حاليًا.
lobby-alone-title = اللعب على هذا الجهاز
lobby-alone-how = مرّره بينكم في لعبة الجاسوس، أو سابق الروبوتات في لعبة الكتابة.
lobby-add-people = إضافة أشخاص
lobby-nobody-joins = حتى ذلك الحين، لا يمكن لأحد دخول الغرفة { $code }.

lobby-wifi = عرض الواي فاي
lobby-wifi-about = تعرض الردهة رمز QR للاتصال بشبكتك. لا يُحفظ الاسم ولا كلمة السر، ولا يُرسلان إلى أي مكان.
lobby-wifi-name = اسم الشبكة
lobby-wifi-password = كلمة سر الشبكة
lobby-wifi-password-hint = اتركها فارغة إن لم توجد.
lobby-wifi-no-name = اكتب اسمها أولًا
lobby-wifi-show = عرض الرمز
lobby-wifi-hide = إخفاء الرمز
lobby-wifi-qr = رمز QR للواي فاي
lobby-wifi-first = الواي فاي أولًا: { $name }
