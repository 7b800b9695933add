file-note-at = { $places }: { $note }
file-place-first =
    { $kind ->
        [row] الصف { $at }
        [column] العمود { $at }
        [location] المكان { $at }
        [entry] العنصر { $at }
       *[line] السطر { $at }
    }
file-place-next =
    { $kind ->
        [row] الصف { $at }
        [column] العمود { $at }
        [location] المكان { $at }
        [entry] العنصر { $at }
       *[line] السطر { $at }
    }
file-places-more = { $digits } غيرها
file-more-warnings = تنبيهات غير معروضة: { $digits }.

file-is-xls = هذا مصنف { "\u2066" }.xls{ "\u2069" } قديم، أو ملف Office محمي بكلمة سر. احفظه بصيغة { "\u2066" }.xlsx{ "\u2069" } أو CSV، ثم استورده.
file-is-zip = هذا مصنف Numbers أو { "\u2066" }.ods{ "\u2069" }، أو ملف مضغوط آخر. احفظه بصيغة { "\u2066" }.xlsx{ "\u2069" } أو CSV.
file-is-pdf = هذا ملف PDF. انسخ نصه والصقه هنا.
file-is-rtf = هذا ملف نص منسّق. انسخ نصه والصقه هنا.
file-is-picture = هذه صورة، لا ملف نصي.
file-is-markup = هذه صفحة ويب أو ملف XML، ولا يقرؤهما Parlour. استخدم CSV أو قائمة عادية.
file-is-yaml = هذا ملف YAML، ولا يقرؤه Parlour. استخدم CSV أو قائمة عادية.
file-is-translations = هذه ترجمات تطبيق أو إعداداته، ولا يقرؤها Parlour. استخدم CSV أو قائمة عادية.
file-is-program = هذا ملف برمجي، ولا يقرؤه Parlour. استخدم CSV أو قائمة عادية.
file-is-backup = هذه نسخة احتياطية. استعدها من «الإعدادات».
file-is-pack = هذه حزمة أماكن. استوردها من «حزم الأماكن».
file-is-word-list = هذه قائمة كلمات. استوردها من «قوائم الكلمات».
file-newer = هذا من إصدار أحدث من Parlour. حدّث التطبيق، ثم استورده مجددًا.

file-unopened = تعذّر فتح الملف. إن كان مجلدًا، فاختر ملفًا من داخله.
file-too-large = الحجم كبير جدًا: الحد 4 ميغابايت.
file-unpacks-large = بعد فك الضغط يتجاوز الحجم الحد، وهو 4 ميغابايت.
file-link-damaged = هذا الرابط ناقص أو تالف. اطلبه مجددًا، أو اطلب ملفًا.
file-no-reader = تعذّر تحميل جزء من Parlour. اتصل بالإنترنت، وأعد التحميل، وحاول مجددًا.
file-one-at-a-time = أفلت ملفًا واحدًا في كل مرة.

file-json-mistake = نص JSON هذا ناقص، أو فيه خطأ كغياب فاصلة أو قوس أو علامة اقتباس مستقيمة.
file-json-deep = نص JSON هذا متداخل أكثر من اللازم.
file-json-repeats = في نص JSON مفتاح مكرر. قُرئت قيمته الأخيرة فقط.

file-workbook-damaged = هذا المصنف تالف أو ناقص. احفظه مجددًا.
file-far-cells = في هذا المصنف خلايا بعيدة جدًا عن البقية. احذفها واحفظه مجددًا.
file-cover-sheet = الورقة الأولى شبه فارغة. انقل «{ $name }» إلى البداية.
file-sheet-left = استُبعدت الورقة «{ $name }».
file-date-cell = في إحدى الخلايا تاريخ. راجعها.

file-name-missing = الاسم مطلوب.
file-name-long = هذا الاسم أطول من { $count } حرفًا.
file-text-long = النص «{ $text }» أطول من { $count } حرفًا.

file-is-utf32 = هذا الملف بترميز UTF-32. احفظه مجددًا بصيغة «CSV UTF-8»، أو نصًا بترميز UTF-8.
file-damaged = هذا الملف تالف أو ناقص: نصه ليس بترميز { $encoding } سليم. احفظه مجددًا بصيغة «CSV UTF-8»، أو نصًا بترميز UTF-8.
file-not-text = هذا ليس ملفًا نصيًا، أو أن ترميزه ليس { $encoding }.
file-other-encoding = ترميز هذا الملف ليس { $encoding }.
file-choose-encoding = اختر الترميز الذي تظهر به الأحرف أدناه سليمة.
file-wrong-encoding = لا يمكن قراءة الملف بهذا الترميز. جرّب غيره.
file-encoding-label = ترميز النص
file-encoding =
    { $encoding ->
        [windows-1256] العربية (Windows-1256)
        [windows-1257] البلطيقية (Windows-1257)
        [iso-8859-2] أوروبا الوسطى (ISO 8859-2)
        [windows-1250] أوروبا الوسطى (Windows-1250)
        [gb18030] الصينية المبسطة (GB 18030)
        [big5] الصينية التقليدية (Big5)
        [ibm866] السيريلية (DOS 866)
        [koi8-r] السيريلية (KOI8-R)
        [x-mac-cyrillic] السيريلية (Mac)
        [windows-1251] السيريلية (Windows-1251)
        [windows-1253] اليونانية (Windows-1253)
        [windows-1255] العبرية (Windows-1255)
        [euc-jp] اليابانية (EUC-JP)
        [shift_jis] اليابانية (Shift JIS)
        [euc-kr] الكورية (EUC-KR)
        [windows-874] التايلاندية (Windows-874)
        [windows-1254] التركية (Windows-1254)
        [utf-16be] يونيكود (UTF-16 BE)
        [utf-16le] يونيكود (UTF-16 LE)
        [windows-1258] الفيتنامية (Windows-1258)
        [iso-8859-15] الغربية (ISO 8859-15)
        [macintosh] الغربية (Mac)
       *[windows-1252] الغربية (Windows-1252)
    }
