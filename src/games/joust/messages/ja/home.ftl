joust-title = ジョスト
joust-tagline = 自分のスマホはゆらさず、相手をゆらそう。
