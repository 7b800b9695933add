place-atlantis = أطلانتس
place-atlantis-1 = حورية بحر
place-atlantis-2 = ملك البحر
place-atlantis-3 = غواص لؤلؤ
place-atlantis-4 = سائس أفراس البحر
place-atlantis-5 = بنّاء مرجان
place-atlantis-6 = بحار غرقت سفينته
place-atlantis-7 = نافخ صدفة

place-top-of-the-beanstalk = قمة شجرة الفاصولياء
place-top-of-the-beanstalk-1 = عملاق
place-top-of-the-beanstalk-2 = طباخ العملاق
place-top-of-the-beanstalk-3 = إوزة ذهبية
place-top-of-the-beanstalk-4 = قيثارة تغني
place-top-of-the-beanstalk-5 = متسلق
place-top-of-the-beanstalk-6 = كنّاس غيوم
place-top-of-the-beanstalk-7 = بائع فاصولياء

place-dragons-lair = وكر التنين
place-dragons-lair-1 = تنين
place-dragons-lair-2 = فارس
place-dragons-lair-3 = لص
place-dragons-lair-4 = أميرة ضجرة
place-dragons-lair-5 = محاسب الكنز
place-dragons-lair-6 = تنين صغير
place-dragons-lair-7 = تابع فارس

place-dwarf-forge = ورشة حدادة الأقزام
place-dwarf-forge-1 = حداد
place-dwarf-forge-2 = صاقل جواهر
place-dwarf-forge-3 = نافخ كير
place-dwarf-forge-4 = نقّاش طلاسم
place-dwarf-forge-5 = سائق عربة
place-dwarf-forge-6 = ضافر لحى
place-dwarf-forge-7 = زبون من الجن

place-fairy-ring = حلقة الجنيات
place-fairy-ring-1 = ملكة الجنيات
place-fairy-ring-2 = عفريت صغير
place-fairy-ring-3 = عازف كمان
place-fairy-ring-4 = راعٍ تائه
place-fairy-ring-5 = جامع ندى
place-fairy-ring-6 = ضفدع ناطق
place-fairy-ring-7 = جنية الأسنان

place-genies-cave = مغارة علاء الدين
place-genies-cave-1 = مارد
place-genies-cave-2 = ملمّع مصابيح
place-genies-cave-3 = قائد بساط الريح
place-genies-cave-4 = ساحر
place-genies-cave-5 = لص
place-genies-cave-6 = صاحب أمنية
place-genies-cave-7 = قرد

place-gingerbread-house = بيت الحلوى
place-gingerbread-house-1 = ساحرة
place-gingerbread-house-2 = ولد جائع
place-gingerbread-house-3 = أخت ذكية
place-gingerbread-house-4 = مرمم زينة السكر
place-gingerbread-house-5 = قط أسود
place-gingerbread-house-6 = حطاب
place-gingerbread-house-7 = عصفور يأكل الفتات

place-labyrinth = المتاهة
place-labyrinth-1 = مينوتور
place-labyrinth-2 = بطل
place-labyrinth-3 = حاملة الخيط
place-labyrinth-4 = مخترع
place-labyrinth-5 = حامل شعلة
place-labyrinth-6 = سائح تائه
place-labyrinth-7 = كنّاس عظام

place-mount-olympus = جبل الأولمب
place-mount-olympus-1 = إله الرعد
place-mount-olympus-2 = مرسال
place-mount-olympus-3 = ملهِمة
place-mount-olympus-4 = ساقي رحيق
place-mount-olympus-5 = إلهة الحب
place-mount-olympus-6 = حصان مجنح
place-mount-olympus-7 = ضيف من البشر

place-end-of-the-rainbow = نهاية قوس قزح
place-end-of-the-rainbow-1 = قزم الذهب
place-end-of-the-rainbow-2 = باحث عن كنز
place-end-of-the-rainbow-3 = يونيكورن
place-end-of-the-rainbow-4 = إسكافي
place-end-of-the-rainbow-5 = رسام قوس قزح
place-end-of-the-rainbow-6 = قاطف برسيم
place-end-of-the-rainbow-7 = مراقب طقس

