shelf-built-in = 内置
shelf-others-fine = 其余的都正常。如果原文件还在，请重新导入。
shelf-delete-damaged = 删除无法读取的内容？
shelf-no-undo = 删除后无法撤销。

shelf-copy = 复制
shelf-copied = 这是你的“{ $name }”副本。
shelf-deleted = 已删除“{ $name }”。
shelf-redo = 重做
shelf-both-kept = “{ $name }”在另一个标签页里也被修改过，两边的修改都已保留。
shelf-unsaved = 有些内容还没保存
shelf-close-anyway = 不保存并关闭

shelf-choose-file = 选择文件
shelf-preview-first = 保存前可以先预览读到的内容。
shelf-paste = 或粘贴列表、表格
shelf-preview = 预览
shelf-reading = 正在读取…
shelf-go-back = 返回
shelf-paste-first = 请先粘贴内容
shelf-still-reading = 还在读取
shelf-nothing-read = 没读到内容
shelf-mend-name = 请先改好名称

shelf-export = 导出
shelf-link = 链接
shelf-share-link = 分享链接
shelf-share-file = 分享文件
shelf-own-file = Parlour 专用文件
shelf-own-file-use = 发给朋友或其他设备。
shelf-spreadsheet = 电子表格
shelf-download = 下载 { $form }
shelf-share = 分享 { $form }
