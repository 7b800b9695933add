place-atlantis = アトランティス
place-atlantis-1 = 人魚
place-atlantis-2 = 海の王
place-atlantis-3 = 真珠とり
place-atlantis-4 = タツノオトシゴの世話係
place-atlantis-5 = サンゴの大工
place-atlantis-6 = 難破した船乗り
place-atlantis-7 = ほら貝吹き

place-top-of-the-beanstalk = 豆の木のてっぺん
place-top-of-the-beanstalk-1 = 巨人
place-top-of-the-beanstalk-2 = 巨人のコック
place-top-of-the-beanstalk-3 = 金の卵を産むガチョウ
place-top-of-the-beanstalk-4 = 歌うハープ
place-top-of-the-beanstalk-5 = 登ってきた人
place-top-of-the-beanstalk-6 = 雲のそうじ係
place-top-of-the-beanstalk-7 = 豆売り

place-dragons-lair = ドラゴンの巣
place-dragons-lair-1 = ドラゴン
place-dragons-lair-2 = 騎士
place-dragons-lair-3 = どろぼう
place-dragons-lair-4 = たいくつなお姫さま
place-dragons-lair-5 = 金貨を数える係
place-dragons-lair-6 = 赤ちゃんドラゴン
place-dragons-lair-7 = 騎士のお供

place-dwarf-forge = ドワーフのかじ場
place-dwarf-forge-1 = かじ屋
place-dwarf-forge-2 = 宝石職人
place-dwarf-forge-3 = ふいご係
place-dwarf-forge-4 = ルーン文字のほり師
place-dwarf-forge-5 = トロッコの運転手
place-dwarf-forge-6 = ひげ編み職人
place-dwarf-forge-7 = エルフのお客さん

place-fairy-ring = 妖精のキノコの輪
place-fairy-ring-1 = 妖精の女王
place-fairy-ring-2 = いたずら妖精
place-fairy-ring-3 = バイオリン弾き
place-fairy-ring-4 = 迷子の羊飼い
place-fairy-ring-5 = 朝つゆ集め
place-fairy-ring-6 = しゃべるヒキガエル
place-fairy-ring-7 = 歯の妖精

place-genies-cave = 魔法のランプのどうくつ
place-genies-cave-1 = ランプの魔人
place-genies-cave-2 = ランプみがき
place-genies-cave-3 = じゅうたん乗り
place-genies-cave-4 = 魔術師
place-genies-cave-5 = 盗賊
place-genies-cave-6 = 願いごとをする人
place-genies-cave-7 = サル

place-gingerbread-house = おかしの家
place-gingerbread-house-1 = 魔女
place-gingerbread-house-2 = はらぺこの男の子
place-gingerbread-house-3 = かしこい妹
place-gingerbread-house-4 = 砂糖かざりの修理屋
place-gingerbread-house-5 = 黒ネコ
place-gingerbread-house-6 = 木こり
place-gingerbread-house-7 = パンくずを食べる小鳥

place-labyrinth = 迷宮
place-labyrinth-1 = ミノタウロス
place-labyrinth-2 = 英雄
place-labyrinth-3 = 糸を持つ人
place-labyrinth-4 = 発明家
place-labyrinth-5 = たいまつ持ち
place-labyrinth-6 = 迷子の観光客
place-labyrinth-7 = 骨のそうじ係

place-mount-olympus = オリンポス山
place-mount-olympus-1 = かみなりの神
place-mount-olympus-2 = 神々の使者
place-mount-olympus-3 = 芸術の女神
place-mount-olympus-4 = 神のお酒のつぎ役
place-mount-olympus-5 = 愛の女神
place-mount-olympus-6 = ペガサス
place-mount-olympus-7 = 人間のお客さん

place-end-of-the-rainbow = にじのふもと
place-end-of-the-rainbow-1 = 小人のレプラコーン
place-end-of-the-rainbow-2 = 宝探しの人
place-end-of-the-rainbow-3 = ユニコーン
place-end-of-the-rainbow-4 = くつ職人
place-end-of-the-rainbow-5 = にじのペンキ屋
place-end-of-the-rainbow-6 = クローバーつみ
place-end-of-the-rainbow-7 = 天気の見張り番

