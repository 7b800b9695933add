spyfall-call-vote = طلب تصويت
spyfall-call-again = يمكنك الطلب مجددًا بعد { $count } ث
spyfall-called = تصويت بطلب من { $name }
spyfall-voted-count = صوّت { $count } من { $players }
spyfall-vote-detail = { $detail }. الأغلبية { $count }.
spyfall-who-guess = مَن الجاسوس؟
spyfall-abstain = امتناع
spyfall-cast = تصويت
spyfall-pick-player = اختر لاعبًا
spyfall-you-voted = صوتك ضد { $name }
spyfall-you-abstained = امتنعت عن التصويت
spyfall-point = عدّوا إلى ثلاثة، وأشيروا إلى الجاسوس
spyfall-who-majority = إلى من أشارت الأغلبية؟
spyfall-nobody = لا أحد
spyfall-waiting-hands =
    { $who ->
        [host] بانتظار المضيف لعدّ الأيدي
       *[player] بانتظار { $name } لعدّ الأيدي
    }
spyfall-votes = الأصوات
spyfall-no-votes = لا أصوات ضد أحد.
spyfall-rest-none = لا أصوات ضد البقية.
spyfall-majority = الأغلبية { $count } من { $players }.
spyfall-no-majority = لا أغلبية
spyfall-back-to-questions = نعود إلى الأسئلة
spyfall-hide-count = إخفاء الأصوات
spyfall-accused = الاتهام ضد { $name }

spyfall-hunch = توقّع الجاسوس
spyfall-hunch-hint = لا يرى أحد توقعك قبل النتيجة، ولا نقاط عليه. يمكنك تغيير رأيك حتى ينتهي أول تصويت.

spyfall-early = تخمين مبكر
spyfall-early-title = هل تنهي الأسئلة وتخمّن؟
spyfall-early-body = هذا للجاسوس فقط. مع غيره لا يحدث شيء.
spyfall-early-action = إلى التخمين
spyfall-guessing =
    { $spies ->
        [1] الجاسوس يخمّن
        [2] الجاسوسان يخمّنان
       *[other] الجواسيس يخمّنون
    }
spyfall-why-time-up = انتهى الوقت
spyfall-why-wrong-accusation = { $name } من الأبرياء
spyfall-why-early-guess = أنهى جاسوس الأسئلة
spyfall-why-last-chance = انكشف أمر { $name }، وبقيت فرصة أخيرة
spyfall-pick-place = اختر المكان
spyfall-pick-place-spy = أنت الجاسوس! اختر المكان
spyfall-waiting-spies =
    { $spies ->
        [1] بانتظار الجاسوس الآخر
       *[other] بانتظار بقية الجواسيس
    }
spyfall-confirm = تأكيد: { $place }

spyfall-spies-win =
    { $spies ->
        [1] فاز الجاسوس
        [2] فاز الجاسوسان
       *[other] فاز الجواسيس
    }
spyfall-others-win = فاز الأبرياء
spyfall-nobody-wins = لم يفز أحد
spyfall-ended-caught =
    { $spies ->
        [1] كشف التصويت الجاسوس.
       *[other] كشف التصويت جاسوسًا.
    }
spyfall-ended-wrong-guess =
    { $who ->
        [caught] أخطأ الجاسوس المكشوف في التخمين.
        [spies] أخطأ الجواسيس في التخمين.
       *[spy] أخطأ الجاسوس في التخمين.
    }
spyfall-ended-no-guess =
    { $who ->
        [caught] لم يخمّن الجاسوس المكشوف.
        [spies] لم يخمّن الجواسيس.
       *[spy] لم يخمّن الجاسوس.
    }
spyfall-ended-right-guess =
    { $spies ->
        [1] عرف الجاسوس المكان.
       *[other] عرف جاسوسٌ المكان.
    }
spyfall-ended-wrong-accusation = اتهمتم { $name } ظلمًا.
spyfall-ended-all-spies = كنتم كلكم جواسيس.
spyfall-ended-spy-left =
    { $spies ->
        [1] غادر الجاسوس الغرفة.
       *[other] غادر جاسوسٌ الغرفة.
    }
spyfall-ended-too-few = بقي أقل من ثلاثة لاعبين.
spyfall-ended-ended-by-host = أُنهيت الجولة مبكرًا.
spyfall-not-scored = لا نقاط لهذه الجولة.
spyfall-circle-result = الحلقة { $number }: { $headline }
spyfall-the-spy =
    { $spies ->
        [1] الجاسوس
        [2] الجاسوسان
       *[other] الجواسيس
    }
