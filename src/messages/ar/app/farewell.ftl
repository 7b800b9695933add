farewell-locked-title = الغرفة مقفلة
farewell-locked = أقفل المضيف هذه الغرفة. اطلب منه فتحها، ثم ادخل مجددًا.
farewell-declined-title = لم يُقبل دخولك
farewell-declined = لم يقبل المضيف دخولك بهذا الاسم. يمكنك الدخول باسم آخر.
farewell-room-full-title = الغرفة ممتلئة
farewell-room-full =
    سعة الغرفة { $players ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    } و{ $spectators ->
        [one] متفرج واحد
        [two] متفرجان
        [few] { $spectators } متفرجين
        [many] { $spectators } متفرجًا
       *[other] { $spectators } متفرج
    }. ادخل مجددًا حين يغادر أحد.
farewell-removed-title = أنت خارج الغرفة
farewell-removed = أخرجك المضيف من الغرفة. إن كان ذلك سهوًا، فيمكنه السماح بعودتك من «الحضور».
farewell-left-title = غادرت الغرفة
farewell-left = تركت مقعدك. ادخل مجددًا بالاسم نفسه لتكمل بنقاطك.
farewell-closed-title = انتهت سهرتنا
farewell-closed = أغلق المضيف الغرفة. شكرًا على اللعب.
farewell-lost-title = توقفت الغرفة
farewell-lost = توقفت الغرفة على هذا الجهاز، ولا توجد نسخة محفوظة نكمل منها. افتح غرفة جديدة.
farewell-replaced-title = اللعب في نافذة أخرى
farewell-replaced = مقعدك مفتوح الآن في علامة تبويب أو نافذة أخرى. أكمل هناك، وأغلق هذه.
farewell-seat-given-title = انتقل مقعدك
farewell-seat-given = سلّم المضيف مقعدك إلى جهاز آخر في غيابك. ادخل مجددًا لتأخذ مقعدًا جديدًا.
farewell-wrong-room-title = غرفة مختلفة
farewell-wrong-room = الغرفة التي ردّت ليست التي كنت فيها. اطلب الرمز من المضيف، وادخل مجددًا.
farewell-name-empty-title = الاسم مطلوب
farewell-name-empty = اكتب اسمك، ثم ادخل مجددًا.
farewell-name-too-long-title = الاسم طويل جدًا
farewell-name-too-long =
    أقصى طول للاسم { $characters ->
        [one] حرف واحد
        [two] حرفان
        [few] { $characters } أحرف
        [many] { $characters } حرفًا
       *[other] { $characters } حرف
    }. اختصره، ثم ادخل مجددًا.
farewell-guest-outdated-title = هذا الجهاز يحتاج إلى تحديث
farewell-guest-outdated = لدى المضيف إصدار أحدث من Parlour. اتصل بالإنترنت، وحدّث Parlour هنا، وادخل مجددًا.
farewell-host-outdated-title = جهاز المضيف يحتاج إلى تحديث
farewell-host-outdated = لدى المضيف إصدار أقدم من Parlour. اطلب منه أن يتصل بالإنترنت ويحدّثه.
farewell-cut-off-title = انقطع الاتصال بالغرفة
farewell-malformed = لم يفهم جهاز المضيف ما أرسله هذا الجهاز. أعد تحميل Parlour وادخل مجددًا.
farewell-oversized = أرسل هذا الجهاز دفعة أكبر مما تقبله الغرفة. أعد تحميل Parlour وادخل مجددًا.
farewell-flooding = أرسل هذا الجهاز بسرعة أكبر مما تقبله الغرفة. أعد تحميل Parlour وادخل مجددًا.
