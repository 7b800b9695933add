offline-preparing = جارٍ الحفظ للّعب دون إنترنت…
offline-ready = جاهز للّعب دون إنترنت
offline-insecure = اللعب دون إنترنت يحتاج إلى عنوان https
offline-refused = لن يحفظ هذا المتصفح Parlour هنا للّعب دون إنترنت
offline-interrupted = لم يُحفظ للّعب دون إنترنت. أعد التحميل لتحاول مجددًا
offline-in-app = لحفظ Parlour للّعب دون إنترنت، افتحه في متصفحك
offline-a-week = جاهز للّعب دون إنترنت لمدة أسبوع، أو دائمًا بعد تثبيته

pwa-update-ready = هناك إصدار جديد جاهز.
pwa-update-keeps = لن تفقد حزمك وسجلك.
pwa-update-failed = لم يبدأ التحديث. أغلق كل علامات تبويب Parlour، ثم افتحه مجددًا.

install-title = تثبيت Parlour
install-starts-empty = يبدأ التطبيق المثبّت فارغًا. لنقل حزمك وسجلك، احفظ نسخة احتياطية من «الإعدادات» هنا، واستعدها هناك.
install-ios-share = اضغط «مشاركة»: المربع الذي فيه سهم. قد تجده في قائمة •••.
install-ios-add = مرّر إلى الأسفل، واضغط «إضافة إلى الشاشة الرئيسية».
install-ios-open = افتح Parlour من الشاشة الرئيسية مرة واحدة أثناء اتصالك بالإنترنت.
install-mac-menu = افتح قائمة «ملف» في Safari.
install-mac-add = اختر «إضافة إلى Dock».
install-mac-open = افتح Parlour من شريط Dock مرة واحدة أثناء اتصالك بالإنترنت.
install-android-menu = افتح قائمة ⋮ في Firefox.
install-android-add = اضغط «إضافة التطبيق إلى الشاشة الرئيسية». قد تجده تحت «المزيد».
install-firefox-add = على Windows، ابحث في شريط العنوان عن «إضافة اللسان إلى شريط المهام».
install-firefox-bookmark = إن لم تجد هذا الزر في Firefox، فأضف الصفحة إلى العلامات. ستُفتح دون إنترنت أيضًا.
