joust-kings =
    { $count ->
        [1] التاج مع { $names }
        [2] التاجان مع { $names }
       *[other] التيجان مع { $names }
    }
joust-kings-lost =
    { $count ->
        [1] سقط ملك فريق { $teams }
        [2] سقط ملكا فريقَي { $teams }
       *[other] سقط ملوك فرق { $teams }
    }
joust-king-you = التاج معك
joust-king-fallen = سقط ملكك
joust-king-you-fell = يسقط فريقك معك

joust-take-base = استولِ على قاعدة!
joust-holds-base = القاعدة مع فريق { $team }
joust-holds-bases =
    لفريق { $team } { $count ->
        [one] قاعدة واحدة
        [two] قاعدتان
        [few] { $count } قواعد
        [many] { $count } قاعدة
       *[other] { $count } قاعدة
    }
joust-points = النقاط
joust-bases = القواعد
joust-points-of = { $points } من { $goal }
joust-base = القاعدة { $number }:
joust-base-here = القاعدة { $number }، هنا:
joust-base-cut-off = غير متصلة
joust-base-free = شاغرة
joust-patches = اضغط لون فريقك لتأخذ هذه القاعدة
joust-patch-held = القاعدة لهم
joust-patch-take = اضغط لتأخذها

joust-wolves-hidden = مَن الذئب؟ انتظروا العواء
joust-wolves-shown =
    { $count ->
        [1] الذئب: { $names }
        [2] الذئبان: { $names }
       *[other] الذئاب: { $names }
    }
joust-traitors-hidden = في كل فريق خائن
joust-humans-left =
    { $count ->
        [0] لم يبقَ أحد من البشر
        [1] بقي واحد من البشر
        [2] بقي اثنان من البشر
       *[other] بقي { $count } من البشر
    }
joust-zombie-you = زومبي! طارد البشر
joust-cross-to = انتقل إلى فريق { $team }
joust-fight-for = قاتل مع فريق { $team }

joust-duel = المواجهة { $number } من { $total }: { $name } ضد { $rival }
joust-duel-last = كانت تلك آخر مواجهة
joust-fight = واجه { $name }
joust-wins =
    { $count ->
        [one] انتصار واحد
        [two] انتصاران
        [few] { $count } انتصارات
        [many] { $count } انتصارًا
       *[other] { $count } انتصار
    }
joust-queue-you = الدور القادم لك
joust-queue-place = رقمك في الطابور { $place }
joust-queue = الانتصارات، بترتيب الطابور
joust-queue-next = التالي
joust-wins-label = الانتصارات:

joust-final = النهائي
joust-semi-finals = نصف النهائي
joust-quarter-finals = ربع النهائي
joust-stage = المرحلة { $number }
joust-bye-you = تأهلت دون نزال
joust-through = تأهلت
joust-bye = بلا نزال
joust-bout-lost = خسارة
