spyfall-title = الجاسوس
spyfall-tagline = الكل يعرف أين أنتم، إلا الجاسوس.
spyfall-packs-link = حزم الأماكن
spyfall-cards-offer = بطاقاتك في لعبة الجاسوس
