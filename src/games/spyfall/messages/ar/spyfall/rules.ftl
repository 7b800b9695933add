spyfall-lesson-1 = اكشفوا الجاسوس
spyfall-lesson-1-text = بطاقتك السرية تخبرك أين أنتم. أما الجاسوس فلا مكان على بطاقته، وعليه أن يكتشفه.
spyfall-lesson-2 = تبادلوا الأسئلة
spyfall-lesson-2-text = كلٌّ في دوره. أظهِر أنك تعرف المكان، دون أن تفضحه.
spyfall-lesson-asker = سؤال
spyfall-lesson-question = ماذا أحضرت معك؟
spyfall-lesson-asked = جواب
spyfall-lesson-answer = منشفة وكتابًا ممتعًا.
spyfall-lesson-3-text = إن صوّت معظمكم ضد الجاسوس فزتم. وإن اتهمتم بريئًا أو انتهى الوقت، فللجاسوس أن يخمّن المكان.

spyfall-how-card = انظر إلى بطاقتك.
spyfall-how-card-text =
    عليها مكان وشخصيتك فيه. { $rule ->
        [dark] على بطاقة الجاسوس مكان آخر، ولن تعرف هل هي بطاقتك.
       *[usual] بطاقة واحدة ليس عليها إلا «أنت الجاسوس».
    }
spyfall-how-ask = تبادلوا الأسئلة.
spyfall-how-ask-text = من يجيب يسأل بعدها. أظهِر أنك تعرف المكان، لكن كثرة التفاصيل تكشفه للجاسوس.
spyfall-how-vote = اطلب تصويتًا.
spyfall-how-vote-text =
    إن صوّت أكثر من نصفكم ضد الجاسوس، { $rule ->
        [last-chance] فله تخمين أخير.
       *[usual] فاز الأبرياء.
    } وإن لم توجد أغلبية، تستمر الأسئلة.
spyfall-how-guess = يخمّن الجاسوس
spyfall-how-guess-text =
    { $when ->
        [clock] إن انتهى الوقت.
        [clock-or-choice] إن انتهى الوقت، أو قبل ذلك إن شاء.
        [vote-or-choice] إن اتهمتم بريئًا أو انتهى الوقت، أو قبل ذلك إن شاء.
       *[vote] إن اتهمتم بريئًا أو انتهى الوقت.
    } فإن عرف المكان فاز بالجولة.
spyfall-how-score = النقاط.
spyfall-how-score-text =
    { $rule ->
        [off] لا تُحسب في هذه اللعبة.
       *[usual] إن فاز الجاسوس نال نقطة عن كل لاعب. وإلا نال كل من الباقين نقطة، أو نقطتين إن كان آخر صوت له ضد الجاسوس.
    }
spyfall-how-spies = جواسيس أكثر.
spyfall-how-spies-text =
    مع { $count ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    } فأكثر، { $spies ->
        [2] هناك جاسوسان. لا يعرف أحدهما الآخر، ويفوزان أو يخسران معًا.
       *[other] هناك ثلاثة جواسيس. لا يعرف بعضهم بعضًا، ويفوزون أو يخسرون معًا.
    }
spyfall-how-short = قائمة قصيرة.
spyfall-how-short-text =
    تختار القرعة للمباراة { $count ->
        [one] مكانًا واحدًا
        [two] مكانين
        [few] { $count } أماكن
        [many] { $count } مكانًا
       *[other] { $count } مكان
    } على الأكثر، ولا يظهر في القائمة غيرها.
spyfall-how-rule = قانون خاص: { $rule }.
spyfall-how-losing = الجاسوس يخسر دائمًا؟
spyfall-how-losing-text = فعّل القانونين الخاصين «اتهام البريء خسارة» و«التخمين المبكر».
spyfall-how-circles = الحلقات.
spyfall-how-circles-text =
    مع { $count ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    } فأكثر، تنقسمون إلى حلقات. لكل حلقة مكانها وجاسوسها وتصويتها.
spyfall-how-phones = الهواتف لا تكفي؟
spyfall-how-phones-text = من «الحضور»، يمكن لأي شخص أن يضيف لاعبين يشاركونه هاتفه.
spyfall-how-offline = لا توجد شبكة؟
spyfall-how-offline-text = يضيف المضيف الجميع في «الحضور»، ثم يضغط «إرسال البطاقات للهواتف».
spyfall-credit = لعبة الجاسوس (Spyfall) لعبة ورق من تصميم ألكسندر أوشان. لا صلة لتطبيق Parlour به ولا بناشريها.
