place-atlantis = 亚特兰蒂斯
place-atlantis-1 = 美人鱼
place-atlantis-2 = 海王
place-atlantis-3 = 采珠人
place-atlantis-4 = 海马饲养员
place-atlantis-5 = 珊瑚建筑师
place-atlantis-6 = 遇险的水手
place-atlantis-7 = 吹海螺的人

place-top-of-the-beanstalk = 魔豆藤顶端
place-top-of-the-beanstalk-1 = 巨人
place-top-of-the-beanstalk-2 = 巨人的厨师
place-top-of-the-beanstalk-3 = 下金蛋的鹅
place-top-of-the-beanstalk-4 = 会唱歌的竖琴
place-top-of-the-beanstalk-5 = 爬豆藤的人
place-top-of-the-beanstalk-6 = 扫云工
place-top-of-the-beanstalk-7 = 卖豆子的人

place-dragons-lair = 巨龙巢穴
place-dragons-lair-1 = 巨龙
place-dragons-lair-2 = 骑士
place-dragons-lair-3 = 窃贼
place-dragons-lair-4 = 闷得慌的公主
place-dragons-lair-5 = 数金币的人
place-dragons-lair-6 = 龙宝宝
place-dragons-lair-7 = 骑士侍从

place-dwarf-forge = 矮人铁匠铺
place-dwarf-forge-1 = 铁匠
place-dwarf-forge-2 = 宝石匠
place-dwarf-forge-3 = 拉风箱的人
place-dwarf-forge-4 = 符文雕刻师
place-dwarf-forge-5 = 矿车夫
place-dwarf-forge-6 = 编胡子的人
place-dwarf-forge-7 = 精灵顾客

place-fairy-ring = 仙子蘑菇圈
place-fairy-ring-1 = 仙后
place-fairy-ring-2 = 小精灵
place-fairy-ring-3 = 小提琴手
place-fairy-ring-4 = 迷路的牧羊人
place-fairy-ring-5 = 采露水的人
place-fairy-ring-6 = 会说话的蛤蟆
place-fairy-ring-7 = 牙仙

place-genies-cave = 神灯洞窟
place-genies-cave-1 = 灯神
place-genies-cave-2 = 擦灯的人
place-genies-cave-3 = 飞毯驾驶员
place-genies-cave-4 = 魔法师
place-genies-cave-5 = 小偷
place-genies-cave-6 = 许愿的人
place-genies-cave-7 = 猴子

place-gingerbread-house = 糖果屋
place-gingerbread-house-1 = 女巫
place-gingerbread-house-2 = 饿肚子的男孩
place-gingerbread-house-3 = 聪明的妹妹
place-gingerbread-house-4 = 糖霜修补匠
place-gingerbread-house-5 = 黑猫
place-gingerbread-house-6 = 樵夫
place-gingerbread-house-7 = 吃面包屑的小鸟

place-labyrinth = 迷宫
place-labyrinth-1 = 牛头怪
place-labyrinth-2 = 英雄
place-labyrinth-3 = 拿线团的人
place-labyrinth-4 = 发明家
place-labyrinth-5 = 举火把的人
place-labyrinth-6 = 迷路的游客
place-labyrinth-7 = 扫骨头的人

place-mount-olympus = 奥林匹斯山
place-mount-olympus-1 = 雷神
place-mount-olympus-2 = 信使
place-mount-olympus-3 = 缪斯
place-mount-olympus-4 = 斟仙酒的侍者
place-mount-olympus-5 = 爱神
place-mount-olympus-6 = 飞马
place-mount-olympus-7 = 做客的凡人

place-end-of-the-rainbow = 彩虹尽头
place-end-of-the-rainbow-1 = 绿衣小矮妖
place-end-of-the-rainbow-2 = 寻宝人
place-end-of-the-rainbow-3 = 独角兽
place-end-of-the-rainbow-4 = 鞋匠
place-end-of-the-rainbow-5 = 彩虹画师
place-end-of-the-rainbow-6 = 采四叶草的人
place-end-of-the-rainbow-7 = 看天气的人

