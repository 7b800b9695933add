people-title = الحضور
people-none = لم يجلس أحد بعد.
people-players = اللاعبون
people-spectators = المتفرجون
people-removed = المستبعدون
people-options = خيارات { $name }
people-rename = تغيير اسم { $name }
people-new-name = الاسم الجديد
people-remove = إخراج { $name }
people-remove-title = هل تريد إخراج { $name }؟
people-remove-body = يُلغى المقعد، وتبقى النقاط في ترتيب السهرة.
people-remove-body-device = يُلغى المقعد، ولا عودة إلا بإذنك. تبقى النقاط في ترتيب السهرة.
people-let-back = السماح بالعودة
people-let-back-name = السماح بالعودة: { $name }
people-can-rejoin = بإمكان { $name } الدخول مجددًا.
people-table = الطاولة

people-note-dropped = انقطع الاتصال
people-note-outdated = يلزم تحديث
people-note-sitting-out = في استراحة
people-note-you = أنت
people-note-host = المضيف
people-note-remote = بيده التحكم
people-note-easier = تسهيل
people-note-carried = على هاتف { $name }
people-note-no-phone = بلا هاتف
people-note-bot = روبوت
people-note-watching = مشاهدة فقط
people-note-waiting = بانتظار مقعد

people-give-remote = تسليم التحكم إلى { $name }
people-take-remote = سحب التحكم من { $name }
people-remote-hint = سلّم التحكم إلى أحدهم، ليدير السهرة من هاتفه.

people-add-title = شخص بلا هاتف؟
people-add-here = يمكنه أن يلعب { $games } على هذا الجهاز، بتمريره بينكم.
people-add-elsewhere = يمكنه أن يلعب { $games } على هاتف لاعب آخر، بتمريره بينهما.
people-add-name = الاسم
people-add = إضافة لاعب
people-add-asked = مقعد { $name } بانتظار موافقة المضيف.
people-bring-here = نقل { $name } إلى هذا الجهاز
people-bring-elsewhere = نقل { $name } إلى جهاز آخر

people-sits-out = { $name } في استراحة
people-large = تكبير لـ{ $name }
people-large-hint = نص أكبر حين يحمل هذا اللاعب الجهاز.
people-language = لغة { $name }
people-language-same = لغة الجهاز
people-plays-on = مقعد { $name } على
people-phone = هاتف { $name }
people-easier = تسهيل لـ{ $name }
people-easier-hint = حد حركة أعلى في المبارزة، وكلمات قصيرة في الكتابة. يظهر ذلك للجميع.

people-lock = قفل الغرفة
people-lock-hint = لا يدخل أحد جديد. من له مقعد يمكنه العودة.
people-ask-first = الاستئذان قبل الدخول
people-ask-first-hint = لا يرى غيرك أي اسم جديد حتى توافق عليه.
people-turned-away =
    { $who ->
        [unnamed] تعذّر دخول أحدهم
       *[named] تعذّر دخول { $name }
    } لأن الغرفة مقفلة. افتحها من «الحضور».
people-wants-in = طلب دخول من { $name }.
people-wants-name = طلب تغيير اسم من { $was } إلى { $name }.
people-more-requests = طلبات أخرى تنتظر: { $count }.
people-allow = موافقة
people-let-in = قبول
people-refuse = رفض
people-name-waits =
    { $who ->
        [host] هناك اسم ينتظر الرد على هاتف المضيف.
       *[player] هناك اسم ينتظر الرد على هاتف { $name }.
    }

people-hand-seat = تسليم هذا المقعد
people-hand-hint = بإمكان { $seat } الدخول من جهاز آخر بأي اسم، وسيظهر ذلك الاسم هنا.
people-hand-to = إلى { $name }
people-hand-title = هل تسلّم مقعد { $seat } إلى { $name }؟
people-hand-body = يكمل ذلك الجهاز باسم { $seat } وبنقاط المقعدين، ولا يمكن للجهاز القديم أن يعود.
people-hand-secrets = لكل من المقعدين سر، لذا يُعاد توزيع هذه الجولة.
people-hand = تسليم
people-hand-and-deal = تسليم وإعادة التوزيع
people-are-you = هل أنت { $seat }؟
people-that-dropped = انقطع اتصال ذلك الهاتف.
people-are-you-one = هل أنت أحد هؤلاء اللاعبين؟
people-those-dropped = انقطع اتصال هواتفهم.
people-i-am = نعم، أنا { $seat }
people-i-am-new = لا، وصلت الآن
people-not-me = لست أنا
people-waiting-seat =
    { $who ->
        [host] بانتظار المضيف لتسليمك مقعد { $seat }…
       *[player] بانتظار { $name } لتسليمك مقعد { $seat }…
    }
people-claims = { $name }: «أنا { $seat }».
people-claim-secrets = لكل من المقعدين سر، لذا يجب إعادة توزيع هذه الجولة.
people-give-seat = تسليم المقعد
people-give-and-deal = تسليم المقعد وإعادة التوزيع
