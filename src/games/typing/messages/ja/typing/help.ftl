typing-key-space = スペース
typing-key-enter = Enter
typing-key-esc = Esc

typing-lesson-goal = 単語を消そう
typing-lesson-goal-text = 画面いっぱいに単語が出て、全員いっせいにスタートします。
typing-lesson-keys = 打ったらスペース
typing-lesson-keys-text = 単語を打ってスペースを押すと、消えます。文字が赤くなったら、その文字を消して続けましょう。
typing-lesson-end = 最速をめざそう
typing-lesson-end-text = 最初に打ち終えるか、時間内にいちばん多く消せば勝ちです。

typing-how-start = どの単語から打ってもOKです。同じ文字で始まる単語が光ります。
typing-how-clear = { $space }か{ $enter }を押すと、打った単語が消えます。
typing-how-wrong = まちがえた文字は赤くなります。消してから続けましょう。
typing-detail-countdown = 単語は次々に出てきます。
typing-detail-speed-run = 最後のキーでタイマーが止まります。
typing-detail-rhythm = 10語ごとにバーが短くなり、1語でもおくれたら終わりです。
typing-detail-classic = 1分あたりの語数が記録になります。
typing-detail-sentence = 全部の文字が合えば完了です。
typing-how-memory = クラシックで使える設定です。{ $goal }答え合わせは最後で、正解がいちばん多い人の勝ちです。
typing-how-own = 自分の単語で
typing-how-own-text = どのモードでも単語リストを使えます。単語の大文字と小文字は区別しませんが、アポストロフィと数字は入力します。
typing-how-race = レース
typing-how-race-text = 全員が同じ単語でいっせいにスタートします。カウントダウンとリズムマスターは語数、同じなら文字数の多い人の勝ちです。ほかのモードは最初に打ち終えた人の勝ちで、残りの人はあと1分続けられます。
typing-how-alone = ひとりで遊ぶ
typing-how-alone-text = { $esc }で一時停止、{ $enter }でもう一度遊べます。自己ベストは、ひとりでもレースでも「記録」に残ります。
typing-how-accents = 言語とアクセント記号
typing-how-accents-text = アクセント記号つきの文字は、打ち方によらず1文字と数えます。打てないときは「アクセントを無視」をオンにしましょう。記録は言語ごとに残ります。
