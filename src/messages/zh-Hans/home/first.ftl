page-title = Parlour
needs-javascript = Parlour 需要 JavaScript。请为本网站开启，然后刷新。
old-browser-title = 浏览器太旧，无法运行 Parlour
old-browser-advice = 请更新设备，或换个浏览器。
old-browser-needs = Parlour 需要 Safari { $safari }（装有 iOS { $safari } 的 iPhone 或 iPad）、Chrome { $chrome }、Firefox { $firefox }、三星浏览器 { $samsung } 或更高版本。
old-browser-no-phone = 你仍然可以玩《间谍危机》：请房主把你添加为没有手机的玩家。
not-started-title = Parlour 没能启动
not-started-advice = 请检查网络后刷新。如果还不行，可能是浏览器太旧了。

home-tagline = 聚在一起，面对面玩。
home-games = 游戏列表
home-player-range = { $min }–{ $max } 人
home-host = 创建房间
home-join = 加入房间
home-one-phone = 一部手机玩间谍危机
home-one-phone-hint = 轮流传着玩，不用 Wi-Fi
home-demo = 自己试玩
home-demo-hint = 机器人陪你玩
home-solo = 单人游戏
home-solo-game = 单人{ $game }
home-solo-hint = { $game }计时赛
home-more = 更多
home-records = 战绩
home-settings = 设置

language = 语言
language-now = 语言：{ $name }
language-honesty = 译文由 AI 模型撰写，未经母语者校对。
language-not-loaded = 这种语言没能加载，请联网后重试。

fault-title = 出错了
fault-crash = 这个页面出了问题。请重试或刷新，座位和分数都会保留。
fault-load = Parlour 的这部分没能加载。请检查网络，再重试或刷新，座位和分数都会保留。
storage-trouble-missing = 这个浏览器不让 Parlour 保存数据。可以玩，但关闭后什么都不会留下。
storage-trouble-full = 本机空间不足，刚才的内容没能保存。你可以继续玩，清理出空间后才能保存。
storage-trouble-failed = Parlour 无法访问已保存的数据。你可以继续玩，如果一直这样，请重新打开应用。

button-cancel = 取消
button-close = 关闭
button-dismiss = 知道了
button-go-home = 回首页
button-reload = 刷新
button-try-again = 重试
