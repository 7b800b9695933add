spyfall-last-setup = スパイフォールの設定
spyfall-round-length = ラウンドの時間
spyfall-min = { $count }分
spyfall-other-length = その他
spyfall-minutes = 時間（分）
spyfall-questions = 質問
spyfall-questions-spoken = 口頭
spyfall-questions-typed = チャット
spyfall-may-add-time = ホストが延長できる
spyfall-no-added-time = 延長なし
spyfall-keep-score = 得点をつける
spyfall-no-score = 得点なし
spyfall-short-list = 場所をしぼる
spyfall-short-list-hint = 試合で使う場所を抽選で減らします。少人数でもスパイに勝ち目が出ます。
spyfall-short-list-size = 使う場所の数
spyfall-short-list-of = { $count }か所を抽選
spyfall-roles-repeat = { $count }人をこえると、役割が重なることがあります。

spyfall-spies-label = スパイ
spyfall-spies-option =
    { $count ->
        [1] 1人
        [2] 2人
       *[other] 3人
    }
spyfall-spies-from = { $two }人以上で2人、{ $three }人以上で3人にできます。
spyfall-spies-suggested =
    { $spies ->
        [1] { $count }人なら、スパイは1人がおすすめです。
        [2] { $count }人なら、スパイは2人がおすすめです。
       *[other] { $count }人なら、スパイは3人がおすすめです。
    }
spyfall-spies-need =
    { $spies ->
        [2] スパイを2人にするには、プレイヤーが{ $count }人必要です。
       *[other] スパイを3人にするには、プレイヤーが{ $count }人必要です。
    }
spyfall-spies-until =
    { $spies ->
        [1] それまでは、スパイは1人です。
       *[other] それまでは、スパイは2人です。
    }

spyfall-circles = グループ
spyfall-circles-off = 分けない
spyfall-circles-fresh = 毎ラウンド分け直す
spyfall-circles-kept = ずっと同じグループ
spyfall-circles-from = { $count }人以上なら、グループに分かれて遊べます。
spyfall-circles-hint = { $count }グループに分かれると出番が増えます。スパイもグループごとです。

spyfall-house-rules = 特別ルール
spyfall-rule-wrongAccusationLoses = まちがえたら負け
spyfall-hint-wrongAccusationLoses = ちがう人を告発すると、その場でスパイの勝ちです。
spyfall-rule-earlyGuess = 早当て
spyfall-hint-earlyGuess = スパイは質問を止めて、場所を答えられます。
spyfall-rule-lastChance = ラストチャンス
spyfall-hint-lastChance = つかまったスパイも、場所を当てれば勝ちです。
spyfall-rule-inTheDark = 自覚なきスパイ
spyfall-hint-inTheDark = スパイのカードには別の場所が書かれ、本人も場所当てまで自分がスパイだと知りません。
spyfall-rule-allSpies = 全員スパイ
spyfall-hint-allSpies = 20ラウンドに1回ほど全員がスパイになり、だれにも点が入りません。
spyfall-rule-showOfHands = 指さし投票
spyfall-hint-showOfHands = 「せーの」で全員が指をさし、過半数を集めた人をホストがタップします。ボーナス点はありません。
spyfall-hands-quicker = 1台で遊ぶなら、こちらが手軽です。全員で指をさし、過半数を集めた人をホストがタップします。
spyfall-switches-off = 「{ $rule }」はオフになります。
spyfall-warning-inTheDark = このカードはにせものかも。スパイ本人にも知らされません。
spyfall-warning-allSpies = たまに、全員がスパイになります。

spyfall-length = { $count }分
spyfall-length-extendable = { $count }分（延長あり）
spyfall-places-from = { $packs }から{ $count }か所
spyfall-name-and-size = { $name }（{ $count }）
spyfall-spies-summary =
    { $spies ->
        [1] 1人
        [2] 2人（{ $count }人以上のとき）
       *[other] 3人（{ $count }人以上のとき）
    }
spyfall-circles-summary =
    { $circles ->
        [kept] { $count }つ（固定）
       *[fresh] { $count }つ（毎ラウンド分け直す）
    }
spyfall-score = 得点
spyfall-score-kept = つける
spyfall-score-not-kept = つけない
spyfall-no-rules = なし

spyfall-chooser-elsewhere = { $count }か所（別の端末から）
spyfall-chooser-edit = { $name }を編集
spyfall-chooser-import = 取り込む
spyfall-choose = 場所を選ぶ
spyfall-choose-count = 場所を選ぶ（{ $count }/{ $total }）
spyfall-choose-elsewhere = パックのある端末でだけ選べます
spyfall-choose-empty = 場所のあるパックを選んでください
spyfall-ticked = { $total }か所中{ $count }か所を選択
spyfall-tick-all = すべて選択
spyfall-untick-all = すべて解除
spyfall-label-no-roles = 役割なし
spyfall-mix-damaged = 選んだパックがこわれていて、遊べません。
spyfall-mix-gone = 選んだパックは、もうこの端末にありません。
spyfall-mix-too-few = 場所が{ $count }か所以上必要なため、今は「{ $pack }」をかわりに使います。
spyfall-mix-too-many = 合計{ $count }か所ありますが、使えるのは{ $max }か所までです。ほかを外さないかぎり、最後の{ $extra }か所は使われません。
spyfall-mix-crowded = 「{ $place }」のように複数のパックにある場所では、最初の{ $count }個の役割だけが配られます。
