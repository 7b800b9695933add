place-airplane = 飛行機
place-airplane-1 = ファーストクラスの客
place-airplane-2 = エコノミーの客
place-airplane-3 = 客室乗務員
place-airplane-4 = 機長
place-airplane-5 = 副操縦士
place-airplane-6 = 航空保安官
place-airplane-7 = 整備士

place-bank = 銀行
place-bank-1 = 支店長
place-bank-2 = 窓口係
place-bank-3 = 警備員
place-bank-4 = お客さん
place-bank-5 = 強盗
place-bank-6 = 相談係
place-bank-7 = 現金輸送車の運転手

place-beach = ビーチ
place-beach-1 = ライフセーバー
place-beach-2 = サーファー
place-beach-3 = アイス売り
place-beach-4 = 日光浴中の人
place-beach-5 = ビーチバレー選手
place-beach-6 = カメラマン
place-beach-7 = カイトサーファー

place-casino = カジノ
place-casino-1 = ディーラー
place-casino-2 = ギャンブラー
place-casino-3 = バーテンダー
place-casino-4 = 警備員
place-casino-5 = フロア責任者
place-casino-6 = ウェイトレス
place-casino-7 = 大金をかける客

place-circus = サーカス
place-circus-1 = 曲芸師
place-circus-2 = ピエロ
place-circus-3 = 手品師
place-circus-4 = 動物使い
place-circus-5 = ジャグラー
place-circus-6 = 団長
place-circus-7 = チケット売り

place-hospital = 病院
place-hospital-1 = 医師
place-hospital-2 = 看護師
place-hospital-3 = 患者
place-hospital-4 = 外科医
place-hospital-5 = 麻酔科医
place-hospital-6 = 受付係
place-hospital-7 = 救急救命士

place-hotel = ホテル
place-hotel-1 = 宿泊客
place-hotel-2 = フロント係
place-hotel-3 = ベルボーイ
place-hotel-4 = 客室係
place-hotel-5 = コンシェルジュ
place-hotel-6 = 警備員
place-hotel-7 = 支配人

place-military-base = 軍事基地
place-military-base-1 = 兵士
place-military-base-2 = 司令官
place-military-base-3 = 衛生兵
place-military-base-4 = 工兵
place-military-base-5 = スナイパー
place-military-base-6 = 料理係
place-military-base-7 = 鬼教官

place-movie-studio = 映画スタジオ
place-movie-studio-1 = 監督
place-movie-studio-2 = 俳優
place-movie-studio-3 = カメラマン
place-movie-studio-4 = プロデューサー
place-movie-studio-5 = スタントマン
place-movie-studio-6 = 音声係
place-movie-studio-7 = 衣装デザイナー

place-ocean-liner = 豪華客船
place-ocean-liner-1 = 船長
place-ocean-liner-2 = 乗客
place-ocean-liner-3 = バーテンダー
place-ocean-liner-4 = 音楽家
place-ocean-liner-5 = ウェイター
place-ocean-liner-6 = コック
place-ocean-liner-7 = 機関士

place-passenger-train = 列車
place-passenger-train-1 = 車掌
place-passenger-train-2 = 乗客
place-passenger-train-3 = 運転士
place-passenger-train-4 = きっぷの確認係
place-passenger-train-5 = ウェイター
place-passenger-train-6 = 整備士
place-passenger-train-7 = かまたき係

place-pirate-ship = 海賊船
place-pirate-ship-1 = 船長
place-pirate-ship-2 = 副船長
place-pirate-ship-3 = コック
place-pirate-ship-4 = 船乗り
place-pirate-ship-5 = とらわれの人
place-pirate-ship-6 = 見張り
place-pirate-ship-7 = 見習いの少年

place-polar-station = 極地の観測基地
place-polar-station-1 = 科学者
place-polar-station-2 = 研究員
place-polar-station-3 = 医療係
place-polar-station-4 = 地質学者
place-polar-station-5 = 気象学者
place-polar-station-6 = 料理係
place-polar-station-7 = 通信士

place-restaurant = レストラン
place-restaurant-1 = シェフ
place-restaurant-2 = ウェイター
place-restaurant-3 = お客さん
place-restaurant-4 = ソムリエ
place-restaurant-5 = 案内係
place-restaurant-6 = 皿洗い
place-restaurant-7 = グルメ評論家

place-school = 学校
place-school-1 = 先生
place-school-2 = 生徒
place-school-3 = 校長先生
place-school-4 = 用務員
place-school-5 = 図書室の先生
place-school-6 = 体育の先生
place-school-7 = 給食の調理員

place-space-station = 宇宙ステーション
place-space-station-1 = 船長
place-space-station-2 = 宇宙飛行士
place-space-station-3 = 科学者
place-space-station-4 = エンジニア
place-space-station-5 = 医師
place-space-station-6 = 宇宙人
place-space-station-7 = 宇宙旅行者

place-submarine = 潜水艦
place-submarine-1 = 艦長
place-submarine-2 = ソナー係
place-submarine-3 = 料理係
place-submarine-4 = 水兵
place-submarine-5 = 通信士
place-submarine-6 = 航海士
place-submarine-7 = 魚雷係

place-supermarket = スーパー
place-supermarket-1 = レジ係
place-supermarket-2 = お客さん
place-supermarket-3 = 店長
place-supermarket-4 = 品出し係
place-supermarket-5 = パン職人
place-supermarket-6 = 肉売り場の店員
place-supermarket-7 = 警備員

place-theater = 劇場
place-theater-1 = 役者
place-theater-2 = 演出家
place-theater-3 = せりふを教える係
place-theater-4 = 観客
place-theater-5 = チケット売り
place-theater-6 = クローク係
place-theater-7 = 照明係

place-university = 大学
place-university-1 = 教授
place-university-2 = 学生
place-university-3 = 学部長
place-university-4 = 図書館員
place-university-5 = 用務員
place-university-6 = 大学院生
place-university-7 = 研究員
