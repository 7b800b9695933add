places-classic = クラシック
places-expanded = 拡張版
places-children = こども向け
places-history = 歴史めぐり
places-legends = 神話とおとぎ話

places-spy = あなたはスパイ
