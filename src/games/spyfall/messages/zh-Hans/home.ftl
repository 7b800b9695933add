spyfall-title = 间谍危机
spyfall-tagline = 大家都知道在哪儿，只有间谍不知道。
spyfall-packs-link = 地点包
spyfall-cards-offer = 你的间谍危机身份牌