spyfall-the-place = المكان
spyfall-everyone = الجميع!
spyfall-nowhere = لم يكن هناك مكان
spyfall-decoy =
    { $spies ->
        [1] كان على بطاقته: { $place }.
        [2] كان على بطاقتيهما: { $place }.
       *[other] كان على بطاقاتهم: { $place }.
    }
spyfall-guessed = تخمين { $name }: { $place }
spyfall-guessed-sentence = تخمين { $name }: { $place }.
spyfall-voted-for = ضد { $name }:
spyfall-abstained = امتناع:
spyfall-voters = { $names }.
spyfall-watchers = المتفرجون:
spyfall-hunch-right = توقّع صحيح من { $names }: { $name }.
spyfall-hunch-wrong = توقّع خاطئ من { $names }: { $name }.
spyfall-waiting-circles = بانتظار انتهاء بقية الحلقات

spyfall-roles-scores = الشخصيات والنقاط
spyfall-played-roles = الشخصيات
spyfall-was-spy = الجاسوس
spyfall-was-not-spy = من الأبرياء
spyfall-sat-out = في استراحة
spyfall-still-playing = اللعب مستمر
spyfall-bonus = صوت ضد الجاسوس: { "\u2066" }+1{ "\u2069" }
spyfall-another-round = جولة أخرى
spyfall-next-round = الجولة التالية (من { $count })
spyfall-round-needs =
    تحتاج الجولة إلى { $count ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
spyfall-change-game = تغيير اللعبة

spyfall-award-spy = أفضل جاسوس
spyfall-award-spy-figure =
    مرات الفوز كجاسوس: { $won } في { $count ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    }
spyfall-award-accuser = أذكى محقق
spyfall-award-accuser-figure =
    مرات كشف الجاسوس: { $won } في { $count ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    }
spyfall-rounds-label = عدد الجولات
spyfall-rounds =
    { $count ->
        [one] جولة واحدة
        [two] جولتان
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    }

spyfall-refusal-not-in-round = لست في هذه الجولة. ستلعب من الجولة التالية.
spyfall-refusal-paused = اللعب متوقف مؤقتًا. حاول مجددًا حين يُستأنف.
spyfall-refusal-not-your-turn = ليس دورك.
spyfall-refusal-not-another-player = اختر لاعبًا آخر ما زال في الجولة.
spyfall-refusal-line-blank = اكتب شيئًا أولًا.
spyfall-refusal-line-too-long =
    النص طويل جدًا. الحد { $characters ->
        [one] حرف واحد
        [two] حرفان
        [few] { $characters } أحرف
        [many] { $characters } حرفًا
       *[other] { $characters } حرف
    }.
spyfall-refusal-line-too-heavy = في النص إيموجي أو تشكيل أكثر مما يمكن إرساله. احذف بعضه.
spyfall-refusal-call-too-soon = فشل آخر تصويت طلبته، فانتظر دقيقة قبل أن تطلب غيره.
spyfall-refusal-already-voted = سُجّل صوتك بالفعل.
spyfall-refusal-not-the-spy = التخمين ليس لك.
spyfall-refusal-no-such-location = هذا المكان ليس في اللعبة. اختر من القائمة.
spyfall-refusal-too-few-locations =
    يحتاج قانون «على غفلة» إلى { $locations ->
        [one] مكان واحد
        [two] مكانين
        [few] { $locations } أماكن
        [many] { $locations } مكانًا
       *[other] { $locations } مكان
    }. أضف أماكن، أو أوقفه.
spyfall-refusal-rule-off = هذا غير مفعّل في هذه اللعبة.
spyfall-refusal-clock-full = لا يمكن أن يزيد الوقت على ساعة.
spyfall-refusal-not-watching = هذا لمن يتفرج في هذه الجولة فقط.
spyfall-refusal-all-linked = مع الجميع هنا هواتف متصلة، فلا يحتاج أحد إلى رمز.
spyfall-refusal-code-too-long = لا يتسع رمز QR لهذه الأماكن، لأن حزمتك الخاصة توضع فيه كاملة. استبعد بعضها، أو اختصر أطول شخصية، أو اختر حزمًا جاهزة.
