test-title = اختبار هذا الجهاز
test-intro = تأكد في دقيقتين أن جهازك جاهز للسهرة.
test-intro-more = ستجرّب الكاميرا والحركة والصوت والنطق ولوحة المفاتيح. وفي الأثناء يجرّب Parlour الاتصال الذاتي والتخزين وإبقاء الشاشة مضاءة. وفي النهاية تقرير يمكنك نسخه.
test-start = بدء الاختبار
test-step = الخطوة { $step } من { $steps }
test-skipped = تم التخطي.
test-problems = تجد أدناه حلول مشكلات: { $titles }.
test-result = النتيجة
test-tried-good = كل ما جُرّب يعمل.
test-all-good = كل شيء يعمل. سهرة ممتعة!
test-skip = تخطي
test-last-checks = تستغرق الفحوص الأخيرة نصف دقيقة على الأكثر…
test-again = إعادة الاختبار
test-broke-off = انقطع هذا الفحص. أعد تحميل Parlour وحاول مجددًا.

test-motion = الحركة
test-sound = الصوت
test-keyboard = لوحة المفاتيح
test-link = الاتصال الذاتي
test-hosting = الاستضافة
test-awake = إبقاء الشاشة مضاءة
test-storage = التخزين

test-camera-hint = تقرأ هذه الكاميرا رموز الربط. للاختبار الكامل، ضع أمامها أي رمز QR.
test-camera-allow = اسمح باستخدام الكاميرا إن طُلب منك.
test-camera-question = هل ترى صورة متحركة؟
test-camera-read = قرأت الكاميرا رمز QR.
test-camera-good = صورة الكاميرا تظهر، ويستطيع Parlour قراءة الرموز من الصور.
test-camera-dark = صورة الكاميرا لا تظهر. أغلق التطبيقات التي تستخدمها، أو الصق الرموز.
test-camera-scrambled = هذا المتصفح يشوّش الصور. أوقف فيه الحماية من البصمة الرقمية لهذا الموقع.

test-motion-hint = لعبة المبارزة تستشعر حركتك. اسمح باستشعار الحركة إن طُلب منك.
test-motion-try = تجربة المستشعر
test-motion-asking = نبحث عن مستشعر الحركة…
test-motion-shake = أمسك الهاتف جيدًا، وهزّه بقوة.
test-motion-nothing = هززته ولم يحدث شيء
test-motion-good = أحسّ المستشعر بالهزة.
test-motion-weak = المستشعر يستجيب، لكنه بالكاد أحسّ بالهزة.
test-motion-slow = المستشعر أبطأ مما تتطلبه مبارزة عادلة. أوقف توفير البطارية.
test-motion-missing = لا يستجيب أي مستشعر حركة، فلا يصلح هذا الجهاز في المبارزة إلا للمشاهدة.
test-motion-denied = استشعار الحركة غير مسموح به. على iPhone، أغلق التطبيق تمامًا، ثم افتحه واضغط «السماح».
test-motion-insecure = يحتاج مستشعر الحركة إلى عنوان يبدأ بـ https.

test-switched-off = هذا متوقف في الإعدادات.
test-effects-hint = ارفع الصوت. لا بأس بترك iPhone على الوضع الصامت.
test-effects-play = تشغيل ثلاث نغمات
test-effects-question = هل سمعت ثلاث نغمات؟
test-effects-heard = الرنّات والموسيقى تعمل.
test-effects-unheard = لم يُسمع صوت. تحقق من مستوى الصوت والوضع الصامت. كل إشارة تظهر على الشاشة أيضًا.
test-speech-hint = يقرأ Parlour إعلاناته بصوت هذا الجهاز.
test-speech-play = قل شيئًا
test-speech-sample = أهلًا بكم في سهرتنا.
test-speech-question = هل سمعت «أهلًا بكم في سهرتنا»؟
test-speech-heard = الإعلانات تُقرأ بصوت مسموع.
test-speech-unheard = لم يُسمع كلام. أضف صوتًا عربيًا في إعدادات الجهاز. كل إشارة تظهر على الشاشة أيضًا.

test-keyboard-words = green felt
test-keyboard-type = اكتب «{ $words }»
test-keyboard-hint = اكتب كعادتك. لا بأس بالسحب والاقتراحات.
test-keyboard-give-up = تعذّرت كتابتها
test-keyboard-good = ما تكتبه يصل كما كتبته، ويبقى ظاهرًا.
test-keyboard-zooms = تكبر الصفحة عند فتح لوحة المفاتيح.
test-keyboard-covers = لوحة المفاتيح تغطي ما تكتبه.
test-keyboard-failed = تعذّرت كتابة الكلمات. جرّب لوحة مفاتيح أخرى.

test-link-good = هذا الجهاز يقبل الربط، ويستطيع استلام الغرفة إن غاب المضيف.
test-link-no-spare = هذا الجهاز يقبل الربط، لكنه لا يستطيع استلام غرفة. إن لم يوجد إنترنت، فاستضف من جهاز آخر.
test-link-failed = تعذّر ربط هذا الجهاز بنفسه. اتصل بواي فاي، واسمح باستخدام الكاميرا، وأوقف أي VPN.
test-hosting-good = يستطيع هذا الجهاز تشغيل غرفة.
test-hosting-failed = لا يستطيع هذا المتصفح تشغيل لعبة، بل الانضمام إليها فقط.
test-awake-good = وافق المتصفح على إبقاء الشاشة مضاءة داخل الغرفة.
test-awake-failed = قد تُقفل الشاشة وحدها أثناء اللعب. أوقف القفل التلقائي وتوفير البطارية قبل أن تلعب.
test-storage-failed = ربما امتلأت المساحة، أو أنك في وضع التصفح الخاص.
test-storage-good =
    المقاعد والحزم والسجل محفوظة. { $state ->
        [preparing] { $offline }
       *[other] { $offline }.
    }

test-copy = نسخ التقرير
test-copied = نُسخ التقرير.
test-not-copied = رفض المتصفح النسخ. حدّد التقرير وانسخه.
test-report-private = لا يضم التقرير أي اسم أو عنوان
test-report-title = الاختبار الذاتي لـ Parlour { $version }
test-report-window = النافذة { $size }
test-report-line = { $title }: { $verdict }.
test-report-browser =
    { $browser ->
        [unknown] متصفح مجهول
       *[other] { $browser }
    } على { $system ->
        [unknown] نظام آخر
       *[other] { $system }
    }
test-report-place =
    { $place ->
        [installed] { $device }، مثبّت
        [app] { $device }، داخل تطبيق آخر
       *[tab] { $device }، في علامة تبويب
    }
test-report-samsung = Samsung Internet