place-round-table = 亚瑟王的圆桌
place-round-table-1 = 国王
place-round-table-2 = 王后
place-round-table-3 = 魔法师
place-round-table-4 = 最勇敢的骑士
place-round-table-5 = 侍童
place-round-table-6 = 宫廷小丑
place-round-table-7 = 叛徒

place-outlaws-forest = 罗宾汉的森林
place-outlaws-forest-1 = 侠盗首领
place-outlaws-forest-2 = 修士
place-outlaws-forest-3 = 郡长
place-outlaws-forest-4 = 吟游诗人
place-outlaws-forest-5 = 乔装的贵族小姐
place-outlaws-forest-6 = 有钱的旅人
place-outlaws-forest-7 = 制箭匠

place-sleeping-castle = 睡美人城堡
place-sleeping-castle-1 = 沉睡的公主
place-sleeping-castle-2 = 王子
place-sleeping-castle-3 = 坏仙女
place-sleeping-castle-4 = 打呼噜的卫兵
place-sleeping-castle-5 = 纺线的人
place-sleeping-castle-6 = 修树篱的园丁
place-sleeping-castle-7 = 打瞌睡的厨师

place-snow-queens-palace = 冰雪女王的宫殿
place-snow-queens-palace-1 = 冰雪女王
place-snow-queens-palace-2 = 驯鹿
place-snow-queens-palace-3 = 冰雕师
place-snow-queens-palace-4 = 雪橇车夫
place-snow-queens-palace-5 = 冻僵的男孩
place-snow-queens-palace-6 = 勇敢的朋友
place-snow-queens-palace-7 = 雪人

place-mad-tea-party = 疯帽子的茶会
place-mad-tea-party-1 = 疯帽子
place-mad-tea-party-2 = 三月兔
place-mad-tea-party-3 = 睡鼠
place-mad-tea-party-4 = 一头雾水的客人
place-mad-tea-party-5 = 柴郡猫
place-mad-tea-party-6 = 迟到的白兔
place-mad-tea-party-7 = 扑克牌士兵

place-troll-bridge = 巨怪桥
place-troll-bridge-1 = 巨怪
place-troll-bridge-2 = 小山羊
place-troll-bridge-3 = 大山羊
place-troll-bridge-4 = 收过桥费的人
place-troll-bridge-5 = 猜谜人
place-troll-bridge-6 = 钓鱼的人
place-troll-bridge-7 = 修桥匠

place-trojan-horse = 特洛伊木马
place-trojan-horse-1 = 木匠
place-trojan-horse-2 = 足智多谋的统帅
place-trojan-horse-3 = 挤得难受的士兵
place-trojan-horse-4 = 城门守卫
place-trojan-horse-5 = 女预言家
place-trojan-horse-6 = 拉绳子的人
place-trojan-horse-7 = 打喷嚏的人

place-underworld = 希腊冥界
place-underworld-1 = 摆渡人
place-underworld-2 = 三头犬
place-underworld-3 = 判官
place-underworld-4 = 新来的亡魂
place-underworld-5 = 弹竖琴的人
place-underworld-6 = 推巨石的人
place-underworld-7 = 阴沉的冥王

place-vampires-crypt = 吸血鬼墓穴
place-vampires-crypt-1 = 伯爵
place-vampires-crypt-2 = 蝙蝠
place-vampires-crypt-3 = 吸血鬼猎人
place-vampires-crypt-4 = 棺材匠
place-vampires-crypt-5 = 忠实的仆人
place-vampires-crypt-6 = 卖大蒜的人
place-vampires-crypt-7 = 房产中介

place-wizards-tower = 巫师塔
place-wizards-tower-1 = 巫师
place-wizards-tower-2 = 学徒
place-wizards-tower-3 = 猫头鹰
place-wizards-tower-4 = 魔法扫帚
place-wizards-tower-5 = 试魔药的人
place-wizards-tower-6 = 观星者
place-wizards-tower-7 = 中了魔法的王子
