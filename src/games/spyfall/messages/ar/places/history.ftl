place-airship = منطاد
place-airship-1 = ربّان
place-airship-2 = مضيف ركاب
place-airship-3 = كونتيسة
place-airship-4 = عامل حبال
place-airship-5 = مراسل أخبار
place-airship-6 = عامل لاسلكي
place-airship-7 = راكب متسلل

place-aztec-market = سوق الأزتك
place-aztec-market-1 = تاجر كاكاو
place-aztec-market-2 = صانع زينة الريش
place-aztec-market-3 = قاضي سوق
place-aztec-market-4 = محارب بجلد نمر
place-aztec-market-5 = مجدّف قارب
place-aztec-market-6 = بائع تورتيا
place-aztec-market-7 = سيدة نبيلة

place-battlefield = ساحة معركة
place-battlefield-1 = رامي سهام
place-battlefield-2 = قائد جيش
place-battlefield-3 = قارع طبل
place-battlefield-4 = حامل راية
place-battlefield-5 = جراح
place-battlefield-6 = مرسال
place-battlefield-7 = جندي هارب

place-cave-dwelling = كهف العصر الحجري
place-cave-dwelling-1 = رسام جدران
place-cave-dwelling-2 = صياد ماموث
place-cave-dwelling-3 = حارس نار
place-cave-dwelling-4 = ناحت صوّان
place-cave-dwelling-5 = جامع توت
place-cave-dwelling-6 = شيخ قبيلة
place-cave-dwelling-7 = مروض ذئاب

place-colosseum = الكولوسيوم
place-colosseum-1 = مصارع
place-colosseum-2 = إمبراطور
place-colosseum-3 = مروض سباع
place-colosseum-4 = عضو مجلس شيوخ
place-colosseum-5 = بائع زيتون
place-colosseum-6 = مدرب
place-colosseum-7 = نافخ بوق

place-cotton-mill = مصنع نسيج
place-cotton-mill-1 = نسّاج
place-cotton-mill-2 = مراقب عمال
place-cotton-mill-3 = صاحب مصنع
place-cotton-mill-4 = وقّاد
place-cotton-mill-5 = حامل بكرات
place-cotton-mill-6 = مفتش
place-cotton-mill-7 = قائد إضراب

place-gold-rush-camp = مخيم الباحثين عن الذهب
place-gold-rush-camp-1 = منقّب
place-gold-rush-camp-2 = فاحص ذهب
place-gold-rush-camp-3 = سارق أراضٍ
place-gold-rush-camp-4 = بائع مجارف
place-gold-rush-camp-5 = سائق بغال
place-gold-rush-camp-6 = طباخ مخيم
place-gold-rush-camp-7 = واعظ

place-great-wall = سور الصين العظيم
place-great-wall-1 = خفير
place-great-wall-2 = حامل طوب
place-great-wall-3 = مشعل نار الإنذار
place-great-wall-4 = قائد
place-great-wall-5 = جابي ضرائب
place-great-wall-6 = تاجر خيول
place-great-wall-7 = مسّاح

place-first-olympics = الأولمبياد الأول
place-first-olympics-1 = عدّاء
place-first-olympics-2 = مصارع
place-first-olympics-3 = رامي قرص
place-first-olympics-4 = سائق عربة خيل
place-first-olympics-5 = حكم
place-first-olympics-6 = شاعر
place-first-olympics-7 = كاهنة

place-painters-workshop = مرسم عصر النهضة
place-painters-workshop-1 = رسام كبير
place-painters-workshop-2 = صبي متدرب
place-painters-workshop-3 = راعي فنون
place-painters-workshop-4 = موديل رسم
place-painters-workshop-5 = طاحن ألوان
place-painters-workshop-6 = مذهّب إطارات
place-painters-workshop-7 = منافس غيور

place-masked-ball = حفلة أقنعة
place-masked-ball-1 = دوقة
place-masked-ball-2 = عازف هاربسكورد
place-masked-ball-3 = خادم
place-masked-ball-4 = معجب سري
place-masked-ball-5 = مرافِقة
place-masked-ball-6 = صانع شعر مستعار
place-masked-ball-7 = ضيف بلا دعوة

place-monastery = دير
place-monastery-1 = رئيس دير
place-monastery-2 = ناسخ
place-monastery-3 = قارع أجراس
place-monastery-4 = نحّال
place-monastery-5 = راهب مبتدئ
place-monastery-6 = حاجّ
place-monastery-7 = صانع شراب

place-moon-landing = الهبوط على القمر
place-moon-landing-1 = قائد
place-moon-landing-2 = طيار مركبة الهبوط
place-moon-landing-3 = مدير رحلة
place-moon-landing-4 = عالمة رياضيات
place-moon-landing-5 = طبيب
place-moon-landing-6 = مذيع أخبار
place-moon-landing-7 = رئيس دولة

place-silk-road-caravan = قافلة طريق الحرير
place-silk-road-caravan-1 = جمّال
place-silk-road-caravan-2 = تاجر حرير
place-silk-road-caravan-3 = دليل
place-silk-road-caravan-4 = ترجمان
place-silk-road-caravan-5 = حارس
place-silk-road-caravan-6 = رسام خرائط
place-silk-road-caravan-7 = تاجر توابل

place-pyramid = الهرم
place-pyramid-1 = فرعون
place-pyramid-2 = مهندس معماري
place-pyramid-3 = ناقل حجارة
place-pyramid-4 = محنّط
place-pyramid-5 = لص مقابر
place-pyramid-6 = سقّاء
place-pyramid-7 = كاتب

place-shoguns-palace = قصر الشوغون
place-shoguns-palace-1 = شوغون
place-shoguns-palace-2 = ساموراي
place-shoguns-palace-3 = معلم طقوس الشاي
place-shoguns-palace-4 = نينجا
place-shoguns-palace-5 = خطاط
place-shoguns-palace-6 = صانع سيوف
place-shoguns-palace-7 = بستاني

place-speakeasy = حانة سرية في العشرينيات
place-speakeasy-1 = مهرّب
place-speakeasy-2 = مغنية جاز
place-speakeasy-3 = بواب
place-speakeasy-4 = فتاة على الموضة
place-speakeasy-5 = ساقٍ
place-speakeasy-6 = شرطي مرتشٍ
place-speakeasy-7 = زعيم عصابة

place-viking-longship = سفينة الفايكنغ
place-viking-longship-1 = زعيم
place-viking-longship-2 = مجدّف
place-viking-longship-3 = محارِبة
place-viking-longship-4 = مراقب الصاري
place-viking-longship-5 = راوي ملاحم
place-viking-longship-6 = أسير
place-viking-longship-7 = مصلح أشرعة

place-seventies-disco = ديسكو السبعينيات
place-seventies-disco-1 = دي جي
place-seventies-disco-2 = بطل رقص
place-seventies-disco-3 = حارس باب
place-seventies-disco-4 = متزلج بعجلات
place-seventies-disco-5 = خجول لا يرقص
place-seventies-disco-6 = أمين معاطف
place-seventies-disco-7 = نجم سينما

place-first-printing-shop = أول مطبعة
place-first-printing-shop-1 = طبّاع
place-first-printing-shop-2 = منضّد حروف
place-first-printing-shop-3 = مدقق
place-first-printing-shop-4 = خالط حبر
place-first-printing-shop-5 = مجلّد كتب
place-first-printing-shop-6 = رقيب
place-first-printing-shop-7 = كاتب منشورات