place-round-table = アーサー王の円卓
place-round-table-1 = 王さま
place-round-table-2 = おきさき
place-round-table-3 = 魔法使い
place-round-table-4 = いちばん勇かんな騎士
place-round-table-5 = 騎士見習い
place-round-table-6 = 道化師
place-round-table-7 = 裏切り者

place-outlaws-forest = ロビン・フッドの森
place-outlaws-forest-1 = 義賊のかしら
place-outlaws-forest-2 = 修道士
place-outlaws-forest-3 = 代官
place-outlaws-forest-4 = 吟遊詩人
place-outlaws-forest-5 = 変装した貴婦人
place-outlaws-forest-6 = お金持ちの旅人
place-outlaws-forest-7 = 矢の職人

place-sleeping-castle = ねむり姫の城
place-sleeping-castle-1 = ねむり姫
place-sleeping-castle-2 = 王子さま
place-sleeping-castle-3 = 悪い妖精
place-sleeping-castle-4 = いびきをかく番兵
place-sleeping-castle-5 = 糸つむぎ
place-sleeping-castle-6 = いばらを切る庭師
place-sleeping-castle-7 = いねむりコック

place-snow-queens-palace = 雪の女王の宮殿
place-snow-queens-palace-1 = 雪の女王
place-snow-queens-palace-2 = トナカイ
place-snow-queens-palace-3 = 氷の彫刻家
place-snow-queens-palace-4 = そりの運転手
place-snow-queens-palace-5 = こおりついた少年
place-snow-queens-palace-6 = 勇かんな友だち
place-snow-queens-palace-7 = 雪だるま

place-mad-tea-party = 不思議の国のお茶会
place-mad-tea-party-1 = ぼうし屋
place-mad-tea-party-2 = 三月ウサギ
place-mad-tea-party-3 = ねむりネズミ
place-mad-tea-party-4 = とまどうお客さん
place-mad-tea-party-5 = チェシャネコ
place-mad-tea-party-6 = ちこくした白ウサギ
place-mad-tea-party-7 = トランプの兵隊

place-troll-bridge = トロルの橋
place-troll-bridge-1 = トロル
place-troll-bridge-2 = 小さいヤギ
place-troll-bridge-3 = 大きいヤギ
place-troll-bridge-4 = 通行料の集金係
place-troll-bridge-5 = なぞなぞ名人
place-troll-bridge-6 = つり人
place-troll-bridge-7 = 橋板の修理屋

place-trojan-horse = トロイの木馬
place-trojan-horse-1 = 大工
place-trojan-horse-2 = ずるがしこい隊長
place-trojan-horse-3 = ぎゅうぎゅうづめの兵士
place-trojan-horse-4 = 門番
place-trojan-horse-5 = 予言者
place-trojan-horse-6 = つなを引く人
place-trojan-horse-7 = くしゃみが出そうな人

place-underworld = 死者の国
place-underworld-1 = 川のわたし守
place-underworld-2 = ケルベロス
place-underworld-3 = 裁判官
place-underworld-4 = 新入り
place-underworld-5 = たてごと弾き
place-underworld-6 = 大岩を押す人
place-underworld-7 = 陰気な王

place-vampires-crypt = 吸血鬼の地下墓地
place-vampires-crypt-1 = 伯爵
place-vampires-crypt-2 = コウモリ
place-vampires-crypt-3 = 吸血鬼ハンター
place-vampires-crypt-4 = かんおけ職人
place-vampires-crypt-5 = 忠実なしもべ
place-vampires-crypt-6 = ニンニク売り
place-vampires-crypt-7 = 不動産屋

place-wizards-tower = 魔法使いの塔
place-wizards-tower-1 = 魔法使い
place-wizards-tower-2 = 弟子
place-wizards-tower-3 = フクロウ
place-wizards-tower-4 = 魔法のほうき
place-wizards-tower-5 = 薬の味見係
place-wizards-tower-6 = 星を見る人
place-wizards-tower-7 = 元王子さま
