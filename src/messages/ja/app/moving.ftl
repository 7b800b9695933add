moving-move = ルームを移す
moving-title = ルームの移動先
moving-about = 席も得点もそのままで、ゲームは続きから遊べます。移したら、この端末は残ってもぬけてもOKです。
moving-nobody = 今はルームを引きつげる端末がありません。接続中で、最新版で、Firefox以外の端末が必要です。
moving-battery = ルームを動かしているこの端末の電池が、もうすぐ切れます。
moving-waiting = { $name }がルームを引き受けるのを待っています…
moving-keep = 移すのをやめる
moving-stayed = ルームは{ $name }に移らず、この端末に残っています。
moving-moved =
    { $where ->
        [here] ルームはこの端末に移りました。
       *[elsewhere] ルームは{ $name }の端末に移りました。
    }

moving-ask-title = ルームを引きつぎますか？
moving-ask-body = ホストから引きつぎのお願いです。山札を持つディーラーのように、この端末が全員のひみつを預かります。画面に見えるものは今と変わりません。
moving-ask-awake = 画面をつけて、Parlourを開いたままにしてください。
moving-accept = 引き受ける
moving-fetching = ルームを受け取り中…

moving-offer = ホストがいなくなりましたか？ 席と得点はここに残っています。途中のラウンドは配り直しになります。
moving-carry-on = このスマホで続ける
moving-others-can = ホストがいなくなりましたか？ { $names }のスマホで続けられます。あなたも自動で移ります。
moving-alone = ホストがいなくなっても、ほかのゲストとつながれば、この端末でルームを続けられます。
moving-scan = ゲストをスキャン
moving-carried-on =
    { $where ->
        [here] ホストとの接続が切れたため、この端末でルームを続けます。得点はそのままです。途中のラウンドは無効になり、「スタート」で配り直します。
       *[elsewhere] ホストとの接続が切れたため、{ $name }の端末でルームを続けます。得点はそのままです。途中のラウンドは無効になり、「スタート」で配り直します。
    }

moving-two-rooms = このルームは別の端末でも動いていて、プレイヤーの多くはそちらにいます。
moving-join-that = そちらに合流
moving-join-title = もう一方のルームに合流しますか？
moving-join-body = ここにいる全員が移ります。分かれてからここで遊んだぶんは無効になります。
moving-join-them = 合流する
moving-rejoined =
    { $where ->
        [here] 分かれていたルームが、この端末で1つに戻りました。別々に遊んだぶんは無効です。
       *[elsewhere] 分かれていたルームが、{ $name }の端末で1つに戻りました。別々に遊んだぶんは無効です。
    }
moving-got-it = OK
