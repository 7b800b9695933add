room-lobby = الردهة
room-finale = الختام
room-watching = مشاهدة
room-title = الغرفة { $code }
room-invite = دعوة
room-invite-title = دعوة شخص
room-full-screen = ملء الشاشة
room-leave-full-screen = إنهاء ملء الشاشة
room-menu = القائمة

room-one-moment = لحظة من فضلك
room-finding-seat = نبحث عن مقعدك…
room-at-door = بانتظار إذن المضيف بدخولك…
room-locked-out = أقفل المضيف هذه الغرفة. لا يدخلها إلا من له مقعد فيها.
room-loading-game = نجهّز لعبة { $game }…

room-pause = إيقاف مؤقت
room-resume = استئناف
room-paused = اللعب متوقف.
room-clock-waits = والوقت أيضًا.
room-waiting-resume =
    { $who ->
        [host] بانتظار المضيف لاستئناف اللعب.
       *[player] بانتظار { $name } لاستئناف اللعب.
    }
room-playing-in = نكمل بعد { $seconds }

room-end-game = إنهاء اللعبة
room-end-game-title = هل تنهي هذه اللعبة؟
room-end-game-body = يعود الجميع إلى الردهة، ويحتفظون بمقاعدهم.
room-end-evening = إنهاء السهرة
room-end-evening-title = هل تنهي السهرة الآن؟
room-end-evening-body = تتوقف المباراة الجارية، وتُحسب بنتيجتها الحالية.
room-sit-out = استراحة
room-sit-out-hint = من التوزيع القادم. يبقى لك مقعدك ونقاطك.
room-your-name = اسمك
room-change-name = تغيير الاسم
room-name-asked = يظهر الاسم الجديد بعد موافقة المضيف.
room-programme = البرنامج
room-share = مشاركة حزمة أو قائمة
room-on-device = على هذا الجهاز
room-switch-effects = المؤثرات الصوتية
room-switch-music = الموسيقى
room-switch-speech = النطق
room-switch-vibration = الاهتزاز
room-close = إغلاق الغرفة
room-leave = مغادرة الغرفة

room-deal-title = هل نوزّع على الجميع؟
room-deal-dropped = انقطع اتصال { $names }: ربما انطفأت الشاشة أو انقطع الواي فاي. من يشمله التوزيع يلعب فور عودته.
room-deal-all-back = عاد الجميع.
room-deal-in = التوزيع على الجميع
room-deal-without = اللعب بالحاضرين

room-pair-once = رمز الغرفة لا يعمل. اربط مرة واحدة مع { $names } ليعود الجميع.
room-pair-each = رمز الغرفة لا يعمل، لذا على { $names } الربط بأي جهاز في الغرفة للعودة.
room-pair-again = إعادة الربط
room-others-went-on = هل واصل الآخرون من دون هذا الجهاز؟
room-join-theirs = دخول غرفتهم

room-update-host = لدى المضيف إصدار أقدم من لعبة { $game }. اطلب منه تحديث Parlour. مقعدك محفوظ.
room-update-here = حدّث Parlour لتشارك في لعبة { $game }. مقعدك محفوظ.
room-update-part = حدّث Parlour لتشارك في لعبة { $game } مع «{ $part }». مقعدك محفوظ.
room-update-both = لم تفهم هذه الشاشة آخر رسالة من المضيف. إن استمر ذلك، فحدّث Parlour على الجهازين.
room-update = تحديث
room-update-failed = تعذّر جلب التحديث. اتصل بالإنترنت وحاول مجددًا.

room-said-lobby = عدنا إلى الردهة.
room-said-playing = نكمل اللعب.
room-said-remote =
    { $who ->
        [host] التحكم مع المضيف.
       *[player] التحكم مع { $name }.
    }
room-said-joined = معنا الآن { $names }.

room-refusal-host-only = هذا للمضيف فقط.
room-refusal-not-steering = هذا للمضيف أو لمن بيده التحكم فقط.
room-refusal-unanswered = لم يصل رد على ضغطتك الأخيرة.
room-refusal-missing-content = لم يعد جزء من هذه الإعدادات موجودًا في الغرفة. اختره مجددًا.
room-refusal-bad-action = لم تقبل الغرفة هذه الحركة. حاول مجددًا.
room-refusal-bad-settings = لا يمكن اللعب بهذه الإعدادات، لذا تبقى السابقة.
room-refusal-unknown-game = هذه اللعبة ليست في الغرفة. اختر غيرها.
room-refusal-no-game = اختر لعبة أولًا.
room-refusal-in-match = لا يمكن ذلك قبل انتهاء هذه اللعبة.
room-refusal-too-few-players = اللاعبون أقل مما تحتاجه هذه اللعبة. انتظر المزيد، أو اختر غيرها.
room-refusal-room-full = كل المقاعد مشغولة ({ $seats }). أخرج أحدًا لتفسح مكانًا.
room-refusal-programme-full =
    سعة البرنامج { $matches ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $matches } مباريات
        [many] { $matches } مباراة
       *[other] { $matches } مباراة
    }. تخطَّ واحدة لتفسح مكانًا.
room-refusal-name-empty = اكتب اسمًا أولًا.
room-refusal-name-too-long =
    أقصى طول للاسم { $characters ->
        [one] حرف واحد
        [two] حرفان
        [few] { $characters } أحرف
        [many] { $characters } حرفًا
       *[other] { $characters } حرف
    }. اختصر هذا الاسم.
room-refusal-name-set = اختار المضيف هذا الاسم، فلا يغيّره غيره.
room-refusal-locked = الغرفة مقفلة. اطلب من المضيف فتحها.
room-refusal-holds-card = لهذا اللاعب بطاقة في هذه الجولة. انقله بعد انتهائها.
room-refusal-no-such-seat = لم يعد هذا الشخص في الغرفة.
room-refusal-seat-not-dropped = عاد هذا اللاعب، فيبقى مقعده له.
room-refusal-not-their-seat = كان هذا الشخص هنا قبل انقطاع المقعد، فلا يمكن أن يكون مقعده.
room-refusal-knows-secret = شمل التوزيع هذا اللاعب للتو، فالتسليم الآن يعني إعادة التوزيع.
room-refusal-cannot-host = لا يستطيع ذلك الجهاز استلام الغرفة الآن. اختر غيره.
room-refusal-moving = الغرفة تنتقل. حاول مجددًا بعد لحظة.
room-refusal-game-error = فشلت هذه الحركة، وبقيت اللعبة كما كانت. حاول مجددًا.
room-refused = هذا غير ممكن الآن.
