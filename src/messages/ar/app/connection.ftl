connection-pair = ربط دون إنترنت
connection-check-mine = فحص اتصالي
connection-cannot-link = لا يستطيع هذا المتصفح الاتصال بأجهزة أخرى. يحدث ذلك على iPhone بسبب «نمط المنع». أوقفه لهذا الموقع، أو استخدم متصفحًا آخر.
connection-no-network-cure = لعبة الجاسوس لا تحتاج إلى شبكة أصلًا: يضيف المضيف الجميع في «الحضور»، ثم يضغط «إرسال البطاقات للهواتف».
connection-mobile-cure = اتصل بالواي فاي، وأوقف بيانات الجوال وأي VPN.
connection-unreachable = لا يصل أحد الجهازين إلى الآخر. صِلهما بشبكة الواي فاي نفسها. شبكات الضيوف والفنادق كثيرًا ما تعزل الأجهزة، والحل نقطة اتصال من هاتف.

connection-not-set-up = رموز الغرف غير مفعّلة هنا.
connection-no-internet = لا يوجد إنترنت، أو أن خادم رموز الغرف متوقف.
connection-slow = خادم رموز الغرف بطيء الرد، أو أن هذه الشبكة بلا إنترنت.
connection-own-slow = خادمك الخاص في الإعدادات، { $host }، بطيء الرد.
connection-own-silent = خادمك الخاص في الإعدادات، { $host }، لا يستجيب.
connection-site-fault = في هذا الموقع: { $fault }

config-not-json = الملف config.json ليس بصيغة JSON سليمة: { $reason }.
config-not-object = يجب أن يضم config.json كائنًا واحدًا بين قوسين معقوفين.
config-missing = الملف config.json ينقصه الحقل «{ $field }».
config-impossible = في config.json قيمة غير صالحة للحقل «{ $field }».

config-bad-path = يُكتب المسار هكذا: { "\u2066" }/parlour{ "\u2069" }.
config-bad-key = يتكون المفتاح من أحرف وأرقام فقط.
config-bad-port = المنفذ عدد صحيح من 1 إلى 65535.
config-bad-host = اسم الخادم مثل example.org، من دون { "\u2066" }https://{ "\u2069" }.
config-bad-scheme = يبدأ عنوان الخادم بـ { "\u2066" }stun:{ "\u2069" } أو { "\u2066" }turn:{ "\u2069" } أو { "\u2066" }turns:{ "\u2069" }.
config-no-login = يحتاج خادم TURN إلى اسم مستخدم وكلمة سر.

connection-tap-held = بانتظار المضيف… تُرسل ضغطتك عند عودته.
connection-lost = ما زلنا ننتظر المضيف، وربما أغلق الغرفة. إن عاد، فأعد الربط.
connection-moving = الغرفة تنتقل… مقعدك محفوظ.
connection-waiting = بانتظار المضيف… مقعدك محفوظ.
connection-help = مساعدة
connection-leave = مغادرة

connection-browser-lacks =
    { $lacks ->
        [camera] لا يتيح هذا المتصفح كاميرا لمسح الرموز.
        [storage] لا يتيح هذا المتصفح حفظ مقعدك وسجلك.
       *[both] لا يتيح هذا المتصفح كاميرا لمسح الرموز، ولا حفظ مقعدك وسجلك.
    }
connection-browser-cure = رموز الغرف تعمل رغم ذلك. إن فتحت الرابط من تطبيق محادثة، فافتحه في متصفحك.
connection-app-lacks =
    { $lacks ->
        [camera] متصفح هذا التطبيق لا يتيح كاميرا لمسح الرموز، وقد ينسى مقعدك عند إغلاقه.
        [storage] متصفح هذا التطبيق لا يتيح حفظ مقعدك وسجلك.
        [both] متصفح هذا التطبيق لا يتيح كاميرا لمسح الرموز، ولا حفظ مقعدك وسجلك.
       *[nothing] متصفح هذا التطبيق قد ينسى مقعدك عند إغلاقه.
    }
connection-app-cure = رموز الغرف تعمل هنا، لكن الأفضل أن تفتح الرابط في متصفحك.
connection-copy-link = نسخ الرابط
connection-copied = نُسخ الرابط. الصقه في متصفحك.
connection-not-copied = تعذّر النسخ. ابحث في القائمة عن «فتح في المتصفح».

check-title = فحص الاتصال
check-again = إعادة الفحص
check-running = جارٍ الفحص…
check-works = يعمل
check-problem = مشكلة
check-untried = لم يُجرَّب
check-wifi = الواي فاي
check-codes = رموز الغرف
check-camera = الكاميرا
check-address = العنوان
check-wifi-local = هذا الجهاز متصل بشبكة.
check-wifi-mobile = يبدو أن هذا الجهاز يستخدم بيانات الجوال أو VPN.
check-wifi-none = لم نجد شبكة. اتصل بواي فاي المضيف أو بنقطة اتصاله، واسمح باستخدام الكاميرا.
check-wifi-blocked = يحظر هذا المتصفح الاتصال المباشر. جرّب غيره، أو أوقف إضافات الخصوصية فيه.
check-codes-good = خادم رموز الغرف يستجيب.
check-codes-slow = خادم رموز الغرف يستجيب ببطء.
check-codes-silent = خادم رموز الغرف لا يستجيب. تحقق من اتصال الإنترنت، أو استخدم الربط دون إنترنت.
check-codes-no-links = تحتاج رموز الغرف إلى متصفح يستطيع الاتصال بأجهزة أخرى.
check-tell-owner = أبلغ من يدير الموقع.
check-pair-instead = استخدم الربط دون إنترنت بدلًا منها.
check-camera-good = توجد كاميرا لمسح الرموز.
check-camera-missing = لم نجد كاميرا. ما زال الربط ممكنًا بنسخ الرموز ولصقها.
check-camera-blocked = الكاميرا محظورة. اسمح بها في إعدادات هذا الموقع لتمسح الرموز.
check-address-good = يعمل Parlour من عنوان آمن.
check-address-plain = يبدأ هذا العنوان بـ http، لذا يمنع المتصفح الكاميرا. افتحه بـ https.
check-tips = إن لم تتصل الأجهزة ببعضها
check-tip-same-wifi = صِل كل الأجهزة بشبكة واي فاي أو نقطة اتصال واحدة، وأبقِ Parlour مفتوحًا على جهاز المضيف.
check-tip-hotel = شبكات الضيوف والفنادق كثيرًا ما تعزل الأجهزة. استخدم نقطة اتصال من هاتف.
check-tip-mobile = إن كان الواي فاي بلا إنترنت، فأوقف بيانات الجوال. وأوقف VPN أيضًا.
check-tip-iphone = غالبًا لن يستطيع iPhone اللعب إن كان هو نقطة الاتصال. شغّلها من جهاز آخر.
check-tip-allow = إن سأل المتصفح عن الأجهزة القريبة أو الشبكة المحلية، فاسمح له.
check-tip-turn = للّعب عبر شبكات مختلفة، أضف خادم TURN في الإعدادات.
