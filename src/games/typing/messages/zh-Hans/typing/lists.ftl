typing-list-intro = 用你自己的单词玩任何模式，单人、比赛都可以。只要房主有这个词库就行。
typing-list-none-yet = 还没有。可以新建一个，或从笔记、表格里导入这周要听写的单词。
typing-list-mine = 我的单词
typing-list-size =
    { $kind ->
        [sentences] { $digits } 个句子
       *[words] { $digits } 个单词
    }
typing-list-sample = { $size }：{ $entries }
typing-list-yours = 你的词库
typing-list-reading = 正在读取词库
typing-list-new = 新建词库
typing-list-edit = 编辑词库
typing-list-name = 词库名称
typing-list-see-all = 查看所有词库
typing-list-missing = 本机没有这个词库。想搬过来，请先导出，再在这里导入文件。
typing-list-damaged = 这个词库已损坏，无法读取。
typing-list-some-damaged = 本机有 { $count } 个词库无法读取：已损坏，或是新版 Parlour 保存的。
typing-list-delete-damaged = 删除损坏的词库
typing-list-unsaved = 本机没能保存最新的修改，关闭 Parlour 后就会丢失。想保留，请导出词库。
typing-list-row = 词库

typing-list-of = 词库类型
typing-list-of-words = 单词
typing-list-of-sentences = 句子
typing-list-entries =
    { $kind ->
        [sentences] 句子列表
       *[words] 单词列表
    }
typing-list-hint =
    { $kind ->
        [sentences] 每行一句。
       *[words] 每行一个，或用空格、逗号隔开。
    }
typing-list-saved = 内容会自动保存。
typing-list-to-play =
    { $kind ->
        [sentences] 至少要有一个句子才能玩。
       *[words] 至少要有 { $least } 个单词才能玩。
    }
typing-list-needs =
    { $kind ->
        [sentences] 至少要有一个句子
       *[words] 至少要有 { $least } 个单词
    }

typing-list-drop = 也可以把文件拖到这里：纯文本列表、CSV 或 Excel 工作簿。
typing-list-example = because, friend, don’t, Wednesday, island
typing-list-found =
    { $kind ->
        [sentences] 找到 { $digits } 个句子
       *[words] 找到 { $digits } 个单词
    }
typing-list-more = 另外还有 { $digits } 个。
typing-list-csv = 可用 Excel、Numbers 或 Google 表格打开，每行一个。
typing-list-save = 保存词库
typing-list-unnamed = 导入的词库
typing-list-in-link = 整个词库都在链接里，任何服务器都看不到。
typing-list-not-in-link = 这个词库太大，链接装不下，将以文件发送。
typing-list-kept = “{ $name }”已加入你的词库。
typing-list-gift = 词库 · { $digits } 行
typing-list-offered =
    { $who ->
        [host] 房主分享了词库“{ $name }”，共 { $digits } 行。
       *[player] { $from }分享了词库“{ $name }”，共 { $digits } 行。
    }

typing-list-not-list = 这段 JSON 不是词库：需要一个名为“entries”的文本列表。
typing-list-too-few =
    { $kind ->
        [sentences] 至少要有一个句子才能玩，现在有 { $has } 个。
       *[words] 至少要有 { $least } 个单词才能玩，现在有 { $has } 个。
    }
typing-list-too-many =
    { $kind ->
        [sentences] 每个词库最多 { $digits } 个句子。
       *[words] 每个词库最多 { $digits } 个单词。
    }
typing-list-repeated =
    { $kind ->
        [sentences] 重复的句子只保留一个。
       *[words] 重复的单词只保留一个。
    }
typing-list-no-letter = 不含字母或数字的内容已略过。
typing-list-phrase = 含有多个单词，已逐个拆开。
typing-list-composed = 这种文字不是逐个字母打出来的，错误次数可能不准。
typing-list-heading = 已把“{ $text }”当作标题。
typing-list-only-under = 只读取了“{ $text }”下面的内容。
