button-back = 戻る
button-delete = 削除
button-done = 完了
button-next = 次へ
button-no = いいえ
button-not-now = あとで
button-remove = 外す
button-save = 保存
button-undo = 元に戻す
button-yes = はい

number-decrease = { $label }を減らす
number-increase = { $label }を増やす
number-range = { $min }〜{ $max }で選べるため、{ $value }にしました。
number-range-steps = { $min }〜{ $max }の{ $step }きざみで選べるため、{ $value }にしました。

presence-dropped = 接続切れ
presence-gone = 退出
someone = だれか
names-others = ほか{ $count }人
waiting-for =
    { $who ->
        [you] あなたを待っています
       *[others] { $names }を待っています
    }

ordinal = { $place }位
moment-ago = ついさっき

link-copied = リンクをコピーしました。メッセージにはり付けてください。
link-not-copied = このブラウザではリンクをコピーできませんでした。

whisper-warning = スマホを耳に当ててください。
