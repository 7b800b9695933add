join-scan = مسح
join-watch = مشاهدة فقط
join-watch-hint = للتلفاز: لا يأخذ مقعدًا.
join-submit = دخول
join-offline = لا يوجد إنترنت؟
join-offline-how = اتصل بالواي فاي نفسه أو بنقطة الاتصال نفسها، وضع شاشتك مقابل شاشة أي شخص في الغرفة.
join-watcher = شاشة
join-code-empty = اكتب الرمز الظاهر على شاشة المضيف، أو امسحه بالكاميرا.
join-code-wrong =
    هذا ليس رمز غرفة. رمز الغرفة { $count ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $count } خانات
        [many] { $count } خانة
       *[other] { $count } خانة
    } من أحرف وأرقام: راجع شاشة المضيف.

join-scan-title = مسح شاشة المضيف
join-scan-hint = وجّه الكاميرا إلى رمز QR على شاشة المضيف.
join-scan-foreign = هذه ليست غرفة Parlour. امسح الرمز الظاهر على شاشة المضيف.
join-scan-pairing = هذا رمز للربط. أغلق هذه النافذة، واضغط «ربط دون إنترنت».

join-looking = نبحث عن الغرفة { $code }…
join-still-trying = ما زلنا نحاول…
join-stop = إيقاف
join-has-company = تم الربط. الآخرون ينتظرون المضيف أيضًا، وستدخل معهم.
join-scan-cards = مسح رمز بطاقاتي
join-no-room = لا توجد غرفة بالرمز { $code }. تأكد من الرمز، واطلب من المضيف أن يبقي Parlour مفتوحًا.
join-no-internet = لذا لا يمكن البحث عن الرمز. اتصل بواي فاي المضيف، ثم اضغط «ربط دون إنترنت» على الجهازين.
join-slow = قد يستغرق ذلك نصف دقيقة. أو اضغط «ربط دون إنترنت» على الجهازين.

join-are-you = هل أنت { $name }؟
join-seat-here = في هذا المتصفح مقعد { $name } في الغرفة { $code }، بأسراره ونقاطه.
join-rejoin = العودة باسم { $name }
join-as-new = الدخول بمقعد جديد
join-were-in = كنت في الغرفة { $code }.
join-forget-seat = نسيان مقعد { $name }
join-forget-title = هل ننسى هذا المقعد؟
join-forget-body = إن دخلت تلك الغرفة مجددًا، فستبدأ من جديد بمقعد آخر.
join-forget = نسيان
join-not-loaded = تعذّر التحميل. أعد تحميل Parlour وحاول مجددًا.

join-what-works = ما يعمل على هذا الجهاز
join-no-phone = لتشارك في لعبة الجاسوس في غرفة غيرك، اطلب من المضيف أن يضيفك لاعبًا بلا هاتف.

session-not-saved = لم يستطع هذا الجهاز حفظ الغرفة. اللعب مستمر، لكن لا تُعد التحميل.
session-restarted = توقفت الغرفة، وأُعيد تشغيلها من آخر حفظ.
session-leave-title = هل تغادر هذه الغرفة؟
session-leave-body = ستترك مقعدك، وتبقى نقاطك في ترتيب السهرة. للغياب عن جولة واحدة فقط، اختر «استراحة».
session-close-title = هل تغلق هذه الغرفة؟
session-close-body = تنتهي اللعبة للجميع. يحفظ كل جهاز ترتيب السهرة في «السجل».
session-move-body = الإغلاق ينهي اللعبة للجميع. يمكن للآخرين المواصلة إن نقلت الغرفة إلى أحد أجهزتهم.
