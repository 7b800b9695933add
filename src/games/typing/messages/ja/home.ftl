typing-title = タイピング
typing-tagline = 画面いっぱいの単語を、だれよりも早く消そう。
typing-lists-link = 単語リスト
