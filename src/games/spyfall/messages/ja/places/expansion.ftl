place-amusement-park = 遊園地
place-amusement-park-1 = 乗り物の係員
place-amusement-park-2 = 着ぐるみの人
place-amusement-park-3 = 絶叫マシン好き
place-amusement-park-4 = わたあめ屋さん
place-amusement-park-5 = 迷子
place-amusement-park-6 = 安全点検係
place-amusement-park-7 = 乗り物よいした親
place-amusement-park-8 = 似顔絵かき

place-aquarium = 水族館
place-aquarium-1 = サメのえさやり係
place-aquarium-2 = 水そうのダイバー
place-aquarium-3 = 海洋生物学者
place-aquarium-4 = ペンギンの飼育員
place-aquarium-5 = 売店の店員
place-aquarium-6 = 遠足の小学生
place-aquarium-7 = 人魚ショーの出演者

place-archaeological-dig = 遺跡の発掘現場
place-archaeological-dig-1 = 発掘隊長
place-archaeological-dig-2 = 土器の専門家
place-archaeological-dig-3 = 測量士
place-archaeological-dig-4 = 墓あらし
place-archaeological-dig-5 = 現地ガイド
place-archaeological-dig-6 = 日焼けしたボランティア
place-archaeological-dig-7 = 古代文字の解読者

place-art-museum = 美術館
place-art-museum-1 = 学芸員
place-art-museum-2 = 絵画どろぼう
place-art-museum-3 = 修復家
place-art-museum-4 = 夜の警備員
place-art-museum-5 = スケッチ中の学生
place-art-museum-6 = お金持ちのコレクター
place-art-museum-7 = ガイド
place-art-museum-8 = にせ名画の作者

place-bowling-alley = ボウリング場
place-bowling-alley-1 = 大会チャンピオン
place-bowling-alley-2 = 貸しぐつ係
place-bowling-alley-3 = 機械の整備士
place-bowling-alley-4 = たんじょう日の子
place-bowling-alley-5 = 売店のコック
place-bowling-alley-6 = 初デートでどきどきの人
place-bowling-alley-7 = スコア係

place-campsite = キャンプ場
place-campsite-1 = 自然保護官
place-campsite-2 = ボーイスカウトの隊長
place-campsite-3 = マシュマロを焼く人
place-campsite-4 = バードウォッチャー
place-campsite-5 = 道に迷ったハイカー
place-campsite-6 = たき火のギター弾き
place-campsite-7 = はらぺこのクマ

place-coal-mine = 炭鉱
place-coal-mine-1 = 作業員
place-coal-mine-2 = 現場の班長
place-coal-mine-3 = 爆破の専門家
place-coal-mine-4 = エレベーター係
place-coal-mine-5 = カナリアの世話係
place-coal-mine-6 = 組合のリーダー
place-coal-mine-7 = トロッコの運転手

place-construction-site = 工事現場
place-construction-site-1 = クレーンの運転士
place-construction-site-2 = 建築家
place-construction-site-3 = れんが職人
place-construction-site-4 = 溶接工
place-construction-site-5 = 電気工事士
place-construction-site-6 = 現場監督
place-construction-site-7 = とび職人
place-construction-site-8 = 迷惑顔のご近所さん

place-courtroom = 法廷
place-courtroom-1 = 裁判官
place-courtroom-2 = 被告人
place-courtroom-3 = 検察官
place-courtroom-4 = 弁護士
place-courtroom-5 = 陪審員
place-courtroom-6 = 重要な証人
place-courtroom-7 = 警備係
place-courtroom-8 = 速記係

place-farm = 農場
place-farm-1 = 農場主
place-farm-2 = 羊飼い
place-farm-3 = トラクターの運転手
place-farm-4 = ハチミツ農家
place-farm-5 = 村の獣医
place-farm-6 = 果物の収穫係
place-farm-7 = かかし
place-farm-8 = チーズ職人

place-fashion-show = ファッションショー
place-fashion-show-1 = スーパーモデル
place-fashion-show-2 = デザイナー
place-fashion-show-3 = メイク係
place-fashion-show-4 = 雑誌の編集者
place-fashion-show-5 = お針子
place-fashion-show-6 = 最前列のセレブ
place-fashion-show-7 = パパラッチ

place-fire-station = 消防署
place-fire-station-1 = 署長
place-fire-station-2 = 新人消防士
place-fire-station-3 = 通信指令員
place-fire-station-4 = はしご車の運転手
place-fire-station-5 = 放火の調査員
place-fire-station-6 = 消防犬の世話係
place-fire-station-7 = カレンダーの写真家

place-gym = スポーツジム
place-gym-1 = トレーナー
place-gym-2 = ボディービルダー
place-gym-3 = ヨガの先生
place-gym-4 = 新入会員
place-gym-5 = マラソン選手
place-gym-6 = 筋トレ配信者
place-gym-7 = タオル係

place-hair-salon = 美容院
place-hair-salon-1 = 美容師
place-hair-salon-2 = カラー担当
place-hair-salon-3 = 理容師
place-hair-salon-4 = シャンプー係の新人
place-hair-salon-5 = うわさ好きの常連
place-hair-salon-6 = ネイリスト
place-hair-salon-7 = かつら職人

place-haunted-house = ゆうれい屋敷
place-haunted-house-1 = ゆうれい
place-haunted-house-2 = 霊媒師
place-haunted-house-3 = 心霊調査員
place-haunted-house-4 = ぶきみな執事
place-haunted-house-5 = おばけを信じない人
place-haunted-house-6 = 不動産屋
place-haunted-house-7 = きもだめしの若者
place-haunted-house-8 = 相続人

