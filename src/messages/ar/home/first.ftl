page-title = Parlour
needs-javascript = يحتاج Parlour إلى JavaScript. فعّله لهذا الموقع، ثم أعد التحميل.
old-browser-title = هذا المتصفح أقدم من أن يشغّل Parlour
old-browser-advice = حدّث هذا الجهاز، أو جرّب متصفحًا آخر.
old-browser-needs = يحتاج Parlour إلى Safari { $safari } (على iPhone أو iPad بنظام iOS { $safari }) أو Chrome { $chrome } أو Firefox { $firefox } أو Samsung Internet { $samsung }، أو إصدار أحدث.
old-browser-no-phone = ما زال بإمكانك المشاركة في لعبة الجاسوس: اطلب من المضيف أن يضيفك لاعبًا بلا هاتف.
not-started-title = تعذّر تشغيل Parlour
not-started-advice = تحقق من الاتصال وأعد التحميل. إن لم ينفع ذلك، فقد يكون المتصفح قديمًا جدًا.

home-tagline = ألعاب جماعية لمن يجمعهم مكان واحد.
home-games = الألعاب
home-player-range =
    { $min }–{ $max ->
        [one] { $max } لاعب
        [two] { $max } لاعبين
        [few] { $max } لاعبين
        [many] { $max } لاعبًا
       *[other] { $max } لاعب
    }
home-host = استضافة غرفة
home-join = دخول غرفة
home-one-phone = الجاسوس بهاتف واحد
home-one-phone-hint = مرّروه بينكم، بلا واي فاي
home-demo = جرّب وحدك
home-demo-hint = أي لعبة، مع روبوتات
home-solo = لعب فردي
home-solo-game = { $game } وحدك
home-solo-hint = { $game }، ضد الزمن
home-more = المزيد
home-records = السجل
home-settings = الإعدادات

language = اللغة
language-now = اللغة: { $name }
language-honesty = كتب الترجمات نموذج ذكاء اصطناعي، ولم يراجعها أحد من أهل اللغة.
language-not-loaded = تعذّر تحميل هذه اللغة. اتصل بالإنترنت وحاول مجددًا.

fault-title = حدث خطأ ما
fault-crash = حدث خلل في هذه الشاشة. حاول مجددًا أو أعد التحميل: المقاعد والنقاط محفوظة.
fault-load = تعذّر تحميل هذا الجزء من Parlour. تحقق من الاتصال، ثم حاول مجددًا أو أعد التحميل: المقاعد والنقاط محفوظة.
storage-trouble-missing = لا يسمح هذا المتصفح بأن يحفظ Parlour شيئًا. يمكنك اللعب، لكن كل شيء يضيع عند الإغلاق.
storage-trouble-full = امتلأت مساحة الجهاز، فتعذّر الحفظ. يمكنك مواصلة اللعب. أفرغ بعض المساحة لتتمكن من الحفظ.
storage-trouble-failed = لم يصل Parlour إلى بياناته المحفوظة. يمكنك مواصلة اللعب. إن تكرر ذلك، فأعد فتح التطبيق.

button-cancel = إلغاء
button-close = إغلاق
button-dismiss = إخفاء
button-go-home = إلى الرئيسية
button-reload = إعادة التحميل
button-try-again = إعادة المحاولة
