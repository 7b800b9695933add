joust-round-tie = انتهت الجولة بالتعادل
joust-round-players = الجولة من نصيب { $names }
joust-round-team = فاز فريق { $team } بالجولة
joust-round-side =
    { $side ->
        [wolves] فازت الذئاب بالجولة
        [traitors] فاز الخونة بالجولة
        [zombies] فاز أوائل الزومبي بالجولة
       *[humans] فاز البشر بالجولة
    }
joust-round-loser = انتهت الجولة بخسارة { $name }

joust-match-player = الفوز من نصيب { $name }!
joust-match-team = فاز فريق { $team }!
joust-match-shared = الفوز مشترك بين { $names }
joust-match-all = الفوز مشترك بين الجميع
joust-match-none = لم تُلعب أي جولة

joust-scores-after = النقاط بعد الجولة { $round }
joust-deaths = السقطات
joust-all-deaths = كل السقطات
joust-round = الجولة { $round }
joust-team-points = ينال الفريق نقطة عن كل فريق يهزمه في الجولة.
joust-teams-level = عند تعادل الفرق تحسم نقاط لاعبيها: { $scores }.

joust-from-bases = { $count } من القواعد
joust-champion = لقب البطولة
joust-finalist = بلوغ النهائي
joust-semi-finalist = بلوغ نصف النهائي
joust-out-in-stage = خروج في المرحلة { $number }

joust-award-steady = اليد الثابتة
joust-award-figure =
    { $deaths ->
        [0] بلا سقوط
        [one] سقطة واحدة
        [two] سقطتان
        [few] { $deaths } سقطات
        [many] { $deaths } سقطة
       *[other] { $deaths } سقطة
    } في { $count ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    }
