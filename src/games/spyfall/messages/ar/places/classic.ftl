place-airplane = طائرة
place-airplane-1 = راكب درجة أولى
place-airplane-2 = راكب درجة سياحية
place-airplane-3 = مضيف طيران
place-airplane-4 = طيار
place-airplane-5 = مساعد طيار
place-airplane-6 = ضابط أمن جوي
place-airplane-7 = ميكانيكي

place-bank = بنك
place-bank-1 = مدير
place-bank-2 = صراف
place-bank-3 = حارس أمن
place-bank-4 = عميل
place-bank-5 = لص
place-bank-6 = مستشار
place-bank-7 = سائق سيارة مصفحة

place-beach = شاطئ
place-beach-1 = منقذ
place-beach-2 = راكب أمواج
place-beach-3 = بائع مثلجات
place-beach-4 = مصطاف يتشمس
place-beach-5 = لاعب كرة شاطئية
place-beach-6 = مصور
place-beach-7 = متزلج شراعي

place-casino = كازينو
place-casino-1 = موزع ورق
place-casino-2 = مقامر
place-casino-3 = ساقٍ
place-casino-4 = رجل أمن
place-casino-5 = مشرف طاولات
place-casino-6 = نادلة
place-casino-7 = مراهن كبير

place-circus = سيرك
place-circus-1 = بهلوان
place-circus-2 = مهرج
place-circus-3 = ساحر
place-circus-4 = مدرب حيوانات
place-circus-5 = لاعب خفة
place-circus-6 = مقدم عروض
place-circus-7 = بائع تذاكر

place-hospital = مستشفى
place-hospital-1 = طبيب
place-hospital-2 = ممرض
place-hospital-3 = مريض
place-hospital-4 = جراح
place-hospital-5 = طبيب تخدير
place-hospital-6 = موظف استقبال
place-hospital-7 = مسعف

place-hotel = فندق
place-hotel-1 = نزيل
place-hotel-2 = موظف استقبال
place-hotel-3 = حامل حقائب
place-hotel-4 = عاملة تنظيف غرف
place-hotel-5 = مسؤول خدمة النزلاء
place-hotel-6 = رجل أمن
place-hotel-7 = مدير

place-military-base = قاعدة عسكرية
place-military-base-1 = جندي
place-military-base-2 = قائد
place-military-base-3 = مسعف
place-military-base-4 = مهندس
place-military-base-5 = قناص
place-military-base-6 = طباخ
place-military-base-7 = رقيب تدريب

place-movie-studio = استوديو أفلام
place-movie-studio-1 = مخرج
place-movie-studio-2 = ممثل
place-movie-studio-3 = مصور
place-movie-studio-4 = منتج
place-movie-studio-5 = ممثل بديل
place-movie-studio-6 = مهندس صوت
place-movie-studio-7 = مصمم أزياء

place-ocean-liner = سفينة سياحية
place-ocean-liner-1 = قبطان
place-ocean-liner-2 = راكب
place-ocean-liner-3 = ساقٍ
place-ocean-liner-4 = عازف
place-ocean-liner-5 = نادل
place-ocean-liner-6 = طباخ
place-ocean-liner-7 = مهندس

place-passenger-train = قطار ركاب
place-passenger-train-1 = رئيس قطار
place-passenger-train-2 = راكب
place-passenger-train-3 = سائق قطار
place-passenger-train-4 = مفتش تذاكر
place-passenger-train-5 = نادل
place-passenger-train-6 = ميكانيكي
place-passenger-train-7 = وقّاد

place-pirate-ship = سفينة قراصنة
place-pirate-ship-1 = قبطان
place-pirate-ship-2 = مساعد قبطان
place-pirate-ship-3 = طباخ
place-pirate-ship-4 = بحار
place-pirate-ship-5 = أسير
place-pirate-ship-6 = مراقب الصاري
place-pirate-ship-7 = صبي السفينة

place-polar-station = محطة قطبية
place-polar-station-1 = عالِم
place-polar-station-2 = باحث
place-polar-station-3 = مسعف
place-polar-station-4 = جيولوجي
place-polar-station-5 = خبير أرصاد
place-polar-station-6 = طباخ
place-polar-station-7 = عامل لاسلكي

place-restaurant = مطعم
place-restaurant-1 = رئيس طهاة
place-restaurant-2 = نادل
place-restaurant-3 = زبون
place-restaurant-4 = خبير مشروبات
place-restaurant-5 = موظف استقبال
place-restaurant-6 = غاسل صحون
place-restaurant-7 = ناقد طعام

place-school = مدرسة
place-school-1 = معلم
place-school-2 = تلميذ
place-school-3 = مدير
place-school-4 = عامل نظافة
place-school-5 = أمين مكتبة
place-school-6 = معلم رياضة
place-school-7 = عاملة مقصف

place-space-station = محطة فضاء
place-space-station-1 = قائد
place-space-station-2 = رائد فضاء
place-space-station-3 = عالِم
place-space-station-4 = مهندس
place-space-station-5 = طبيب
place-space-station-6 = كائن فضائي
place-space-station-7 = سائح فضائي

place-submarine = غواصة
place-submarine-1 = قبطان
place-submarine-2 = فني سونار
place-submarine-3 = طباخ
place-submarine-4 = بحار
place-submarine-5 = عامل لاسلكي
place-submarine-6 = ملاح
place-submarine-7 = مشغل طوربيدات

place-supermarket = سوبرماركت
place-supermarket-1 = أمين صندوق
place-supermarket-2 = زبون
place-supermarket-3 = مدير
place-supermarket-4 = عامل رفوف
place-supermarket-5 = خباز
place-supermarket-6 = جزار
place-supermarket-7 = رجل أمن

place-theater = مسرح
place-theater-1 = ممثل
place-theater-2 = مخرج
place-theater-3 = ملقّن
place-theater-4 = متفرج
place-theater-5 = بائع تذاكر
place-theater-6 = أمين معاطف
place-theater-7 = فني إضاءة

place-university = جامعة
place-university-1 = أستاذ
place-university-2 = طالب
place-university-3 = عميد
place-university-4 = أمين مكتبة
place-university-5 = عامل نظافة
place-university-6 = طالب دراسات عليا
place-university-7 = باحث
