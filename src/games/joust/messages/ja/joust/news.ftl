joust-kings = 王様は{ $names }
joust-kings-lost = { $teams }の王様がたおれました
joust-king-you = あなたが王様です
joust-king-fallen = 味方の王様がたおれました
joust-king-you-fell = チームもいっしょに脱落です

joust-take-base = 基地を取ろう！
joust-holds-base = { $team }が基地を確保
joust-holds-bases = { $team }が基地を{ $count }つ確保
joust-points = 得点
joust-bases = 基地
joust-points-of = { $points }/{ $goal }
joust-base = 基地{ $number }：
joust-base-here = 基地{ $number }（ここ）：
joust-base-cut-off = 接続切れ
joust-base-free = 空き
joust-patches = 自分のチームの色をタップして基地を取ろう
joust-patch-held = 確保中
joust-patch-take = タップで取る

joust-wolves-hidden = オオカミはだれ？ 遠ぼえを待とう
joust-wolves-shown = オオカミは{ $names }
joust-traitors-hidden = どのチームにも裏切り者がいます
joust-humans-left =
    { $count ->
        [0] 人間はいなくなりました
       *[other] 人間は残り{ $count }人
    }
joust-zombie-you = ゾンビだ！ 人間を追え
joust-cross-to = { $team }へ移ろう
joust-fight-for = { $team }で戦おう

joust-duel = 全{ $total }戦の第{ $number }戦：{ $name }対{ $rival }
joust-duel-last = 対戦はこれで終わりです
joust-fight = { $name }と対戦
joust-wins = { $count }勝
joust-queue-you = 次はあなたです
joust-queue-place = 順番は{ $place }番目
joust-queue = 勝ち数（並び順）
joust-queue-next = 次
joust-wins-label = 勝ち数：

joust-final = 決勝
joust-semi-finals = 準決勝
joust-quarter-finals = 準々決勝
joust-stage = { $number }回戦
joust-bye-you = 不戦勝で勝ち上がりです
joust-through = 勝ち上がりです
joust-bye = 不戦勝
joust-bout-lost = 負け
