spyfall-send-cards = إرسال البطاقات للهواتف
spyfall-send-cards-hint = رمز واحد لكل لاعب، بلا شبكة
spyfall-add-more =
    أضف { $count ->
        [one] لاعبًا واحدًا
        [two] لاعبَين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    } أولًا
spyfall-drop-codes = اللعب دون رموز
spyfall-new-codes = رموز جديدة
spyfall-renew-title = هل تنشئ رموزًا جديدة؟
spyfall-renew-body = تُلغى البطاقات التي على الهواتف، ويمسح كل لاعب رمزه الجديد.
spyfall-renew = إنشاء رموز جديدة
spyfall-scan-cards = امسح رمز بطاقاتك
spyfall-codes-left =
    بقي { $count ->
        [one] رمز واحد
        [two] رمزان
        [few] { $count } رموز
        [many] { $count } رمزًا
       *[other] { $count } رمز
    }
spyfall-scan-this = هذا رمزك يا { $name }
spyfall-qr = رمز QR لبطاقاتك
spyfall-scan-hint =
    استخدم الكاميرا، أو «مسح» في «دخول غرفة». يضم الرمز بطاقاتك في { $count ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    }، ولا يظهر إلا مرة واحدة. إن لم يكن معك هاتف، فانظر في «بطاقتي» هنا.

spyfall-tap-word = اضغط الرقم على هاتفك
spyfall-word-label = على هاتفك، اضغط
spyfall-last-of-codes = آخر جولة بهذه الرموز
spyfall-words = في كل جولة، اضغط الرقم الظاهر على شاشة المضيف
spyfall-words-hint = إن لم تجده هنا، فهناك رموز جديدة. امسح رمزك.

spyfall-cards-of = بطاقات { $name }
spyfall-your-cards = بطاقاتك
spyfall-cards-kept = بطاقاتك على هذا الهاتف. اضغط «التالي» على جهاز المضيف.
spyfall-cross-one = اضغط أي مكان لتشطبه.
spyfall-code-damaged = هذه البطاقات ناقصة أو تالفة. امسح الرمز على جهاز المضيف مجددًا.
spyfall-code-other-version = هذه البطاقات من إصدار آخر من Parlour. حدّث الجهازين حين يتوفر الإنترنت. وحتى ذلك الحين، انظر في «بطاقتي» على جهاز المضيف.
