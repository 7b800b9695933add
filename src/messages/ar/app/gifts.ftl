gift-to-all = يرى كل من في الغرفة اسمها وحجمها، ويأخذها إن شاء. لا حاجة إلى الإنترنت.
gift-to-host = يرى المضيف اسمها وحجمها، ويأخذها إن شاء. لا حاجة إلى الإنترنت.
gift-reading = نقرأ ما على هذا الجهاز
gift-none = لا حزم ولا قوائم خاصة على هذا الجهاز بعد.
gift-on-offer = معروضة
gift-offer = إهداء
gift-offer-named = إهداء { $name }
gift-take-back = سحب
gift-take-back-named = سحب { $name }

gift-keep = قبول
gift-decline = لا، شكرًا
gift-coming = في الطريق
gift-lost = لم تصل «{ $name }». حاول مجددًا.
gift-damaged = وصلت «{ $name }» تالفة، فلم تُحفظ.
