typing-title = الكتابة
typing-tagline = الكلمات تملأ الشاشة. أزِلها قبل غيرك.
typing-lists-link = قوائم الكلمات