place-jungle-expedition = ジャングル探検
place-jungle-expedition-1 = 探検家
place-jungle-expedition-2 = 植物学者
place-jungle-expedition-3 = 地図係
place-jungle-expedition-4 = カヌーのこぎ手
place-jungle-expedition-5 = ヘビ使い
place-jungle-expedition-6 = 動物カメラマン
place-jungle-expedition-7 = チョウの収集家

place-library = 図書館
place-library-1 = 古文書の係
place-library-2 = 本の虫
place-library-3 = 売れない小説家
place-library-4 = 読み聞かせの人
place-library-5 = 本の整理係
place-library-6 = 返却がおくれた人
place-library-7 = 家系図を調べる人

place-medieval-castle = 中世の城
place-medieval-castle-1 = 女王
place-medieval-castle-2 = 騎士
place-medieval-castle-3 = 道化師
place-medieval-castle-4 = 弓兵
place-medieval-castle-5 = かじ屋
place-medieval-castle-6 = 毒見役
place-medieval-castle-7 = 吟遊詩人
place-medieval-castle-8 = 地下ろうの番人

place-observatory = 天文台
place-observatory-1 = 天文学者
place-observatory-2 = 望遠鏡の技師
place-observatory-3 = すい星ハンター
place-observatory-4 = UFOを信じる人
place-observatory-5 = プラネタリウム解説員
place-observatory-6 = 夜型の実習生
place-observatory-7 = レンズみがき職人

place-oil-rig = 海上油田
place-oil-rig-1 = ドリル技師
place-oil-rig-2 = 作業員
place-oil-rig-3 = ヘリのパイロット
place-oil-rig-4 = 水中溶接工
place-oil-rig-5 = 安全管理者
place-oil-rig-6 = 環境活動家
place-oil-rig-7 = 会社の重役

place-parliament = 国会
place-parliament-1 = 首相
place-parliament-2 = 議長
place-parliament-3 = 野党の党首
place-parliament-4 = いねむり議員
place-parliament-5 = ロビイスト
place-parliament-6 = 演説の原稿係
place-parliament-7 = 政治記者

place-post-office = 郵便局
place-post-office-1 = 局長
place-post-office-2 = 配達員
place-post-office-3 = 小包の仕分け係
place-post-office-4 = 切手コレクター
place-post-office-5 = 窓口係
place-post-office-6 = 文通好きの人
place-post-office-7 = パスポートの申請者

place-prison = 刑務所
place-prison-1 = 所長
place-prison-2 = 看守
place-prison-3 = 終身刑の囚人
place-prison-4 = 新入りの囚人
place-prison-5 = トンネルをほる囚人
place-prison-6 = 牧師
place-prison-7 = 保護観察官
place-prison-8 = 面会に来た人

place-race-track = サーキット
place-race-track-1 = レーサー
place-race-track-2 = タイヤ交換係
place-race-track-3 = チーム監督
place-race-track-4 = 旗ふり係
place-race-track-5 = 実況アナウンサー
place-race-track-6 = スポンサー
place-race-track-7 = セーフティカーの運転手

place-rock-concert = ロックコンサート
place-rock-concert-1 = ボーカル
place-rock-concert-2 = ドラマー
place-rock-concert-3 = ベーシスト
place-rock-concert-4 = 機材係
place-rock-concert-5 = ダイブする客
place-rock-concert-6 = 警備員
place-rock-concert-7 = Tシャツ売り
place-rock-concert-8 = 熱烈なファン

place-santas-workshop = サンタの工房
place-santas-workshop-1 = サンタクロース
place-santas-workshop-2 = サンタのおくさん
place-santas-workshop-3 = おもちゃ作りの妖精
place-santas-workshop-4 = ラッピング係
place-santas-workshop-5 = トナカイの世話係
place-santas-workshop-6 = よい子リストの確認係
place-santas-workshop-7 = そりの整備士

place-ski-resort = スキー場
place-ski-resort-1 = スキーの先生
place-ski-resort-2 = スノーボーダー
place-ski-resort-3 = リフト係
place-ski-resort-4 = 山岳救助隊員
place-ski-resort-5 = よろよろの初心者
place-ski-resort-6 = ロッジの主人
place-ski-resort-7 = 除雪車の運転手

place-soccer-stadium = サッカースタジアム
place-soccer-stadium-1 = ゴールキーパー
place-soccer-stadium-2 = ストライカー
place-soccer-stadium-3 = 審判
place-soccer-stadium-4 = 監督
place-soccer-stadium-5 = 年間シートのファン
place-soccer-stadium-6 = しばふの管理人
place-soccer-stadium-7 = ボール係
place-soccer-stadium-8 = ホットドッグ売り

place-wedding = 結婚式
place-wedding-1 = 花よめ
place-wedding-2 = 花むこ
place-wedding-3 = 花むこの親友
place-wedding-4 = 花よめの親友
place-wedding-5 = 式の進行役
place-wedding-6 = フラワーガール
place-wedding-7 = 招かれざる客
place-wedding-8 = おしゅうとめさん

place-wild-west-saloon = 西部劇の酒場
place-wild-west-saloon-1 = 保安官
place-wild-west-saloon-2 = ならず者
place-wild-west-saloon-3 = マスター
place-wild-west-saloon-4 = ピアノ弾き
place-wild-west-saloon-5 = 金鉱探し
place-wild-west-saloon-6 = 賞金かせぎ
place-wild-west-saloon-7 = カンカンのおどり子
place-wild-west-saloon-8 = そうぎ屋
