typing-list-intro = اكتب كلماتك الخاصة في أي نمط، وحدك أو في سباق. يكفي أن تكون القائمة عند المضيف.
typing-list-none-yet = لا قوائم بعد. ابدأ قائمة جديدة، أو استورد كلمات إملاء هذا الأسبوع من ملاحظة أو جدول بيانات.
typing-list-mine = كلماتي
typing-list-size =
    { $kind ->
        [sentences]
            { $count ->
                [one] جملة واحدة
                [two] جملتان
                [few] { $digits } جمل
                [many] { $digits } جملة
               *[other] { $digits } جملة
            }
       *[words]
            { $count ->
                [one] كلمة واحدة
                [two] كلمتان
                [few] { $digits } كلمات
                [many] { $digits } كلمة
               *[other] { $digits } كلمة
            }
    }
typing-list-sample = { $size }: { $entries }
typing-list-yours = قوائمك
typing-list-reading = نحمّل قوائمك
typing-list-new = قائمة جديدة
typing-list-edit = تعديل القائمة
typing-list-name = اسم القائمة
typing-list-see-all = عرض كل القوائم
typing-list-missing = هذه القائمة ليست على هذا الجهاز. لنقل قائمة إلى هنا، صدّرها ثم استورد الملف.
typing-list-damaged = هذه القائمة تالفة، ولا يمكن قراءتها.
typing-list-some-damaged =
    تتعذّر قراءة { $count ->
        [one] قائمة واحدة
        [two] قائمتين
        [few] { $count } قوائم
        [many] { $count } قائمة
       *[other] { $count } قائمة
    } على هذا الجهاز، بسبب تلف أو حفظ بإصدار أحدث من Parlour.
typing-list-delete-damaged = حذف القوائم التالفة
typing-list-unsaved = لم يستطع هذا الجهاز حفظ آخر التعديلات. ستضيع عند إغلاق Parlour، فصدّر القائمة لتحتفظ بها.
typing-list-row = قائمة كلمات

typing-list-of = نوع القائمة
typing-list-of-words = كلمات
typing-list-of-sentences = جُمل
typing-list-entries =
    { $kind ->
        [sentences] الجمل
       *[words] الكلمات
    }
typing-list-hint =
    { $kind ->
        [sentences] جملة في كل سطر.
       *[words] كلمة في كل سطر، أو افصل بينها بمسافات أو فواصل.
    }
typing-list-saved = تُحفظ أولًا بأول.
typing-list-to-play =
    { $kind ->
        [sentences] يلزم للّعب بها جملة واحدة.
       *[words] يلزم للّعب بها { $least } كلمات على الأقل.
    }
typing-list-needs =
    { $kind ->
        [sentences] تلزمها جملة
       *[words] تلزمها { $least } كلمات على الأقل
    }

typing-list-drop = أو أفلت ملفًا هنا: قائمة عادية، أو CSV، أو ملف Excel.
typing-list-example = because, friend, don’t, Wednesday, island
typing-list-found =
    وجدنا { $kind ->
        [sentences]
            { $count ->
                [one] جملة واحدة
                [two] جملتين
                [few] { $digits } جمل
                [many] { $digits } جملة
               *[other] { $digits } جملة
            }
       *[words]
            { $count ->
                [one] كلمة واحدة
                [two] كلمتين
                [few] { $digits } كلمات
                [many] { $digits } كلمة
               *[other] { $digits } كلمة
            }
    }
typing-list-more = و{ $digits } غيرها.
typing-list-csv = لبرامج Excel وNumbers وجداول بيانات Google، واحدة في كل صف.
typing-list-save = حفظ القائمة
typing-list-unnamed = قائمة مستوردة
typing-list-in-link = القائمة كلها داخل الرابط، ولا يراها أي خادم.
typing-list-not-in-link = هذه القائمة أطول من أن يحملها رابط، لذا تُرسل في ملف.
typing-list-kept = أُضيفت «{ $name }» إلى قوائم كلماتك.
typing-list-gift =
    قائمة كلمات · { $count ->
        [one] سطر واحد
        [two] سطران
        [few] { $digits } أسطر
        [many] { $digits } سطرًا
       *[other] { $digits } سطر
    }
typing-list-offered =
    هدية من { $who ->
        [host] المضيف
       *[player] { $from }
    }: قائمة الكلمات «{ $name }»، وفيها { $count ->
        [one] سطر واحد
        [two] سطران
        [few] { $digits } أسطر
        [many] { $digits } سطرًا
       *[other] { $digits } سطر
    }.

typing-list-not-list = ملف JSON هذا ليس قائمة كلمات: تلزمه قائمة نصوص اسمها «entries».
typing-list-too-few =
    { $kind ->
        [sentences] يلزم للّعب بها جملة واحدة، وفيها { $has }.
       *[words] يلزم للّعب بها { $least } كلمات على الأقل، وفيها { $has }.
    }
typing-list-too-many =
    { $kind ->
        [sentences]
            أقصى سعة للقائمة { $count ->
                [one] جملة واحدة
                [two] جملتان
                [few] { $digits } جمل
                [many] { $digits } جملة
               *[other] { $digits } جملة
            }.
       *[words]
            أقصى سعة للقائمة { $count ->
                [one] كلمة واحدة
                [two] كلمتان
                [few] { $digits } كلمات
                [many] { $digits } كلمة
               *[other] { $digits } كلمة
            }.
    }
typing-list-repeated =
    { $kind ->
        [sentences] الجملة المكررة تُحفظ مرة واحدة.
       *[words] الكلمة المكررة تُحفظ مرة واحدة.
    }
typing-list-no-letter = استُبعد ما ليس فيه حرف ولا رقم.
typing-list-phrase = فيه عدة كلمات، وأُخذت كل كلمة وحدها.
typing-list-composed = لغته لا تُكتب حرفًا حرفًا، لذا قد لا تُحصى الأخطاء بدقة.
typing-list-heading = قُرئ «{ $text }» على أنه عنوان.
typing-list-only-under = قُرئ ما تحت «{ $text }» فقط.
