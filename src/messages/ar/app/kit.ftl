kit-ready = أنا على استعداد
kit-go-on = المتابعة من دونهم
kit-more = المزيد
kit-rules = شرح لعبة { $game }

kit-show-totals = عرض المجموع
kit-play-again = اللعب مجددًا
kit-end-match = إنهاء المباراة
kit-to-lobby = العودة إلى الردهة
kit-waiting-next =
    { $who ->
        [host] بانتظار المضيف لاختيار التالي
       *[player] بانتظار { $name } لاختيار التالي
    }

kit-scoreboard = لوحة النقاط
kit-scores = النقاط
kit-continued = { $label }، تتمة
kit-player = اللاعب
kit-points = النقاط
kit-total = المجموع
kit-left = خارج الغرفة
