places-classic = الكلاسيكية
places-expanded = الموسّعة
places-children = الأطفال
places-history = عبر التاريخ
places-legends = أساطير وحكايات

places-spy = أنت الجاسوس
