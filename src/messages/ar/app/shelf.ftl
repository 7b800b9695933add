shelf-built-in = الجاهزة
shelf-others-fine = البقية سليمة. إن كان الملف عندك، فاستورده مجددًا.
shelf-delete-damaged = هل تحذف ما تتعذّر قراءته؟
shelf-no-undo = لا يمكن التراجع عن هذا.

shelf-copy = نسخ
shelf-copied = هذه نسختك من «{ $name }».
shelf-deleted = حُذفت «{ $name }».
shelf-redo = إعادة
shelf-both-kept = عُدّلت «{ $name }» في علامة تبويب أخرى أيضًا. حُفظ التعديلان.
shelf-unsaved = بعض هذا لم يُحفظ
shelf-close-anyway = إغلاق دون حفظه

shelf-choose-file = اختيار ملف
shelf-preview-first = سترى المحتوى قبل حفظه.
shelf-paste = أو الصق قائمة أو جدولًا
shelf-preview = معاينة
shelf-reading = لحظة، نقرأ…
shelf-go-back = رجوع
shelf-paste-first = الصق شيئًا أولًا
shelf-still-reading = القراءة لم تنتهِ
shelf-nothing-read = لم يُقرأ شيء
shelf-mend-name = صحّح الاسم أولًا

shelf-export = تصدير
shelf-link = رابط
shelf-share-link = مشاركة كرابط
shelf-share-file = مشاركة كملف
shelf-own-file = ملف Parlour
shelf-own-file-use = لصديق، أو لجهاز آخر.
shelf-spreadsheet = جدول بيانات
shelf-download = تنزيل { $form }
shelf-share = مشاركة { $form }
