test-title = この端末をテスト
test-intro = この端末でちゃんと遊べるか、2分で調べます。
test-intro-more = カメラ、モーション、音、読み上げ、キーボードを試します。その間に、端末内の接続、保存、スリープ防止も調べます。最後にレポートをコピーできます。
test-start = テストを始める
test-step = ステップ{ $step }/{ $steps }
test-skipped = スキップしました。
test-problems = { $titles }の対処法は、下をご覧ください。
test-result = 結果
test-tried-good = 試したものはすべて正常です。
test-all-good = すべて正常です。さあ、遊びましょう！
test-skip = スキップ
test-last-checks = 最後のチェック中です。長くて30秒ほどかかります…
test-again = もう一度テスト
test-broke-off = チェックが途中で止まりました。再読み込みして、もう一度お試しください。

test-motion = モーション
test-sound = 音
test-keyboard = キーボード
test-link = 端末内の接続
test-hosting = ホスト機能
test-awake = スリープ防止
test-storage = 保存

test-camera-hint = ペアリングでは、このカメラでコードをスキャンします。しっかり試すには、何かQRコードをかざしてください。
test-camera-allow = 聞かれたらカメラを許可してください。
test-camera-question = 映像は動いていますか？
test-camera-read = QRコードをスキャンできました。
test-camera-good = カメラは映り、画像からコードも読めます。
test-camera-dark = カメラが映りません。カメラを使うほかのアプリを閉じるか、コードをはり付けて使ってください。
test-camera-scrambled = このブラウザでは画像が乱れます。このサイトでフィンガープリント防止をオフにしてください。

test-motion-hint = ジョストは動きを感知します。聞かれたらモーションを許可してください。
test-motion-try = センサーを試す
test-motion-asking = モーションセンサーを探しています…
test-motion-shake = スマホをしっかり持って、よくふってください。
test-motion-nothing = ふっても反応しない
test-motion-good = センサーがゆれを感知しました。
test-motion-weak = センサーは応答しますが、ゆれをほとんど感知しませんでした。
test-motion-slow = センサーがおそく、公平に遊べません。省電力モードをオフにしてください。
test-motion-missing = モーションセンサーが応答しないため、この端末ではジョストは観戦だけです。
test-motion-denied = モーションが許可されていません。iPhoneでは、アプリを完全に終了して開き直し、「許可」をタップしてください。
test-motion-insecure = モーションセンサーには、httpsで始まるアドレスが必要です。

test-switched-off = 「設定」でオフになっています。
test-effects-hint = 音量を上げてください。iPhoneは消音モードのままでかまいません。
test-effects-play = 音を3つ鳴らす
test-effects-question = 音が3つ聞こえましたか？
test-effects-heard = 効果音と音楽が鳴ります。
test-effects-unheard = 音が聞こえませんでした。音量と消音モードを確認してください。合図はすべて画面にも出ます。
test-speech-hint = Parlourは、この端末の声でアナウンスを読み上げます。
test-speech-play = 読み上げる
test-speech-sample = ようこそ、いっしょに遊びましょう。
test-speech-question = 「ようこそ、いっしょに遊びましょう」と聞こえましたか？
test-speech-heard = アナウンスは読み上げられます。
test-speech-unheard = 声が聞こえませんでした。端末の設定で日本語の音声を追加してください。合図はすべて画面にも出ます。

test-keyboard-words = green felt
test-keyboard-type = 半角で「{ $words }」と入力
test-keyboard-hint = いつもどおり入力してください。なぞり入力や予測候補も使えます。
test-keyboard-give-up = うまく入力できない
test-keyboard-good = 打った文字はそのまま届き、かくれずに見えます。
test-keyboard-zooms = キーボードを開くとページが拡大されます。
test-keyboard-covers = 打った文字がキーボードにかくれます。
test-keyboard-failed = 入力できませんでした。別のキーボードをお試しください。

test-link-good = ペアリングでき、ホストがいなくなってもルームを引きつげます。
test-link-no-spare = ペアリングはできますが、ルームは引きつげません。ネットがないときは、別の端末をホストにしてください。
test-link-failed = 端末内でペアリングできませんでした。Wi-Fiにつなぎ、カメラを許可して、VPNをオフにしてください。
test-hosting-good = この端末でルームを動かせます。
test-hosting-failed = このブラウザではゲームを動かせないため、参加のみ可能です。
test-awake-good = ルームにいる間、画面はついたままになります。
test-awake-failed = ゲーム中に画面がロックされるかもしれません。自動ロックと省電力モードをオフにしてください。
test-storage-failed = 空き容量がないか、プライベートタブかもしれません。
test-storage-good =
    { $state ->
        [preparing] 席、パック、記録は保存されます。{ $offline }
       *[other] 席、パック、記録は保存されます。{ $offline }。
    }

test-copy = レポートをコピー
test-copied = レポートをコピーしました。
test-not-copied = このブラウザではコピーできませんでした。レポートを選択してコピーしてください。
test-report-private = レポートに名前やアドレスは入りません
test-report-title = Parlour { $version } 動作テスト
test-report-window = ウィンドウ { $size }
test-report-line = { $title }：{ $verdict }。
test-report-browser =
    { $browser ->
        [unknown]
            { $system ->
                [unknown] その他のOSの不明なブラウザ
               *[other] { $system }の不明なブラウザ
            }
       *[other]
            { $system ->
                [unknown] その他のOSの{ $browser }
               *[other] { $system }の{ $browser }
            }
    }
test-report-place =
    { $place ->
        [installed] { $device }（インストール済み）
        [app] { $device }（別のアプリ内）
       *[tab] { $device }（タブ）
    }
test-report-samsung = Samsung Internet
