spyfall-call-vote = 投票を提案
spyfall-call-again = あと{ $count }秒でまた提案できます
spyfall-called = { $name }が投票を提案しました
spyfall-voted-count = { $players }人中{ $count }人が投票済み
spyfall-vote-detail = { $detail }。過半数は{ $count }票です。
spyfall-who-guess = スパイはだれ？
spyfall-abstain = パス
spyfall-cast = 投票する
spyfall-pick-player = 1人選んでください
spyfall-you-voted = { $name }に投票しました
spyfall-you-abstained = パスしました
spyfall-point = 「せーの」でスパイを指さそう
spyfall-who-majority = 過半数を集めたのは？
spyfall-nobody = いない
spyfall-waiting-hands =
    { $who ->
        [host] ホストが数えるのを待っています
       *[player] { $name }が数えるのを待っています
    }
spyfall-votes = 投票結果
spyfall-no-votes = だれにも票が入りませんでした。
spyfall-rest-none = ほかの人は0票です。
spyfall-majority = 過半数は{ $players }人中{ $count }票です。
spyfall-no-majority = 過半数に届かず
spyfall-back-to-questions = 質問に戻ります
spyfall-hide-count = 結果を閉じる
spyfall-accused = { $name }が告発されました

spyfall-hunch = スパイを予想
spyfall-hunch-hint = 結果が出るまでだれにも見えず、得点にもなりません。最初の投票が終わるまで変更できます。

spyfall-early = 早当て
spyfall-early-title = 質問を終えて、場所を当てますか？
spyfall-early-body = できるのはスパイだけです。ほかの人が押しても、何も起きません。
spyfall-early-action = 場所当てへ
spyfall-guessing =
    { $spies ->
        [1] スパイが場所を考えています
       *[other] スパイたちが場所を考えています
    }
spyfall-why-time-up = 時間切れです
spyfall-why-wrong-accusation = { $name }はスパイではありません
spyfall-why-early-guess = スパイが質問を打ち切りました
spyfall-why-last-chance = つかまった{ $name }のラストチャンスです
spyfall-pick-place = 場所を選んでください
spyfall-pick-place-spy = あなたがスパイ！ 場所を選ぼう
spyfall-waiting-spies = ほかのスパイを待っています
spyfall-confirm = 決定：{ $place }

spyfall-spies-win = スパイの勝ち
spyfall-others-win = 市民の勝ち
spyfall-nobody-wins = 勝者なし
spyfall-ended-caught =
    { $spies ->
        [1] 投票でスパイをつかまえました。
       *[other] 投票でスパイのひとりをつかまえました。
    }
spyfall-ended-wrong-guess =
    { $who ->
        [caught] つかまったスパイは場所を外しました。
        [spies] スパイたちは場所を外しました。
       *[spy] スパイは場所を外しました。
    }
spyfall-ended-no-guess =
    { $who ->
        [caught] つかまったスパイは場所を答えませんでした。
        [spies] スパイたちは場所を答えませんでした。
       *[spy] スパイは場所を答えませんでした。
    }
spyfall-ended-right-guess = スパイが場所を当てました。
spyfall-ended-wrong-accusation = 票が集まった{ $name }は、スパイではありませんでした。
spyfall-ended-all-spies = なんと、全員がスパイでした。
spyfall-ended-spy-left = スパイがルームを出ました。
spyfall-ended-too-few = プレイヤーが3人未満になりました。
spyfall-ended-ended-by-host = ラウンドは途中で終了しました。
spyfall-not-scored = このラウンドは得点なしです。
spyfall-circle-result = グループ{ $number }：{ $headline }
spyfall-the-spy = スパイ
spyfall-the-place = 場所
spyfall-everyone = 全員！
spyfall-nowhere = ありませんでした
spyfall-decoy = スパイのカードは「{ $place }」でした。
spyfall-guessed = { $name }の答えは「{ $place }」
spyfall-guessed-sentence = { $name }の答えは「{ $place }」でした。
spyfall-voted-for = { $name }に投票：
spyfall-abstained = パス：
spyfall-voters = { $names }。
spyfall-watchers = 観戦者：
spyfall-hunch-right = { $names }は{ $name }と予想して的中。
spyfall-hunch-wrong = { $names }は{ $name }と予想してはずれ。
spyfall-waiting-circles = ほかのグループが終わるのを待っています

spyfall-roles-scores = 役割と得点
spyfall-played-roles = 役割
spyfall-was-spy = スパイ
spyfall-was-not-spy = 市民
spyfall-sat-out = お休み
spyfall-still-playing = プレイ中
spyfall-bonus = スパイに投票：+1
spyfall-another-round = もう1ラウンド
spyfall-next-round = 次へ（全{ $count }ラウンド）
spyfall-round-needs = ラウンドには{ $count }人必要です
spyfall-change-game = ゲームを変える

spyfall-award-spy = 名スパイ賞
spyfall-award-spy-figure = スパイで{ $count }ラウンド中{ $won }勝
spyfall-award-accuser = 名探偵賞
spyfall-award-accuser-figure = { $count }ラウンドでスパイを{ $won }回見破った
spyfall-rounds-label = ラウンド数
spyfall-rounds = { $count }ラウンド

spyfall-refusal-not-in-round = このラウンドには入っていません。次から参加します。
spyfall-refusal-paused = 一時停止中です。再開してからお試しください。
spyfall-refusal-not-your-turn = あなたの番ではありません。
spyfall-refusal-not-another-player = ラウンドに残っている、ほかの人を選んでください。
spyfall-refusal-line-blank = 先に何か入力してください。
spyfall-refusal-line-too-long = 長すぎます。{ $characters }文字までにしてください。
spyfall-refusal-line-too-heavy = 絵文字やアクセント記号が多すぎて送れません。減らしてください。
spyfall-refusal-call-too-soon = 前に提案した投票で決まらなかったため、次は1分後に提案できます。
spyfall-refusal-already-voted = もう投票しています。
spyfall-refusal-not-the-spy = 場所を当てるのは、あなたではありません。
spyfall-refusal-no-such-location = その場所は使われていません。リストから選んでください。
spyfall-refusal-too-few-locations = 「自覚なきスパイ」には{ $locations }か所以上必要です。場所を増やすか、オフにしてください。
spyfall-refusal-rule-off = このゲームではオフになっています。
spyfall-refusal-clock-full = 残り時間は最大1時間です。
spyfall-refusal-not-watching = このラウンドの観戦者だけができる操作です。
spyfall-refusal-all-linked = 全員のスマホがつながっているので、コードはいりません。
spyfall-refusal-code-too-long = 自作のパックはまるごと入れる必要があるため、QRコードに収まりません。場所を減らすか、いちばん長い役割を短くするか、標準のパックを選んでください。
