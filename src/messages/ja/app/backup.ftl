backup-title = バックアップ
backup-intro = 設定、パック、リスト、プログラム、記録を1つのファイルにまとめて、別の端末やインストールしたアプリに移せます。復元すると、今のデータに追加されます。TURNサーバーとそのパスワードは入りません。
backup-save = バックアップを保存
backup-share = バックアップを共有
backup-restore = バックアップを復元
backup-working = データを確認中…

backup-not-shared = バックアップは共有されませんでした。
backup-made = { $file }を作りました。
backup-left-out = 読み込めなかった{ $count }件は入っていません。
backup-not-made = バックアップは作れませんでした。

backup-settings-title = バックアップの設定を使いますか？
backup-settings-body = 名前、テーマ、音、ゲームの設定のどれかが、この端末とちがいます。パックと記録は、どちらを選んでも復元されます。
backup-use-settings = 置きかえる
backup-keep-mine = 今のまま
backup-servers-title = バックアップのサーバーを使いますか？
backup-servers-body =
    { $count ->
        [0] ルームはどのサーバーも通らなくなります。
       *[other] ルームは{ $servers }を通るようになります。運営者を信頼できるときだけ使ってください。
    }
backup-use-servers = サーバーを置きかえる

backup-added = 復元しました。{ $added }件を追加しました。
backup-updated = 復元しました。{ $updated }件を更新しました。
backup-added-updated = 復元しました。{ $added }件を追加し、{ $updated }件を更新しました。
backup-none-added = 追加したものはありません。
backup-nothing-new = 新しいものはありません。すべてこの端末にあります。
backup-empty = このバックアップは空です。
backup-kept-own = この端末の設定はそのままです。
backup-not-lasting = Parlourを閉じると消えます。
backup-not-restored = 何も変更していません。

backup-not-loaded = Parlourの一部を読み込めませんでした。ネットにつないで再読み込みし、もう一度お試しください。
backup-fault-unread = データを読み込めませんでした。Parlourを開き直して、もう一度お試しください。
backup-fault-too-much = データがバックアップの上限の{ $megabytes } MBをこえています。大きなパックを書き出して削除してから、もう一度お試しください。
backup-fault-too-large = ファイルがバックアップの上限の{ $megabytes } MBをこえています。
backup-fault-no-space = バックアップの入る空き容量がありません。空きを作って、もう一度お試しください。
backup-fault-not-stored = バックアップを保存できませんでした。Parlourを開き直して、もう一度お試しください。
backup-fault-unopened = ファイルを開けませんでした。この端末に保存して、もう一度お試しください。
backup-fault-empty = このファイルは空です。別のものを選んでください。
backup-fault-foreign = Parlourのバックアップではありません。「parlour-backup」という名前のファイルを探してください。
backup-fault-pack = これはバックアップではなく場所パックです。「場所パック」で取り込んでください。
backup-fault-encoding = Parlourのバックアップではないか、こわれています。文字コードが正しい{ $encoding }ではありません。編集した場合はUTF-8で保存してください。
backup-fault-newer = 新しいParlourのバックアップです。アプリを更新してから復元してください。
backup-fault-broken = バックアップがこわれています。途中で切れているか、編集でJSONがくずれています。
backup-fault-broken-at = バックアップがこわれています。{ $line }行目で切れているか、編集でJSONがくずれています。
backup-fault-bad-file = バックアップがこわれています。「{ $field }」がないか、正しくありません。
backup-fault-bad-entry = バックアップがこわれています。{ $entry }件目の「{ $field }」がないか、正しくありません。
backup-fault-bad-value = バックアップがこわれています。{ $entry }件目（{ $label }）の「{ $field }」がないか、正しくありません。
backup-fault-twice = バックアップがこわれています。{ $entry }件目（{ $label }）が重複しています。
backup-fault-unknown = バックアップの{ $entry }件目は、このParlourが対応していない「{ $kind }」です。ファイルを編集していなければ、アプリを更新してから復元してください。
backup-label-settings = 設定
