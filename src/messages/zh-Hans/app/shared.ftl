button-back = 返回
button-delete = 删除
button-done = 完成
button-next = 下一步
button-no = 否
button-not-now = 暂时不要
button-remove = 移除
button-save = 保存
button-undo = 撤销
button-yes = 是

number-decrease = 减少{ $label }
number-increase = 增加{ $label }
number-range = 范围是 { $min } 到 { $max }，已改为 { $value }。
number-range-steps = 范围是 { $min } 到 { $max }，每档 { $step }，已改为 { $value }。

presence-dropped = 已掉线
presence-gone = 已离开
someone = 某人
names-others = 另外 { $count } 人
waiting-for =
    { $who ->
        [you] 正在等你
       *[others] 正在等{ $names }
    }

ordinal = 第{ $place }
moment-ago = 刚刚

link-copied = 链接已复制，粘贴到聊天里发出去吧。
link-not-copied = 浏览器没能复制链接。

whisper-warning = 请把手机贴到耳边。
