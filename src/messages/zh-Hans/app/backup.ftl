backup-title = 备份
backup-intro = 把设置、地点包、词库、节目单和战绩存成一个文件，带到其他设备或安装好的应用里。恢复时会与现有内容合并。文件不含 TURN 服务器及其密码。
backup-save = 保存备份
backup-share = 分享备份
backup-restore = 恢复备份
backup-working = 正在整理数据…

backup-not-shared = 备份没有分享出去。
backup-made = 备份文件是 { $file }。
backup-left-out = 有 { $count } 项内容无法读取，没有包含在内。
backup-not-made = 没有生成备份。

backup-settings-title = 使用备份里的设置？
backup-settings-body = 备份里的名字、主题、声音或游戏设置与本机不同。无论怎么选，地点包和战绩都会恢复。
backup-use-settings = 用备份的
backup-keep-mine = 保留我的
backup-servers-title = 使用备份里的服务器？
backup-servers-body =
    { $count ->
        [0] 你的房间将不经过任何服务器。
       *[other] 你的房间将通过 { $servers } 连接。请只在信任提供方时使用。
    }
backup-use-servers = 用备份的服务器

backup-added = 备份已恢复：新增 { $added } 项。
backup-updated = 备份已恢复：更新 { $updated } 项。
backup-added-updated = 备份已恢复：新增 { $added } 项，更新 { $updated } 项。
backup-none-added = 没有新增内容。
backup-nothing-new = 没有新内容，本机已经都有了。
backup-empty = 这份备份是空的。
backup-kept-own = 已保留本机的设置。
backup-not-lasting = 恢复的内容只保留到 Parlour 关闭为止。
backup-not-restored = 没有做任何更改。

backup-not-loaded = Parlour 有一部分没能加载，请联网刷新后重试。
backup-fault-unread = 无法读取你的数据，请重新打开 Parlour 再试。
backup-fault-too-much = 你的数据超过了 { $megabytes } MB 的备份上限。请先导出并删除最大的几个地点包，再重试。
backup-fault-too-large = 这个文件超过了 { $megabytes } MB 的备份上限。
backup-fault-no-space = 本机空间不足，存不下备份。请清理后重试。
backup-fault-not-stored = 备份没能存入，请重新打开 Parlour 再试。
backup-fault-unopened = 打不开这个文件，请先保存到本机再试。
backup-fault-empty = 这个文件是空的，请换一个。
backup-fault-foreign = 这不是 Parlour 的备份。请找名称以“parlour-backup”开头的文件。
backup-fault-pack = 这是地点包，不是备份。请到“地点包”页面导入。
backup-fault-encoding = 这不是 Parlour 的备份，或者文件已损坏：文本编码不是有效的 { $encoding }。如果你编辑过，请另存为 UTF-8。
backup-fault-newer = 这份备份来自新版 Parlour，请先更新应用再恢复。
backup-fault-broken = 备份已损坏：内容不完整，或 JSON 被改坏了。
backup-fault-broken-at = 备份已损坏：内容不完整，或 JSON 被改坏了，问题在第 { $line } 行。
backup-fault-bad-file = 备份已损坏：“{ $field }”缺失或无效。
backup-fault-bad-entry = 备份已损坏：第 { $entry } 项的“{ $field }”缺失或无效。
backup-fault-bad-value = 备份已损坏：第 { $entry } 项（{ $label }）的“{ $field }”缺失或无效。
backup-fault-twice = 备份已损坏：第 { $entry } 项（{ $label }）出现了两次。
backup-fault-unknown = 备份的第 { $entry } 项是“{ $kind }”，当前版本的 Parlour 无法识别。如果文件没被改过，请先更新应用再恢复。
backup-label-settings = 设置
