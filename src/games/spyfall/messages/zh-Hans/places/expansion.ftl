place-amusement-park = 游乐园
place-amusement-park-1 = 设施操作员
place-amusement-park-2 = 人偶演员
place-amusement-park-3 = 爱刺激的游客
place-amusement-park-4 = 棉花糖小贩
place-amusement-park-5 = 走丢的孩子
place-amusement-park-6 = 安全检查员
place-amusement-park-7 = 转晕了的家长
place-amusement-park-8 = 肖像漫画师

place-aquarium = 海洋馆
place-aquarium-1 = 鲨鱼喂养员
place-aquarium-2 = 潜水员
place-aquarium-3 = 海洋生物学家
place-aquarium-4 = 企鹅饲养员
place-aquarium-5 = 纪念品店员
place-aquarium-6 = 春游的小学生
place-aquarium-7 = 美人鱼演员

place-archaeological-dig = 考古现场
place-archaeological-dig-1 = 考古队长
place-archaeological-dig-2 = 陶器专家
place-archaeological-dig-3 = 测绘员
place-archaeological-dig-4 = 盗墓贼
place-archaeological-dig-5 = 当地向导
place-archaeological-dig-6 = 晒伤的志愿者
place-archaeological-dig-7 = 象形文字专家

place-art-museum = 美术馆
place-art-museum-1 = 策展人
place-art-museum-2 = 名画大盗
place-art-museum-3 = 修复师
place-art-museum-4 = 夜班保安
place-art-museum-5 = 临摹的学生
place-art-museum-6 = 富豪收藏家
place-art-museum-7 = 讲解员
place-art-museum-8 = 赝品画家

place-bowling-alley = 保龄球馆
place-bowling-alley-1 = 联赛冠军
place-bowling-alley-2 = 租鞋处店员
place-bowling-alley-3 = 摆瓶机维修工
place-bowling-alley-4 = 小寿星
place-bowling-alley-5 = 小吃部厨师
place-bowling-alley-6 = 初次约会紧张的人
place-bowling-alley-7 = 记分员

place-campsite = 露营地
place-campsite-1 = 护林员
place-campsite-2 = 童子军领队
place-campsite-3 = 烤棉花糖的人
place-campsite-4 = 观鸟爱好者
place-campsite-5 = 迷路的驴友
place-campsite-6 = 篝火吉他手
place-campsite-7 = 饿肚子的熊

place-coal-mine = 煤矿
place-coal-mine-1 = 矿工
place-coal-mine-2 = 值班工头
place-coal-mine-3 = 爆破专家
place-coal-mine-4 = 升降机操作员
place-coal-mine-5 = 养金丝雀的人
place-coal-mine-6 = 工会干事
place-coal-mine-7 = 矿车司机

place-construction-site = 建筑工地
place-construction-site-1 = 塔吊司机
place-construction-site-2 = 建筑师
place-construction-site-3 = 泥瓦匠
place-construction-site-4 = 焊工
place-construction-site-5 = 电工
place-construction-site-6 = 项目经理
place-construction-site-7 = 架子工
place-construction-site-8 = 被吵烦的邻居

place-courtroom = 法庭
place-courtroom-1 = 法官
place-courtroom-2 = 被告
place-courtroom-3 = 检察官
place-courtroom-4 = 辩护律师
place-courtroom-5 = 陪审员
place-courtroom-6 = 关键证人
place-courtroom-7 = 法警
place-courtroom-8 = 书记员

place-farm = 农场
place-farm-1 = 农场主
place-farm-2 = 牧羊人
place-farm-3 = 拖拉机手
place-farm-4 = 养蜂人
place-farm-5 = 乡村兽医
place-farm-6 = 采果工
place-farm-7 = 稻草人
place-farm-8 = 奶酪师傅

place-fashion-show = 时装秀
place-fashion-show-1 = 超模
place-fashion-show-2 = 设计师
place-fashion-show-3 = 化妆师
place-fashion-show-4 = 杂志主编
place-fashion-show-5 = 裁缝
place-fashion-show-6 = 前排明星
place-fashion-show-7 = 狗仔

place-fire-station = 消防站
place-fire-station-1 = 消防队长
place-fire-station-2 = 新来的消防员
place-fire-station-3 = 接警员
place-fire-station-4 = 云梯车司机
place-fire-station-5 = 纵火案调查员
place-fire-station-6 = 消防犬训导员
place-fire-station-7 = 拍挂历的摄影师

place-gym = 健身房
place-gym-1 = 私人教练
place-gym-2 = 健美选手
place-gym-3 = 瑜伽老师
place-gym-4 = 新会员
place-gym-5 = 马拉松跑者
place-gym-6 = 健身博主
place-gym-7 = 发毛巾的服务员

place-hair-salon = 理发店
place-hair-salon-1 = 发型师
place-hair-salon-2 = 染发师
place-hair-salon-3 = 剃头师傅
place-hair-salon-4 = 洗头学徒
place-hair-salon-5 = 爱八卦的熟客
place-hair-salon-6 = 美甲师
place-hair-salon-7 = 假发师傅

place-haunted-house = 闹鬼的老宅
place-haunted-house-1 = 幽灵
place-haunted-house-2 = 灵媒
place-haunted-house-3 = 灵异调查员
place-haunted-house-4 = 阴森的管家
place-haunted-house-5 = 不信邪的人
place-haunted-house-6 = 房产中介
place-haunted-house-7 = 来试胆的少年
place-haunted-house-8 = 继承人

