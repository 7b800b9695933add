button-back = رجوع
button-delete = حذف
button-done = تم
button-next = التالي
button-no = لا
button-not-now = ليس الآن
button-remove = إزالة
button-save = حفظ
button-undo = تراجع
button-yes = نعم

number-decrease = إنقاص { $label }
number-increase = زيادة { $label }
number-range = المدى من { $min } إلى { $max }، لذا صارت القيمة { $value }.
number-range-steps = المدى من { $min } إلى { $max }، بخطوات قدرها { $step }، لذا صارت القيمة { $value }.

presence-dropped = انقطع الاتصال
presence-gone = خارج الغرفة
someone = أحدهم
names-others =
    { $count ->
        [1] شخص آخر
       *[other] { $count } غيرهم
    }
waiting-for =
    { $who ->
        [you] بانتظارك
       *[others] بانتظار { $names }
    }

ordinal = { $place }
moment-ago = قبل لحظات

link-copied = نُسخ الرابط. الصقه في رسالة.
link-not-copied = رفض المتصفح نسخ الرابط.

whisper-warning = ضع الهاتف على أذنك.
