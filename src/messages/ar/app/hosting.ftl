hosting-play = استضف والعب
hosting-play-about = يشغّل هذا الجهاز الغرفة، ولك مقعد مثل الجميع.
hosting-one-phone = افتح غرفة وأضف الجميع بأسمائهم. ثم مرّر هذا الهاتف بينهم، أو أرسل لكل لاعب بطاقاته بمسح رمز واحد.
hosting-open = فتح الغرفة
hosting-table = أو ضع الجهاز في الوسط
hosting-table-about = جهاز لوحي أو حاسوب يعرض للجميع الوقت والنقاط، دون أي أسرار.
hosting-use-table = استخدامه شاشةً للطاولة
hosting-opening = نجهّز الطاولة…
hosting-no-links = ما زال بإمكانك فتح غرفة وتمرير هذا الجهاز في لعبة الجاسوس.

hosting-running = غرفتك { $code } مفتوحة في علامة تبويب أو نافذة أخرى.
hosting-saved =
    غرفتك { $code } محفوظة، وفيها { $count ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }.
hosting-saved-ago =
    حُفظت غرفتك { $code } { $age }، وفيها { $count ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }.
hosting-replaces = أي غرفة جديدة ستحل محلها.
hosting-reopen = إعادة فتح الغرفة
hosting-discard = حذف
hosting-discard-title = هل تحذف الغرفة المحفوظة؟
hosting-discard-body = ستُحذف مقاعدها ونقاطها.

hosting-fault-other-tab = هناك غرفة مفتوحة في علامة تبويب أو نافذة أخرى. أكمل هناك، أو أغلقها أولًا.
hosting-fault-none = لم تعد هذه الغرفة محفوظة على هذا الجهاز. افتح غرفة جديدة.
hosting-fault-damaged = الغرفة المحفوظة تالفة ولا يمكن فتحها. افتح غرفة جديدة.
hosting-fault-newer = حُفظت هذه الغرفة بإصدار أحدث. حدّث Parlour لتفتحها.
hosting-fault-no-worker = لم يستطع المتصفح تشغيل الغرفة. أعد تحميل Parlour، أو جرّب متصفحًا آخر.
hosting-not-loaded = تعذّر تحميل الغرفة. تحقق من الاتصال، ثم أعد تحميل Parlour.
