gift-to-all = 房间里的人都能看到名称和大小，自己决定收不收。不用联网。
gift-to-host = 房主能看到名称和大小，自己决定收不收。不用联网。
gift-reading = 正在读取本机内容
gift-none = 本机还没有自己的地点包或词库。
gift-on-offer = 分享中
gift-offer = 分享
gift-offer-named = 分享“{ $name }”
gift-take-back = 收回
gift-take-back-named = 收回“{ $name }”

gift-keep = 收下
gift-decline = 不用了
gift-coming = 正在接收
gift-lost = 没收到“{ $name }”，请重试。
gift-damaged = “{ $name }”已损坏，没有保存。
