file-note-at = { $places }：{ $note }
file-place-first =
    { $kind ->
        [row] { $at }行目
        [column] 列{ $at }
        [location] { $at }番目の場所
        [entry] { $at }件目
       *[line] { $at }行目
    }
file-place-next =
    { $kind ->
        [row] { $at }行目
        [column] 列{ $at }
        [location] { $at }番目の場所
        [entry] { $at }件目
       *[line] { $at }行目
    }
file-places-more = ほか{ $digits }件
file-more-warnings = 表示していない注意が{ $digits }件あります。

file-is-xls = 古い.xlsブックか、パスワードつきのOfficeファイルです。.xlsxかCSVで保存して取り込んでください。
file-is-zip = Numbersや.odsのブックなど、圧縮されたファイルです。.xlsxかCSVで保存してください。
file-is-pdf = これはPDFです。文字をコピーして、はり付けてください。
file-is-rtf = これはリッチテキストです。文字をコピーして、はり付けてください。
file-is-picture = これは画像で、テキストファイルではありません。
file-is-markup = WebページやXMLは読み込めません。CSVかテキストのリストを使ってください。
file-is-yaml = YAMLは読み込めません。CSVかテキストのリストを使ってください。
file-is-translations = アプリの翻訳や設定のファイルは読み込めません。CSVかテキストのリストを使ってください。
file-is-program = プログラムのファイルは読み込めません。CSVかテキストのリストを使ってください。
file-is-backup = これはバックアップです。「設定」で復元してください。
file-is-pack = これは場所パックです。「場所パック」で取り込んでください。
file-is-word-list = これは単語リストです。「単語リスト」で取り込んでください。
file-newer = 新しいParlourで作られたものです。アプリを更新して、取り込み直してください。

file-unopened = ファイルを開けませんでした。フォルダの場合は、中のファイルを選んでください。
file-too-large = 大きすぎます。上限は4 MBです。
file-unpacks-large = 展開すると上限の4 MBをこえます。
file-link-damaged = リンクが途中で切れているか、こわれています。送り直してもらうか、ファイルでもらってください。
file-no-reader = Parlourの一部を読み込めませんでした。ネットにつないで再読み込みし、もう一度お試しください。
file-one-at-a-time = ファイルは1つずつドロップしてください。

file-json-mistake = JSONが途中で切れているか、カンマ、かっこ、半角の引用符のぬけなどのまちがいがあります。
file-json-deep = JSONの階層が深すぎます。
file-json-repeats = JSONに同じキーがあります。最後の値だけ読み込みました。

file-workbook-damaged = ブックがこわれているか、途中で切れています。保存し直してください。
file-far-cells = ブックに、ほかから遠くはなれたセルがあります。削除して保存し直してください。
file-cover-sheet = 最初のシートがほぼ空です。「{ $name }」を先頭に移してください。
file-sheet-left = シート「{ $name }」は除きました。
file-date-cell = 日付の入ったセルがあります。確認してください。

file-name-missing = 名前が必要です。
file-name-long = 名前が{ $count }文字をこえています。
file-text-long = 「{ $text }」が{ $count }文字をこえています。

file-is-utf32 = このファイルはUTF-32です。「CSV UTF-8」かUTF-8のテキストで保存し直してください。
file-damaged = ファイルがこわれているか途中で切れていて、{ $encoding }として読めません。「CSV UTF-8」かUTF-8のテキストで保存し直してください。
file-not-text = テキストファイルではないか、文字コードが{ $encoding }ではありません。
file-other-encoding = このファイルの文字コードは{ $encoding }ではありません。
file-choose-encoding = 下の文字が正しく見えるものを選んでください。
file-wrong-encoding = この文字コードでは読めません。別のものをお試しください。
file-encoding-label = 文字コード
file-encoding =
    { $encoding ->
        [windows-1256] アラビア語 (Windows-1256)
        [windows-1257] バルト諸語 (Windows-1257)
        [iso-8859-2] 中央ヨーロッパ (ISO 8859-2)
        [windows-1250] 中央ヨーロッパ (Windows-1250)
        [gb18030] 簡体字中国語 (GB 18030)
        [big5] 繁体字中国語 (Big5)
        [ibm866] キリル文字 (DOS 866)
        [koi8-r] キリル文字 (KOI8-R)
        [x-mac-cyrillic] キリル文字 (Mac)
        [windows-1251] キリル文字 (Windows-1251)
        [windows-1253] ギリシャ語 (Windows-1253)
        [windows-1255] ヘブライ語 (Windows-1255)
        [euc-jp] 日本語 (EUC-JP)
        [shift_jis] 日本語 (Shift JIS)
        [euc-kr] 韓国語 (EUC-KR)
        [windows-874] タイ語 (Windows-874)
        [windows-1254] トルコ語 (Windows-1254)
        [utf-16be] Unicode (UTF-16 BE)
        [utf-16le] Unicode (UTF-16 LE)
        [windows-1258] ベトナム語 (Windows-1258)
        [iso-8859-15] 西ヨーロッパ (ISO 8859-15)
        [macintosh] 西ヨーロッパ (Mac)
       *[windows-1252] 西ヨーロッパ (Windows-1252)
    }
