spyfall-pack-intro = 用你自己的地点玩《间谍危机》。只要房主有这个地点包就行。
spyfall-pack-none-yet = 还没有。可以新建一个、复制内置的，或者导入表格、笔记和其他间谍危机应用的文件。
spyfall-pack-mine = 我的地点包
spyfall-pack-size = { $count } 个地点
spyfall-pack-built-in = 内置，共 { $count } 个地点。复制一份就能修改。
spyfall-pack-yours = 你的地点包
spyfall-pack-reading = 正在读取地点包
spyfall-pack-new = 新建地点包
spyfall-pack-edit = 编辑地点包
spyfall-pack-name = 地点包名称
spyfall-pack-see-all = 查看所有地点包
spyfall-pack-missing = 本机没有这个地点包。想搬过来，请先导出，再在这里导入文件。
spyfall-pack-damaged = 这个地点包已损坏，无法读取。
spyfall-pack-some-damaged = 本机有 { $count } 个地点包无法读取：已损坏，或是新版 Parlour 保存的。
spyfall-pack-delete-damaged = 删除损坏的地点包
spyfall-pack-unsaved = 本机没能保存最新的修改，关闭 Parlour 后就会丢失。想保留，请导出地点包。
spyfall-pack-row = 地点包

spyfall-pack-drop = 也可以把文件拖到这里：Excel 工作簿、CSV、JSON 或纯文本列表。
spyfall-pack-example = 灯塔：守塔人，游客
spyfall-pack-found = 找到 { $count } 个地点
spyfall-pack-empty = 里面是空的
spyfall-pack-csv = 可用 Excel、Numbers 或 Google 表格打开，也能原样导回。
spyfall-pack-import = 导入地点包
spyfall-pack-save = 保存地点包
spyfall-pack-unnamed = 导入的地点包
spyfall-pack-in-link = 整个地点包都在链接里，任何服务器都看不到。
spyfall-pack-not-in-link = 这个地点包太大，链接装不下，将以文件发送。
spyfall-pack-kept = “{ $name }”已加入你的地点包。
spyfall-pack-gift = 地点包 · { $count } 个地点
spyfall-pack-offered =
    { $who ->
        [host] 房主分享了地点包“{ $name }”，共 { $count } 个地点。
       *[player] { $from }分享了地点包“{ $name }”，共 { $count } 个地点。
    }

spyfall-edit-ideas = 想想大家都熟悉的地方：办公室、学校、去年夏天的旅游地。可以逐个添加，也可以用文本一次写完。内容会自动保存。
spyfall-edit-find = 查找地点
spyfall-edit-no-match = 没找到这个地点。
spyfall-edit-row = 编辑
spyfall-edit-add = 添加地点
spyfall-edit-most = 每包最多 { $count } 个
spyfall-edit-removed = 已移除，点“撤销”可以找回。
spyfall-edit-as-text = 用文本编辑
spyfall-edit-text = 每行一个地点
spyfall-edit-text-hint = 例如“🌊 灯塔：守塔人，游客”。名称或角色里有冒号、逗号或顿号时，请用英文双引号（"）括起来。

spyfall-edit-new = 新地点
spyfall-edit-location = 编辑地点
spyfall-edit-name = 地点名称
spyfall-edit-icon = 表情
spyfall-edit-roles = 角色
spyfall-edit-roles-hint = 每行一个，最多 { $most } 个。一般七个左右就够。
spyfall-edit-another = 再加一个
spyfall-edit-finish = 请先填完这个
spyfall-edit-full = 地点包已满
spyfall-edit-bad-icon = 图标只能是一个表情。
spyfall-edit-twin = 地点包里已经有“{ $name }”了。
spyfall-edit-crowded = 每个地点最多 { $count } 个角色。

spyfall-read-empty = 里面没有地点。
spyfall-read-huge = 内容实在太长了，每个地点包最多 { $count } 个地点。
spyfall-read-too-many = 每个地点包最多 { $count } 个地点，请拆成两个。
spyfall-read-crowded = “{ $name }”的角色超过了 { $count } 个。
spyfall-read-again = “{ $name }”重复出现，已合并。
spyfall-read-role-again = 重复的角色已合并。
spyfall-read-no-name = 有角色，但地点没有名称。
spyfall-read-blank = 没有写地点，已略过。
spyfall-read-garbled = 有些文字像是之前保存时变成了乱码。
spyfall-read-icon-cut = 图标只能是一个表情，多余的部分已略过。
spyfall-read-icon-left = 图标只能是一个表情，这个图标已略过。
spyfall-read-spy = 名叫“间谍”的角色容易让人误会，已略过。
spyfall-read-mixed = 角色之间用了不止一种分隔符，请检查。
spyfall-read-title = 已把“{ $text }”当作地点包名称。
spyfall-read-left = 已略过“{ $text }”。
spyfall-read-no-roles = “{ $name }”没有角色，已当作地点。

spyfall-read-odd-roles = 这一行带有角色，和多数行不同，请检查。
spyfall-read-every-line = 已把每一行当作一个地点。要加角色，请写成“银行：柜员，保安”。
spyfall-read-same-line = 请把角色和地点写在同一行，例如“银行：柜员，保安”。
spyfall-read-above = 已当作上一个地点的角色。
spyfall-read-under = 已把下面几行当作它的角色。
spyfall-read-heading = 已略过标题“{ $text }”。
spyfall-read-colons = 已把第一个冒号前的内容当作名称。
spyfall-read-dash = 没有冒号，已把横线或制表符后的内容当作角色。
spyfall-read-brackets = 没有冒号，已把括号里的内容当作角色。
spyfall-read-one-name = 没有冒号，已把整行当作一个名称。

spyfall-read-open-quote = 有单元格以引号开头，却缺少后引号。请补上或删掉。
spyfall-read-one-line = 内容只有一行且没有冒号，已当作地点列表。
spyfall-read-header = 已当作表头。
spyfall-read-header-again = 与表头重复，已略过。
spyfall-read-sideways = 标题都在第一列，所以已把每一列当作一个地点。
spyfall-read-comment = 已略过注释“{ $text }”。
spyfall-read-orphans = 有角色却没有地点。请填上地点，或删掉这一行。
spyfall-read-orphans-unheaded = 有角色却没有地点。请填上地点，或加一行表头，在对应的列写上“地点”。
spyfall-read-unsplit = 已把每一行当作一个角色，即使里面有逗号。
spyfall-read-split = 写有多个角色的单元格已拆分。
spyfall-read-wide = 超过了 { $digits } 列。
spyfall-read-column-left = 已略过第 { $letter } 列（“{ $text }”）。
spyfall-read-no-column = 没找到地点所在的列，请把那一列的标题写成“地点”。
spyfall-read-column-guessed = 没有标题为“地点”的列，已从第 { $letter } 列（“{ $text }”）读取地点。
spyfall-read-roles-guessed = 没有标题注明这是角色，但已按角色读取。

spyfall-read-not-pack = 这段 JSON 里没有地点，不是地点包，可能是某个应用的翻译文件。
spyfall-read-keys = JSON 里没有“locations”，已把每个键当作一个地点。
spyfall-read-name-long = 地点包名称超过了 { $count } 个字符。
spyfall-read-not-list = 这段 JSON 里的地点不是列表。
spyfall-read-bad-name = 名称不是文本。
spyfall-read-bad-role = 有角色不是文本。
spyfall-read-all-spies = “{ $name }”会让所有人都成为间谍，已略过。
spyfall-read-other-list = 列表“{ $name }”不叫“roles”，已略过。