place-round-table = المائدة المستديرة
place-round-table-1 = ملك
place-round-table-2 = ملكة
place-round-table-3 = ساحر
place-round-table-4 = أشجع الفرسان
place-round-table-5 = غلام فارس
place-round-table-6 = مهرج بلاط
place-round-table-7 = خائن

place-outlaws-forest = غابة روبن هود
place-outlaws-forest-1 = زعيم عصابة
place-outlaws-forest-2 = راهب
place-outlaws-forest-3 = مأمور
place-outlaws-forest-4 = شاعر جوال
place-outlaws-forest-5 = سيدة متنكرة
place-outlaws-forest-6 = مسافر ثري
place-outlaws-forest-7 = صانع سهام

place-sleeping-castle = قصر الأميرة النائمة
place-sleeping-castle-1 = أميرة نائمة
place-sleeping-castle-2 = أمير
place-sleeping-castle-3 = جنية شريرة
place-sleeping-castle-4 = حارس يشخر
place-sleeping-castle-5 = غازلة
place-sleeping-castle-6 = مقلّم شجيرات
place-sleeping-castle-7 = طباخ نعسان

place-snow-queens-palace = قصر ملكة الثلج
place-snow-queens-palace-1 = ملكة الثلج
place-snow-queens-palace-2 = غزال رنّة
place-snow-queens-palace-3 = نحات جليد
place-snow-queens-palace-4 = سائق زلاجة
place-snow-queens-palace-5 = ولد متجمد
place-snow-queens-palace-6 = صديقة شجاعة
place-snow-queens-palace-7 = رجل ثلج

place-mad-tea-party = حفلة شاي بلاد العجائب
place-mad-tea-party-1 = صانع قبعات
place-mad-tea-party-2 = أرنب بري
place-mad-tea-party-3 = فأر نعسان
place-mad-tea-party-4 = ضيفة حائرة
place-mad-tea-party-5 = قط مبتسم
place-mad-tea-party-6 = أرنب متأخر
place-mad-tea-party-7 = ورقة لعب

place-troll-bridge = جسر الغول
place-troll-bridge-1 = غول
place-troll-bridge-2 = جدي صغير
place-troll-bridge-3 = تيس كبير
place-troll-bridge-4 = جابي رسوم
place-troll-bridge-5 = حلّال ألغاز
place-troll-bridge-6 = صياد سمك
place-troll-bridge-7 = مصلح ألواح

place-trojan-horse = حصان طروادة
place-trojan-horse-1 = نجار
place-trojan-horse-2 = قائد ماكر
place-trojan-horse-3 = جندي محشور
place-trojan-horse-4 = حارس بوابة
place-trojan-horse-5 = عرّافة
place-trojan-horse-6 = ساحب حبال
place-trojan-horse-7 = جندي يعطس

place-underworld = العالم السفلي
place-underworld-1 = مراكبي
place-underworld-2 = كلب بثلاثة رؤوس
place-underworld-3 = قاضٍ
place-underworld-4 = وافد جديد
place-underworld-5 = عازف قيثارة
place-underworld-6 = دافع صخرة
place-underworld-7 = ملك كئيب

place-vampires-crypt = سرداب مصاص الدماء
place-vampires-crypt-1 = كونت
place-vampires-crypt-2 = خفاش
place-vampires-crypt-3 = صياد مصاصي دماء
place-vampires-crypt-4 = صانع توابيت
place-vampires-crypt-5 = خادم مخلص
place-vampires-crypt-6 = بائع ثوم
place-vampires-crypt-7 = سمسار عقارات

place-wizards-tower = برج الساحر
place-wizards-tower-1 = ساحر
place-wizards-tower-2 = تلميذ ساحر
place-wizards-tower-3 = بومة
place-wizards-tower-4 = مكنسة مسحورة
place-wizards-tower-5 = ذائق جرعات سحرية
place-wizards-tower-6 = راصد نجوم
place-wizards-tower-7 = أمير سابق
