people-title = メンバー
people-none = まだだれも席にいません。
people-players = プレイヤー
people-spectators = 観戦者
people-removed = 外した人
people-options = { $name }のオプション
people-rename = { $name }の名前を変更
people-new-name = 新しい名前
people-remove = { $name }を外す
people-remove-title = { $name }を外しますか？
people-remove-body = 席はなくなります。得点は総合順位に残ります。
people-remove-body-device = 席はなくなり、再参加を許可するまで入れません。得点は総合順位に残ります。
people-let-back = 再参加を許可
people-let-back-name = { $name }の再参加を許可
people-can-rejoin = { $name }はまた参加できます。
people-table = テーブル

people-note-dropped = 接続切れ
people-note-outdated = 更新が必要
people-note-sitting-out = お休み中
people-note-you = あなた
people-note-host = ホスト
people-note-remote = リモコン係
people-note-easier = やさしめ
people-note-carried = { $name }のスマホで参加
people-note-no-phone = スマホなし
people-note-bot = ボット
people-note-watching = 観戦だけ
people-note-waiting = 席待ち

people-give-remote = { $name }にリモコンをわたす
people-take-remote = { $name }のリモコンを回収
people-remote-hint = リモコンをわたすと、その人が自分のスマホでゲーム会を進行できます。

people-add-title = スマホのない人がいますか？
people-add-here = この端末を回して、{ $games }で遊べます。
people-add-elsewhere = ほかの人のスマホを回して、{ $games }で遊べます。
people-add-name = その人の名前
people-add = プレイヤーを追加
people-add-asked = ホストが許可すると、{ $name }が席につきます。
people-bring-here = { $name }をこの端末に移す
people-bring-elsewhere = { $name }を別の端末に移す

people-sits-out = { $name }はお休み
people-large = { $name }は大きな文字
people-large-hint = この人が端末を持つ間、文字を大きくします。
people-language = { $name }の言語
people-language-same = 端末の言語
people-plays-on = { $name }が使う端末
people-phone = { $name }のスマホ
people-easier = { $name }はやさしめ
people-easier-hint = ジョストでは動ける上限が上がり、タイピングでは単語が短くなります。全員に表示されます。

people-lock = ルームをロック
people-lock-hint = 新しい人は入れません。席のある人は戻れます。
people-ask-first = 参加を許可制にする
people-ask-first-hint = 許可するまで、新しい名前はほかの人に見えません。
people-turned-away =
    { $who ->
        [unnamed] ロック中のため、入れなかった人がいます。「メンバー」で解除できます。
       *[named] ロック中のため、{ $name }が入れませんでした。「メンバー」で解除できます。
    }
people-wants-in = { $name }が参加を希望しています。
people-wants-name = { $was }が「{ $name }」への名前変更を希望しています。
people-more-requests = ほかに{ $count }件あります。
people-allow = 許可
people-let-in = 参加を許可
people-refuse = 断る
people-name-waits =
    { $who ->
        [host] ホストのスマホに、許可待ちの名前があります。
       *[player] { $name }のスマホに、許可待ちの名前があります。
    }

people-hand-seat = この席をわたす
people-hand-hint = { $seat }に、別の端末から好きな名前で入ってもらってください。その名前がここに出ます。
people-hand-to = { $name }へ
people-hand-title = { $seat }の席を{ $name }にわたしますか？
people-hand-body = その端末が、両方の得点を合わせて{ $seat }として続けます。前の端末は戻れません。
people-hand-secrets = どちらにもひみつが配られているため、このラウンドは配り直します。
people-hand = わたす
people-hand-and-deal = わたして配り直す
people-are-you = あなたは{ $seat }ですか？
people-that-dropped = その人のスマホは接続が切れています。
people-are-you-one = この中にあなたはいますか？
people-those-dropped = スマホの接続が切れている人たちです。
people-i-am = はい、{ $seat }です
people-i-am-new = いいえ、初参加です
people-not-me = 私ではありません
people-waiting-seat =
    { $who ->
        [host] ホストが{ $seat }の席をわたすのを待っています…
       *[player] { $name }が{ $seat }の席をわたすのを待っています…
    }
people-claims = { $name }が、自分は{ $seat }だと言っています。
people-claim-secrets = どちらにもひみつが配られているため、このラウンドは配り直しになります。
people-give-seat = 席をわたす
people-give-and-deal = 席をわたして配り直す
