spyfall-title = スパイフ⁠ォ⁠ー⁠ル
spyfall-tagline = ここがどこか、スパイだけが知らない。
spyfall-packs-link = 場所パック
spyfall-cards-offer = スパイフォールのカード