place-jungle-expedition = 丛林探险
place-jungle-expedition-1 = 探险家
place-jungle-expedition-2 = 植物学家
place-jungle-expedition-3 = 地图绘制员
place-jungle-expedition-4 = 独木舟桨手
place-jungle-expedition-5 = 捕蛇人
place-jungle-expedition-6 = 野生动物摄影师
place-jungle-expedition-7 = 蝴蝶收藏家

place-library = 图书馆
place-library-1 = 档案管理员
place-library-2 = 书虫
place-library-3 = 不得志的小说家
place-library-4 = 故事会老师
place-library-5 = 图书上架员
place-library-6 = 逾期未还的读者
place-library-7 = 查家谱的人

place-medieval-castle = 中世纪城堡
place-medieval-castle-1 = 王后
place-medieval-castle-2 = 骑士
place-medieval-castle-3 = 宫廷小丑
place-medieval-castle-4 = 弓箭手
place-medieval-castle-5 = 铁匠
place-medieval-castle-6 = 试毒官
place-medieval-castle-7 = 吟游诗人
place-medieval-castle-8 = 地牢看守

place-observatory = 天文台
place-observatory-1 = 天文学家
place-observatory-2 = 望远镜技师
place-observatory-3 = 彗星猎手
place-observatory-4 = 飞碟迷
place-observatory-5 = 天象厅解说员
place-observatory-6 = 夜猫子实习生
place-observatory-7 = 磨镜师

place-oil-rig = 石油钻井平台
place-oil-rig-1 = 司钻
place-oil-rig-2 = 钻井工
place-oil-rig-3 = 直升机驾驶员
place-oil-rig-4 = 深海焊工
place-oil-rig-5 = 安全员
place-oil-rig-6 = 环保抗议者
place-oil-rig-7 = 公司高管

place-parliament = 议会
place-parliament-1 = 首相
place-parliament-2 = 议长
place-parliament-3 = 反对党领袖
place-parliament-4 = 打瞌睡的议员
place-parliament-5 = 说客
place-parliament-6 = 演讲撰稿人
place-parliament-7 = 时政记者

place-post-office = 邮局
place-post-office-1 = 邮局局长
place-post-office-2 = 邮递员
place-post-office-3 = 包裹分拣员
place-post-office-4 = 集邮爱好者
place-post-office-5 = 柜台营业员
place-post-office-6 = 笔友
place-post-office-7 = 办护照的人

place-prison = 监狱
place-prison-1 = 监狱长
place-prison-2 = 狱警
place-prison-3 = 无期徒刑犯
place-prison-4 = 新来的犯人
place-prison-5 = 挖地道的人
place-prison-6 = 牧师
place-prison-7 = 假释官
place-prison-8 = 探监的人

place-race-track = 赛车场
place-race-track-1 = 赛车手
place-race-track-2 = 换胎工
place-race-track-3 = 车队老板
place-race-track-4 = 旗手
place-race-track-5 = 解说员
place-race-track-6 = 赞助商
place-race-track-7 = 安全车司机

place-rock-concert = 摇滚演唱会
place-rock-concert-1 = 主唱
place-rock-concert-2 = 鼓手
place-rock-concert-3 = 贝斯手
place-rock-concert-4 = 器材搬运工
place-rock-concert-5 = 被人群托起的乐迷
place-rock-concert-6 = 保安
place-rock-concert-7 = 卖文化衫的人
place-rock-concert-8 = 铁杆粉丝

place-santas-workshop = 圣诞老人工坊
place-santas-workshop-1 = 圣诞老人
place-santas-workshop-2 = 圣诞奶奶
place-santas-workshop-3 = 做玩具的小精灵
place-santas-workshop-4 = 礼物包装员
place-santas-workshop-5 = 驯鹿饲养员
place-santas-workshop-6 = 名单核对员
place-santas-workshop-7 = 雪橇修理工

place-ski-resort = 滑雪场
place-ski-resort-1 = 滑雪教练
place-ski-resort-2 = 单板玩家
place-ski-resort-3 = 缆车管理员
place-ski-resort-4 = 山地救援员
place-ski-resort-5 = 站不稳的新手
place-ski-resort-6 = 木屋民宿老板
place-ski-resort-7 = 铲雪车司机

place-soccer-stadium = 足球场
place-soccer-stadium-1 = 守门员
place-soccer-stadium-2 = 前锋
place-soccer-stadium-3 = 裁判
place-soccer-stadium-4 = 教练
place-soccer-stadium-5 = 年票球迷
place-soccer-stadium-6 = 草坪养护员
place-soccer-stadium-7 = 球童
place-soccer-stadium-8 = 热狗小贩

place-wedding = 婚礼
place-wedding-1 = 新娘
place-wedding-2 = 新郎
place-wedding-3 = 伴郎
place-wedding-4 = 伴娘
place-wedding-5 = 证婚人
place-wedding-6 = 花童
place-wedding-7 = 蹭喜酒的人
place-wedding-8 = 丈母娘

place-wild-west-saloon = 西部牛仔酒馆
place-wild-west-saloon-1 = 警长
place-wild-west-saloon-2 = 亡命徒
place-wild-west-saloon-3 = 酒保
place-wild-west-saloon-4 = 钢琴师
place-wild-west-saloon-5 = 淘金客
place-wild-west-saloon-6 = 赏金猎人
place-wild-west-saloon-7 = 康康舞演员
place-wild-west-saloon-8 = 殡葬师
