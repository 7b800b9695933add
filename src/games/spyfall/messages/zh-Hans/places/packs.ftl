places-classic = 经典
places-expanded = 扩展
places-children = 儿童
places-history = 穿越历史
places-legends = 神话与童话

places-spy = 你是间谍
