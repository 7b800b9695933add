offline-preparing = 正在保存，以便离线玩…
offline-ready = 可以离线玩了
offline-insecure = 离线玩需要 https 网址
offline-refused = 这个浏览器无法在此保存 Parlour 供离线使用
offline-interrupted = 离线内容没保存好，请刷新重试
offline-in-app = 想离线玩 Parlour，请用浏览器打开
offline-a-week = 一周内可以离线玩，安装后长期有效

pwa-update-ready = 新版本已就绪。
pwa-update-keeps = 地点包和战绩都会保留。
pwa-update-failed = 更新没能开始。请关闭所有 Parlour 标签页，再重新打开。

install-title = 安装 Parlour
install-starts-empty = 刚安装的应用里没有数据。想带上地点包和战绩，请先在这边的“设置”里保存备份，再到应用里恢复。
install-ios-share = 点“共享”，就是带箭头的方框。它可能在 ••• 菜单里。
install-ios-add = 向下翻，点“添加到主屏幕”。
install-ios-open = 趁能上网时，从主屏幕打开一次 Parlour。
install-mac-menu = 打开 Safari 浏览器的“文件”菜单。
install-mac-add = 选择“添加到程序坞”。
install-mac-open = 趁能上网时，从程序坞打开一次 Parlour。
install-android-menu = 打开 Firefox 的 ⋮ 菜单。
install-android-add = 点“添加应用到主屏幕”。它可能在“更多”里。
install-firefox-add = 在 Windows 上，请在地址栏里找“将标签页添加到任务栏”。
install-firefox-bookmark = 如果 Firefox 没有这个按钮，把本页加入书签即可，一样能离线打开。
