place-airship = 飞艇
place-airship-1 = 舵手
place-airship-2 = 乘务员
place-airship-3 = 伯爵夫人
place-airship-4 = 索具工
place-airship-5 = 新闻片记者
place-airship-6 = 报务员
place-airship-7 = 偷渡客

place-aztec-market = 阿兹特克集市
place-aztec-market-1 = 可可商人
place-aztec-market-2 = 羽毛工匠
place-aztec-market-3 = 集市裁判官
place-aztec-market-4 = 美洲豹武士
place-aztec-market-5 = 独木舟桨手
place-aztec-market-6 = 玉米饼小贩
place-aztec-market-7 = 贵妇

place-battlefield = 古战场
place-battlefield-1 = 弓箭手
place-battlefield-2 = 将军
place-battlefield-3 = 鼓手
place-battlefield-4 = 旗手
place-battlefield-5 = 军医
place-battlefield-6 = 传令兵
place-battlefield-7 = 逃兵

place-cave-dwelling = 原始人洞穴
place-cave-dwelling-1 = 画壁画的人
place-cave-dwelling-2 = 猛犸象猎手
place-cave-dwelling-3 = 守火人
place-cave-dwelling-4 = 打石器的人
place-cave-dwelling-5 = 采野果的人
place-cave-dwelling-6 = 长老
place-cave-dwelling-7 = 驯狼人

place-colosseum = 古罗马斗兽场
place-colosseum-1 = 角斗士
place-colosseum-2 = 皇帝
place-colosseum-3 = 养狮人
place-colosseum-4 = 元老
place-colosseum-5 = 橄榄小贩
place-colosseum-6 = 教头
place-colosseum-7 = 号手

place-cotton-mill = 老棉纺厂
place-cotton-mill-1 = 织工
place-cotton-mill-2 = 监工
place-cotton-mill-3 = 厂主
place-cotton-mill-4 = 锅炉工
place-cotton-mill-5 = 搬纱锭的人
place-cotton-mill-6 = 巡查员
place-cotton-mill-7 = 罢工领袖

place-gold-rush-camp = 淘金营地
place-gold-rush-camp-1 = 淘金客
place-gold-rush-camp-2 = 验金师
place-gold-rush-camp-3 = 抢矿地的人
place-gold-rush-camp-4 = 卖铲子的人
place-gold-rush-camp-5 = 赶骡人
place-gold-rush-camp-6 = 伙夫
place-gold-rush-camp-7 = 传教士

place-great-wall = 长城
place-great-wall-1 = 哨兵
place-great-wall-2 = 搬砖的民夫
place-great-wall-3 = 点烽火的士兵
place-great-wall-4 = 守将
place-great-wall-5 = 税吏
place-great-wall-6 = 马贩子
place-great-wall-7 = 勘测官

place-first-olympics = 古希腊奥运会
place-first-olympics-1 = 短跑选手
place-first-olympics-2 = 摔跤手
place-first-olympics-3 = 掷铁饼者
place-first-olympics-4 = 战车手
place-first-olympics-5 = 裁判
place-first-olympics-6 = 诗人
place-first-olympics-7 = 女祭司

place-painters-workshop = 文艺复兴画室
place-painters-workshop-1 = 大师
place-painters-workshop-2 = 学徒
place-painters-workshop-3 = 赞助人
place-painters-workshop-4 = 模特
place-painters-workshop-5 = 磨颜料的人
place-painters-workshop-6 = 画框贴金匠
place-painters-workshop-7 = 眼红的同行

place-masked-ball = 假面舞会
place-masked-ball-1 = 公爵夫人
place-masked-ball-2 = 羽管键琴师
place-masked-ball-3 = 男仆
place-masked-ball-4 = 暗恋者
place-masked-ball-5 = 陪同的长辈
place-masked-ball-6 = 假发匠
place-masked-ball-7 = 不速之客

place-monastery = 修道院
place-monastery-1 = 院长
place-monastery-2 = 抄经士
place-monastery-3 = 敲钟人
place-monastery-4 = 养蜂人
place-monastery-5 = 见习修士
place-monastery-6 = 朝圣者
place-monastery-7 = 酿酒师

place-moon-landing = 阿波罗登月
place-moon-landing-1 = 指令长
place-moon-landing-2 = 登月舱驾驶员
place-moon-landing-3 = 飞行总指挥
place-moon-landing-4 = 数学家
place-moon-landing-5 = 医生
place-moon-landing-6 = 新闻主播
place-moon-landing-7 = 总统

place-silk-road-caravan = 丝绸之路商队
place-silk-road-caravan-1 = 赶驼人
place-silk-road-caravan-2 = 丝绸商人
place-silk-road-caravan-3 = 向导
place-silk-road-caravan-4 = 翻译
place-silk-road-caravan-5 = 护卫
place-silk-road-caravan-6 = 画地图的人
place-silk-road-caravan-7 = 香料商人

place-pyramid = 金字塔
place-pyramid-1 = 法老
place-pyramid-2 = 建筑师
place-pyramid-3 = 运石工
place-pyramid-4 = 木乃伊制作师
place-pyramid-5 = 盗墓贼
place-pyramid-6 = 挑水工
place-pyramid-7 = 书吏

place-shoguns-palace = 幕府将军府
place-shoguns-palace-1 = 幕府将军
place-shoguns-palace-2 = 武士
place-shoguns-palace-3 = 茶道大师
place-shoguns-palace-4 = 忍者
place-shoguns-palace-5 = 书法家
place-shoguns-palace-6 = 铸刀匠
place-shoguns-palace-7 = 园丁

place-speakeasy = 禁酒时代地下酒吧
place-speakeasy-1 = 私酒贩子
place-speakeasy-2 = 爵士歌手
place-speakeasy-3 = 看门人
place-speakeasy-4 = 摩登女郎
place-speakeasy-5 = 调酒师
place-speakeasy-6 = 黑心警察
place-speakeasy-7 = 黑帮老大

place-viking-longship = 维京战船
place-viking-longship-1 = 首领
place-viking-longship-2 = 桨手
place-viking-longship-3 = 持盾女战士
place-viking-longship-4 = 瞭望员
place-viking-longship-5 = 讲传奇的人
place-viking-longship-6 = 俘虏
place-viking-longship-7 = 补帆匠

place-seventies-disco = 七十年代迪厅
place-seventies-disco-1 = DJ
place-seventies-disco-2 = 舞王
place-seventies-disco-3 = 保安
place-seventies-disco-4 = 溜旱冰的人
place-seventies-disco-5 = 不敢跳舞的人
place-seventies-disco-6 = 存衣处服务员
place-seventies-disco-7 = 电影明星

place-first-printing-shop = 早期印刷作坊
place-first-printing-shop-1 = 印刷匠
place-first-printing-shop-2 = 排字工
place-first-printing-shop-3 = 校对员
place-first-printing-shop-4 = 调墨工
place-first-printing-shop-5 = 装订工
place-first-printing-shop-6 = 审查官
place-first-printing-shop-7 = 小册子作者
