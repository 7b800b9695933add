place-airplane = 飞机
place-airplane-1 = 头等舱乘客
place-airplane-2 = 经济舱乘客
place-airplane-3 = 空乘
place-airplane-4 = 机长
place-airplane-5 = 副驾驶
place-airplane-6 = 空警
place-airplane-7 = 机械师

place-bank = 银行
place-bank-1 = 经理
place-bank-2 = 柜员
place-bank-3 = 保安
place-bank-4 = 客户
place-bank-5 = 劫匪
place-bank-6 = 理财顾问
place-bank-7 = 运钞车司机

place-beach = 海滩
place-beach-1 = 救生员
place-beach-2 = 冲浪者
place-beach-3 = 冰淇淋小贩
place-beach-4 = 晒太阳的人
place-beach-5 = 沙滩排球选手
place-beach-6 = 摄影师
place-beach-7 = 风筝冲浪者

place-casino = 赌场
place-casino-1 = 荷官
place-casino-2 = 赌客
place-casino-3 = 调酒师
place-casino-4 = 保安
place-casino-5 = 赌桌主管
place-casino-6 = 女服务员
place-casino-7 = 豪赌客

place-circus = 马戏团
place-circus-1 = 杂技演员
place-circus-2 = 小丑
place-circus-3 = 魔术师
place-circus-4 = 驯兽师
place-circus-5 = 杂耍艺人
place-circus-6 = 马戏团团长
place-circus-7 = 售票员

place-hospital = 医院
place-hospital-1 = 医生
place-hospital-2 = 护士
place-hospital-3 = 病人
place-hospital-4 = 外科医生
place-hospital-5 = 麻醉师
place-hospital-6 = 挂号员
place-hospital-7 = 急救员

place-hotel = 酒店
place-hotel-1 = 住客
place-hotel-2 = 前台
place-hotel-3 = 行李员
place-hotel-4 = 客房服务员
place-hotel-5 = 礼宾员
place-hotel-6 = 保安
place-hotel-7 = 经理

place-military-base = 军事基地
place-military-base-1 = 士兵
place-military-base-2 = 指挥官
place-military-base-3 = 军医
place-military-base-4 = 工兵
place-military-base-5 = 狙击手
place-military-base-6 = 炊事员
place-military-base-7 = 教官

place-movie-studio = 电影片场
place-movie-studio-1 = 导演
place-movie-studio-2 = 演员
place-movie-studio-3 = 摄影师
place-movie-studio-4 = 制片人
place-movie-studio-5 = 特技替身
place-movie-studio-6 = 录音师
place-movie-studio-7 = 服装设计师

place-ocean-liner = 远洋邮轮
place-ocean-liner-1 = 船长
place-ocean-liner-2 = 乘客
place-ocean-liner-3 = 调酒师
place-ocean-liner-4 = 乐手
place-ocean-liner-5 = 服务员
place-ocean-liner-6 = 厨师
place-ocean-liner-7 = 轮机员

place-passenger-train = 火车
place-passenger-train-1 = 列车长
place-passenger-train-2 = 乘客
place-passenger-train-3 = 火车司机
place-passenger-train-4 = 检票员
place-passenger-train-5 = 餐车服务员
place-passenger-train-6 = 机械师
place-passenger-train-7 = 司炉工

place-pirate-ship = 海盗船
place-pirate-ship-1 = 船长
place-pirate-ship-2 = 大副
place-pirate-ship-3 = 厨子
place-pirate-ship-4 = 水手
place-pirate-ship-5 = 俘虏
place-pirate-ship-6 = 瞭望员
place-pirate-ship-7 = 打杂小弟

place-polar-station = 极地科考站
place-polar-station-1 = 科学家
place-polar-station-2 = 研究员
place-polar-station-3 = 队医
place-polar-station-4 = 地质学家
place-polar-station-5 = 气象学家
place-polar-station-6 = 厨师
place-polar-station-7 = 无线电员

place-restaurant = 餐厅
place-restaurant-1 = 主厨
place-restaurant-2 = 服务员
place-restaurant-3 = 顾客
place-restaurant-4 = 侍酒师
place-restaurant-5 = 迎宾员
place-restaurant-6 = 洗碗工
place-restaurant-7 = 美食评论家

place-school = 学校
place-school-1 = 老师
place-school-2 = 学生
place-school-3 = 校长
place-school-4 = 校工
place-school-5 = 图书管理员
place-school-6 = 体育老师
place-school-7 = 食堂阿姨

place-space-station = 空间站
place-space-station-1 = 指令长
place-space-station-2 = 航天员
place-space-station-3 = 科学家
place-space-station-4 = 工程师
place-space-station-5 = 医生
place-space-station-6 = 外星人
place-space-station-7 = 太空游客

place-submarine = 潜水艇
place-submarine-1 = 艇长
place-submarine-2 = 声呐兵
place-submarine-3 = 炊事员
place-submarine-4 = 水兵
place-submarine-5 = 通信兵
place-submarine-6 = 航海长
place-submarine-7 = 鱼雷兵

place-supermarket = 超市
place-supermarket-1 = 收银员
place-supermarket-2 = 顾客
place-supermarket-3 = 店长
place-supermarket-4 = 理货员
place-supermarket-5 = 面包师
place-supermarket-6 = 卖肉师傅
place-supermarket-7 = 保安

place-theater = 剧院
place-theater-1 = 演员
place-theater-2 = 导演
place-theater-3 = 提词员
place-theater-4 = 观众
place-theater-5 = 售票员
place-theater-6 = 存衣处服务员
place-theater-7 = 追光师

place-university = 大学
place-university-1 = 教授
place-university-2 = 大学生
place-university-3 = 院长
place-university-4 = 图书管理员
place-university-5 = 保洁员
place-university-6 = 研究生
place-university-7 = 研究员
