place-amusement-park = مدينة ملاهٍ
place-amusement-park-1 = مشغل ألعاب
place-amusement-park-2 = ممثل بزي دمية
place-amusement-park-3 = عاشق إثارة
place-amusement-park-4 = بائع غزل البنات
place-amusement-park-5 = طفل تائه
place-amusement-park-6 = مفتش سلامة
place-amusement-park-7 = أب يشعر بالدوار
place-amusement-park-8 = رسام كاريكاتير

place-aquarium = معرض أحياء مائية
place-aquarium-1 = مُطعِم قروش
place-aquarium-2 = غواص أحواض
place-aquarium-3 = عالم أحياء بحرية
place-aquarium-4 = راعي بطاريق
place-aquarium-5 = بائع هدايا
place-aquarium-6 = تلميذ في رحلة
place-aquarium-7 = ممثلة بزي حورية

place-archaeological-dig = موقع تنقيب أثري
place-archaeological-dig-1 = كبير علماء الآثار
place-archaeological-dig-2 = خبير فخار
place-archaeological-dig-3 = مسّاح
place-archaeological-dig-4 = لص مقابر
place-archaeological-dig-5 = دليل محلي
place-archaeological-dig-6 = متطوع لوّحته الشمس
place-archaeological-dig-7 = قارئ هيروغليفية

place-art-museum = متحف فنون
place-art-museum-1 = أمين متحف
place-art-museum-2 = لص لوحات
place-art-museum-3 = مرمم
place-art-museum-4 = حارس ليلي
place-art-museum-5 = طالب رسم
place-art-museum-6 = جامع تحف ثري
place-art-museum-7 = مرشد سياحي
place-art-museum-8 = مزوّر

place-bowling-alley = صالة بولينغ
place-bowling-alley-1 = بطل دوري
place-bowling-alley-2 = موظف أحذية
place-bowling-alley-3 = فني صيانة
place-bowling-alley-4 = طفل في عيد ميلاده
place-bowling-alley-5 = طباخ وجبات خفيفة
place-bowling-alley-6 = خجول في أول لقاء
place-bowling-alley-7 = مسجل نقاط

place-campsite = موقع تخييم
place-campsite-1 = حارس محمية
place-campsite-2 = قائد كشافة
place-campsite-3 = شوّاء مارشميلو
place-campsite-4 = مراقب طيور
place-campsite-5 = رحالة تائه
place-campsite-6 = عازف غيتار
place-campsite-7 = دب جائع

place-coal-mine = منجم فحم
place-coal-mine-1 = عامل منجم
place-coal-mine-2 = رئيس وردية
place-coal-mine-3 = خبير متفجرات
place-coal-mine-4 = عامل مصعد
place-coal-mine-5 = مربي كناري
place-coal-mine-6 = نقابي
place-coal-mine-7 = سائق عربة

place-construction-site = موقع بناء
place-construction-site-1 = سائق رافعة
place-construction-site-2 = مهندس معماري
place-construction-site-3 = بنّاء
place-construction-site-4 = لحّام
place-construction-site-5 = كهربائي
place-construction-site-6 = مدير موقع
place-construction-site-7 = عامل سقالات
place-construction-site-8 = جار منزعج

place-courtroom = محكمة
place-courtroom-1 = قاضٍ
place-courtroom-2 = متهم
place-courtroom-3 = مدعٍ عام
place-courtroom-4 = محامي دفاع
place-courtroom-5 = محلّف
place-courtroom-6 = شاهد رئيسي
place-courtroom-7 = حاجب
place-courtroom-8 = كاتب جلسة

place-farm = مزرعة
place-farm-1 = مزارع
place-farm-2 = راعي غنم
place-farm-3 = سائق جرار
place-farm-4 = نحّال
place-farm-5 = طبيب بيطري
place-farm-6 = قاطف فاكهة
place-farm-7 = فزّاعة
place-farm-8 = صانع جبن

