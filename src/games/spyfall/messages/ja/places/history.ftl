place-airship = 飛行船
place-airship-1 = かじ取り
place-airship-2 = 客室係
place-airship-3 = 伯爵夫人
place-airship-4 = ロープの整備係
place-airship-5 = ニュース映画の記者
place-airship-6 = 無線係
place-airship-7 = 密航者

place-aztec-market = アステカの市場
place-aztec-market-1 = カカオ商人
place-aztec-market-2 = 羽根細工の職人
place-aztec-market-3 = 市場の裁判官
place-aztec-market-4 = ジャガーの戦士
place-aztec-market-5 = カヌーのこぎ手
place-aztec-market-6 = トルティーヤ売り
place-aztec-market-7 = 貴婦人

place-battlefield = 戦場
place-battlefield-1 = 弓兵
place-battlefield-2 = 将軍
place-battlefield-3 = たいこ係
place-battlefield-4 = 旗持ち
place-battlefield-5 = 軍医
place-battlefield-6 = 伝令
place-battlefield-7 = 脱走兵

place-cave-dwelling = 原始人のほら穴
place-cave-dwelling-1 = 壁画かき
place-cave-dwelling-2 = マンモスハンター
place-cave-dwelling-3 = 火の番
place-cave-dwelling-4 = 石器職人
place-cave-dwelling-5 = 木の実集め
place-cave-dwelling-6 = 長老
place-cave-dwelling-7 = オオカミ使い

place-colosseum = コロッセオ
place-colosseum-1 = 剣闘士
place-colosseum-2 = 皇帝
place-colosseum-3 = ライオンの飼育係
place-colosseum-4 = 元老院の議員
place-colosseum-5 = オリーブ売り
place-colosseum-6 = 訓練士
place-colosseum-7 = ラッパ吹き

place-cotton-mill = 紡績工場
place-cotton-mill-1 = はた織り
place-cotton-mill-2 = 現場監督
place-cotton-mill-3 = 工場主
place-cotton-mill-4 = かまたき係
place-cotton-mill-5 = 糸巻き運び
place-cotton-mill-6 = 検査官
place-cotton-mill-7 = ストライキのリーダー

place-gold-rush-camp = ゴールドラッシュの村
place-gold-rush-camp-1 = 金鉱探し
place-gold-rush-camp-2 = 金の鑑定士
place-gold-rush-camp-3 = 鉱区の横取り屋
place-gold-rush-camp-4 = シャベル売り
place-gold-rush-camp-5 = ラバ引き
place-gold-rush-camp-6 = 料理係
place-gold-rush-camp-7 = 牧師

place-great-wall = 万里の長城
place-great-wall-1 = 見張りの兵
place-great-wall-2 = れんが運び
place-great-wall-3 = のろし係
place-great-wall-4 = 司令官
place-great-wall-5 = 税の取り立て役
place-great-wall-6 = 馬商人
place-great-wall-7 = 測量士

place-first-olympics = 古代オリンピック
place-first-olympics-1 = 短距離選手
place-first-olympics-2 = レスリング選手
place-first-olympics-3 = 円盤投げの選手
place-first-olympics-4 = 馬車レースの選手
place-first-olympics-5 = 審判
place-first-olympics-6 = 詩人
place-first-olympics-7 = みこ

place-painters-workshop = 画家の工房
place-painters-workshop-1 = 親方
place-painters-workshop-2 = 弟子
place-painters-workshop-3 = パトロン
place-painters-workshop-4 = モデル
place-painters-workshop-5 = 絵の具作り
place-painters-workshop-6 = 額の金ぱく職人
place-painters-workshop-7 = やきもち焼きのライバル

place-masked-ball = 仮面舞踏会
place-masked-ball-1 = 公爵夫人
place-masked-ball-2 = チェンバロ奏者
place-masked-ball-3 = めし使い
place-masked-ball-4 = ひそかに恋する人
place-masked-ball-5 = お目付け役
place-masked-ball-6 = かつら職人
place-masked-ball-7 = 招かれざる客

place-monastery = 修道院
place-monastery-1 = 修道院長
place-monastery-2 = 写本係
place-monastery-3 = 鐘つき係
place-monastery-4 = ミツバチの世話係
place-monastery-5 = 見習い修道士
place-monastery-6 = 巡礼者
place-monastery-7 = ビール職人

place-moon-landing = 月面着陸
place-moon-landing-1 = 船長
place-moon-landing-2 = 着陸船のパイロット
place-moon-landing-3 = 管制責任者
place-moon-landing-4 = 数学者
place-moon-landing-5 = 医師
place-moon-landing-6 = ニュースキャスター
place-moon-landing-7 = 大統領

place-silk-road-caravan = シルクロードのキャラバン
place-silk-road-caravan-1 = ラクダ引き
place-silk-road-caravan-2 = 絹の商人
place-silk-road-caravan-3 = 案内人
place-silk-road-caravan-4 = 通訳
place-silk-road-caravan-5 = 護衛
place-silk-road-caravan-6 = 地図係
place-silk-road-caravan-7 = スパイス商人

place-pyramid = ピラミッド
place-pyramid-1 = ファラオ
place-pyramid-2 = 建築家
place-pyramid-3 = 石運び
place-pyramid-4 = ミイラ職人
place-pyramid-5 = 墓どろぼう
place-pyramid-6 = 水運び
place-pyramid-7 = 書記

place-shoguns-palace = 将軍の御殿
place-shoguns-palace-1 = 将軍
place-shoguns-palace-2 = さむらい
place-shoguns-palace-3 = 茶人
place-shoguns-palace-4 = 忍者
place-shoguns-palace-5 = 書道家
place-shoguns-palace-6 = 刀かじ
place-shoguns-palace-7 = 庭師

place-speakeasy = 禁酒法時代の酒場
place-speakeasy-1 = 酒の密売人
place-speakeasy-2 = ジャズ歌手
place-speakeasy-3 = ドアマン
place-speakeasy-4 = モダンガール
place-speakeasy-5 = バーテンダー
place-speakeasy-6 = 悪徳警官
place-speakeasy-7 = ギャングのボス

place-viking-longship = バイキングの船
place-viking-longship-1 = 族長
place-viking-longship-2 = こぎ手
place-viking-longship-3 = 女戦士
place-viking-longship-4 = 見張り
place-viking-longship-5 = 語り部
place-viking-longship-6 = とらわれの人
place-viking-longship-7 = 帆の修理係

place-seventies-disco = 70年代のディスコ
place-seventies-disco-1 = DJ
place-seventies-disco-2 = ダンスの王者
place-seventies-disco-3 = 用心棒
place-seventies-disco-4 = ローラースケーター
place-seventies-disco-5 = はずかしくておどれない人
place-seventies-disco-6 = クローク係
place-seventies-disco-7 = 映画スター

place-first-printing-shop = 世界初の印刷所
place-first-printing-shop-1 = 印刷職人
place-first-printing-shop-2 = 活字を組む職人
place-first-printing-shop-3 = 校正係
place-first-printing-shop-4 = インク係
place-first-printing-shop-5 = 製本職人
place-first-printing-shop-6 = 検閲官
place-first-printing-shop-7 = ビラの書き手
