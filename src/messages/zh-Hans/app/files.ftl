file-note-at = { $places }：{ $note }
file-place-first =
    { $kind ->
        [row] 第 { $at } 行
        [column] 第 { $at } 列
        [location] 第 { $at } 个地点
        [entry] 第 { $at } 项
       *[line] 第 { $at } 行
    }
file-place-next =
    { $kind ->
        [row] 第 { $at } 行
        [column] 第 { $at } 列
        [location] 第 { $at } 个地点
        [entry] 第 { $at } 项
       *[line] 第 { $at } 行
    }
file-places-more = 另外 { $digits } 处
file-more-warnings = 还有 { $digits } 条提醒未显示。

file-is-xls = 这是旧版 .xls 工作簿，或带密码的 Office 文件。请另存为 .xlsx 或 CSV 再导入。
file-is-zip = 这是 Numbers 表格、.ods 工作簿或其他压缩文件。请另存为 .xlsx 或 CSV。
file-is-pdf = 这是 PDF，请复制里面的文字再粘贴。
file-is-rtf = 这是 RTF 富文本，请复制里面的文字再粘贴。
file-is-picture = 这是图片，不是文本文件。
file-is-markup = 这是网页或 XML 文件，Parlour 读不了。请用 CSV 或纯文本列表。
file-is-yaml = 这是 YAML，Parlour 读不了。请用 CSV 或纯文本列表。
file-is-translations = 这是某个应用的翻译或设置文件，Parlour 读不了。请用 CSV 或纯文本列表。
file-is-program = 这是程序，Parlour 读不了。请用 CSV 或纯文本列表。
file-is-backup = 这是备份，请到“设置”里恢复。
file-is-pack = 这是地点包，请到“地点包”里导入。
file-is-word-list = 这是词库，请到“词库”里导入。
file-newer = 这来自新版 Parlour，请更新应用后重新导入。

file-unopened = 打不开这个文件。如果它是文件夹，请选择里面的文件。
file-too-large = 内容太大，上限是 4 MB。
file-unpacks-large = 解压后超过了 4 MB 的上限。
file-link-damaged = 链接不完整或已损坏。请对方重发，或改发文件。
file-no-reader = Parlour 有一部分没能加载，请联网刷新后重试。
file-one-at-a-time = 一次只能拖入一个文件。

file-json-mistake = 这段 JSON 不完整或有错，比如漏了英文逗号、括号或引号。
file-json-deep = 这段 JSON 嵌套太深。
file-json-repeats = JSON 里有重复的键，只读取了最后一个值。

file-workbook-damaged = 工作簿已损坏或不完整，请重新保存。
file-far-cells = 工作簿里有些单元格离其他内容太远，请删除后重新保存。
file-cover-sheet = 第一张工作表几乎是空的，请把“{ $name }”移到最前面。
file-sheet-left = 已略过工作表“{ $name }”。
file-date-cell = 有单元格是日期，请检查。

file-name-missing = 请起个名称。
file-name-long = 名称超过了 { $count } 个字符。
file-text-long = “{ $text }”超过了 { $count } 个字符。

file-is-utf32 = 这个文件是 UTF-32 编码。请另存为“CSV UTF-8”或 UTF-8 文本。
file-damaged = 文件已损坏或不完整，不是有效的 { $encoding } 文本。请另存为“CSV UTF-8”或 UTF-8 文本。
file-not-text = 这不是文本文件，或者编码不是 { $encoding }。
file-other-encoding = 这个文件的文本编码不是 { $encoding }。
file-choose-encoding = 请选一种能让下方文字正常显示的编码。
file-wrong-encoding = 用这种编码读不了文件，请换一种。
file-encoding-label = 文本编码
file-encoding =
    { $encoding ->
        [windows-1256] 阿拉伯文 (Windows-1256)
        [windows-1257] 波罗的海文 (Windows-1257)
        [iso-8859-2] 中欧 (ISO 8859-2)
        [windows-1250] 中欧 (Windows-1250)
        [gb18030] 简体中文 (GB 18030)
        [big5] 繁体中文 (Big5)
        [ibm866] 西里尔文 (DOS 866)
        [koi8-r] 西里尔文 (KOI8-R)
        [x-mac-cyrillic] 西里尔文 (Mac)
        [windows-1251] 西里尔文 (Windows-1251)
        [windows-1253] 希腊文 (Windows-1253)
        [windows-1255] 希伯来文 (Windows-1255)
        [euc-jp] 日文 (EUC-JP)
        [shift_jis] 日文 (Shift JIS)
        [euc-kr] 韩文 (EUC-KR)
        [windows-874] 泰文 (Windows-874)
        [windows-1254] 土耳其文 (Windows-1254)
        [utf-16be] Unicode (UTF-16 BE)
        [utf-16le] Unicode (UTF-16 LE)
        [windows-1258] 越南文 (Windows-1258)
        [iso-8859-15] 西欧 (ISO 8859-15)
        [macintosh] 西欧 (Mac)
       *[windows-1252] 西欧 (Windows-1252)
    }