place-fashion-show = عرض أزياء
place-fashion-show-1 = عارضة شهيرة
place-fashion-show-2 = مصمم
place-fashion-show-3 = خبيرة تجميل
place-fashion-show-4 = محرر مجلة
place-fashion-show-5 = خيّاطة
place-fashion-show-6 = نجم في الصف الأول
place-fashion-show-7 = مصور مشاهير

place-fire-station = مركز إطفاء
place-fire-station-1 = رئيس إطفاء
place-fire-station-2 = إطفائي مبتدئ
place-fire-station-3 = متلقي بلاغات
place-fire-station-4 = سائق شاحنة السلّم
place-fire-station-5 = محقق حرائق
place-fire-station-6 = مدرب كلاب إنقاذ
place-fire-station-7 = مصور التقويم السنوي

place-gym = صالة رياضية
place-gym-1 = مدرب شخصي
place-gym-2 = لاعب كمال أجسام
place-gym-3 = مدرب يوغا
place-gym-4 = مشترك جديد
place-gym-5 = عدّاء ماراثون
place-gym-6 = مؤثر لياقة
place-gym-7 = عامل مناشف

place-hair-salon = صالون حلاقة
place-hair-salon-1 = مصفف شعر
place-hair-salon-2 = خبير صبغات
place-hair-salon-3 = حلاق
place-hair-salon-4 = متدرب يغسل الشعر
place-hair-salon-5 = زبون ثرثار
place-hair-salon-6 = خبيرة أظافر
place-hair-salon-7 = صانع شعر مستعار

place-haunted-house = بيت مسكون
place-haunted-house-1 = شبح
place-haunted-house-2 = محضّر أرواح
place-haunted-house-3 = محقق خوارق
place-haunted-house-4 = خادم مريب
place-haunted-house-5 = متشكك
place-haunted-house-6 = سمسار عقارات
place-haunted-house-7 = مراهق في تحدٍّ
place-haunted-house-8 = وريث

place-jungle-expedition = رحلة أدغال
place-jungle-expedition-1 = مستكشف
place-jungle-expedition-2 = عالم نبات
place-jungle-expedition-3 = رسام خرائط
place-jungle-expedition-4 = مجدّف قارب
place-jungle-expedition-5 = مروض أفاعٍ
place-jungle-expedition-6 = مصور حياة برية
place-jungle-expedition-7 = جامع فراشات

place-library = مكتبة عامة
place-library-1 = أمين أرشيف
place-library-2 = قارئ نهم
place-library-3 = روائي مغمور
place-library-4 = راوي قصص أطفال
place-library-5 = عامل رفوف
place-library-6 = مستعير متأخر
place-library-7 = باحث أنساب

place-medieval-castle = قلعة من العصور الوسطى
place-medieval-castle-1 = ملكة
place-medieval-castle-2 = فارس
place-medieval-castle-3 = مهرج بلاط
place-medieval-castle-4 = رامي سهام
place-medieval-castle-5 = حداد
place-medieval-castle-6 = ذائق طعام
place-medieval-castle-7 = شاعر جوال
place-medieval-castle-8 = سجّان

place-observatory = مرصد فلكي
place-observatory-1 = فلكي
place-observatory-2 = فني تلسكوب
place-observatory-3 = صائد مذنبات
place-observatory-4 = مهووس بالأطباق الطائرة
place-observatory-5 = مقدم عروض فلكية
place-observatory-6 = متدرب يعشق السهر
place-observatory-7 = صاقل عدسات

place-oil-rig = منصة نفط
place-oil-rig-1 = حفّار
place-oil-rig-2 = عامل منصة
place-oil-rig-3 = طيار مروحية
place-oil-rig-4 = لحّام أعماق
place-oil-rig-5 = مسؤول سلامة
place-oil-rig-6 = ناشط مناخي
place-oil-rig-7 = مدير تنفيذي

