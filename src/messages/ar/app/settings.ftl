settings-you = أنت
settings-name-hint = يُملأ تلقائيًا حين تستضيف غرفة أو تدخلها.
settings-name-too-long =
    هذا الاسم أطول من أن يُحفظ. الحد { $count ->
        [one] حرف واحد
        [two] حرفان
        [few] { $count } أحرف
        [many] { $count } حرفًا
       *[other] { $count } حرف
    }.
settings-theme = المظهر
settings-theme-system = تلقائي
settings-theme-dark = داكن
settings-theme-light = فاتح
settings-large = تكبير
settings-large-hint = نص أكبر، وبطاقة يمكن أن تُقرأ لك.

settings-sound = الصوت واللمس
settings-effects-hint = رنّات للأدوار والتصويت والنتائج.
settings-music-hint = تحدد الإيقاع في المبارزة.
settings-speech-hint = قراءة الإعلانات بصوت مسموع.
settings-speech-on = النطق يعمل الآن.
settings-vibration-hint = ينبّهك حين تنتظرك اللعبة.
settings-no-vibration = هذا المتصفح لا يدعم الاهتزاز.

settings-test = الاختبار الذاتي
settings-test-hint = دقيقتان لتجربة الكاميرا والحركة والصوت وكل ما تستخدمه الألعاب.

settings-storage = على هذا الجهاز
settings-kept = التخزين دائم: يحتفظ المتصفح ببياناتك حتى تحذفها.
settings-may-clear = التخزين غير دائم: قد يحذف المتصفح بياناتك إذا قلّت المساحة، أو بعد أسبوع دون زيارة.
settings-ask-to-keep = طلب تخزين دائم
settings-declined = لم يوافق المتصفح على الاحتفاظ ببياناتك دائمًا. تثبيت Parlour يحل ذلك عادة. وحتى ذلك الحين، احفظ نسخة احتياطية.
settings-delete = حذف بياناتي
settings-leave-first = غادر الغرفة أولًا
settings-delete-title = هل تحذف بياناتك؟
settings-delete-body = سيُحذف من هذا الجهاز اسمك وإعداداتك وحزمك وسجلك وأي غرفة أو مقعد محفوظ. لن تعيدها إلا نسخة احتياطية.
settings-delete-all = حذف كل شيء
settings-deleted = حُذفت بياناتك.

settings-connection = الاتصال
servers-of-site = تستخدم رموز الغرف خادم هذا الموقع. معظم الناس لا يغيّرون ذلك.
servers-own = تستخدم رموز الغرف خادمك الخاص.
servers-own-at = تستخدم رموز الغرف خادمك الخاص، { $host }.
servers-title = خوادمك الخاصة
servers-reset = العودة إلى خادم الموقع
servers-address = خادم رموز الغرف
servers-address-hint = خادم PeerJS. يجب أن يستخدم كل من في الغرفة الخادم نفسه.
servers-key = المفتاح، إن وُجد
servers-relays = خوادم STUN وTURN
servers-relays-hint = خادم في كل سطر. مع TURN اكتب { "\u2066" }turn:example.org:3478{ "\u2069" } ثم اسم المستخدم ثم كلمة السر، وبينها مسافات.
servers-test = اختبار
servers-testing = بانتظار الخوادم…
servers-bad-address = اكتب عنوانًا مثل { "\u2066" }https://example.org:9000/parlour{ "\u2069" }.
servers-needs-https = صفحة Parlour مفتوحة بـ https، فيلزم ذلك للخادم أيضًا.
servers-too-many = الخوادم أكثر من اللازم.
servers-too-long = هذا أطول من اللازم.
servers-line = السطر { $line }: { $problem }
servers-all-answer = كل خوادم STUN وTURN تستجيب.
servers-silent = لم يصل رد صالح من { $servers }: تحقق من العنوان، ومن كلمة السر إن وُجدت.