place-parliament = برلمان
place-parliament-1 = رئيس وزراء
place-parliament-2 = رئيس مجلس
place-parliament-3 = زعيم معارضة
place-parliament-4 = نائب نعسان
place-parliament-5 = ممثل جماعة ضغط
place-parliament-6 = كاتب خطابات
place-parliament-7 = مراسل سياسي

place-post-office = مكتب بريد
place-post-office-1 = مدير بريد
place-post-office-2 = ساعي بريد
place-post-office-3 = فارز طرود
place-post-office-4 = جامع طوابع
place-post-office-5 = موظف شباك
place-post-office-6 = هاوي مراسلة
place-post-office-7 = طالب جواز سفر

place-prison = سجن
place-prison-1 = مدير سجن
place-prison-2 = حارس زنزانة
place-prison-3 = محكوم بالمؤبد
place-prison-4 = سجين جديد
place-prison-5 = حافر نفق
place-prison-6 = واعظ
place-prison-7 = ضابط إفراج مشروط
place-prison-8 = زائر

place-race-track = حلبة سباق سيارات
place-race-track-1 = سائق سباق
place-race-track-2 = مبدّل إطارات
place-race-track-3 = مدير فريق
place-race-track-4 = حامل راية
place-race-track-5 = معلّق
place-race-track-6 = راعٍ رسمي
place-race-track-7 = سائق سيارة أمان

place-rock-concert = حفلة روك
place-rock-concert-1 = مغنٍّ رئيسي
place-rock-concert-2 = عازف طبول
place-rock-concert-3 = عازف غيتار باس
place-rock-concert-4 = عامل معدات
place-rock-concert-5 = محمول على الأكتاف
place-rock-concert-6 = حارس باب
place-rock-concert-7 = بائع قمصان
place-rock-concert-8 = معجب متحمس

place-santas-workshop = ورشة بابا نويل
place-santas-workshop-1 = بابا نويل
place-santas-workshop-2 = ماما نويل
place-santas-workshop-3 = قزم يصنع الألعاب
place-santas-workshop-4 = مغلّف هدايا
place-santas-workshop-5 = سائس رنّة
place-santas-workshop-6 = مراجع قوائم
place-santas-workshop-7 = ميكانيكي زلاجات

place-ski-resort = منتجع تزلج
place-ski-resort-1 = مدرب تزلج
place-ski-resort-2 = متزلج على لوح
place-ski-resort-3 = عامل تلفريك
place-ski-resort-4 = منقذ جبلي
place-ski-resort-5 = مبتدئ يترنح
place-ski-resort-6 = صاحب شاليه
place-ski-resort-7 = سائق جرافة ثلج

place-soccer-stadium = ملعب كرة قدم
place-soccer-stadium-1 = حارس مرمى
place-soccer-stadium-2 = مهاجم
place-soccer-stadium-3 = حكم
place-soccer-stadium-4 = مدرب
place-soccer-stadium-5 = مشجع بتذكرة موسمية
place-soccer-stadium-6 = عامل عشب
place-soccer-stadium-7 = جامع كرات
place-soccer-stadium-8 = بائع شطائر

place-wedding = حفل زفاف
place-wedding-1 = عروس
place-wedding-2 = عريس
place-wedding-3 = صديق العريس
place-wedding-4 = وصيفة العروس
place-wedding-5 = مأذون
place-wedding-6 = طفلة تنثر الورد
place-wedding-7 = ضيف بلا دعوة
place-wedding-8 = حماة

place-wild-west-saloon = حانة رعاة البقر
place-wild-west-saloon-1 = مأمور
place-wild-west-saloon-2 = خارج عن القانون
place-wild-west-saloon-3 = ساقٍ
place-wild-west-saloon-4 = عازف بيانو
place-wild-west-saloon-5 = منقّب عن الذهب
place-wild-west-saloon-6 = صائد مكافآت
place-wild-west-saloon-7 = راقصة استعراض
place-wild-west-saloon-8 = حانوتي
