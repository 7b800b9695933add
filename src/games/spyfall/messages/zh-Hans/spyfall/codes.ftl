spyfall-send-cards = 发牌到手机
spyfall-send-cards-hint = 每人扫一次码，不用网络
spyfall-add-more = 请再添加 { $count } 人
spyfall-drop-codes = 不用二维码玩
spyfall-new-codes = 换新码
spyfall-renew-title = 生成新的二维码？
spyfall-renew-body = 手机上的牌会作废，大家都要重新扫码。
spyfall-renew = 生成新码
spyfall-scan-cards = 扫码领牌
spyfall-codes-left = 还有 { $count } 人没扫码
spyfall-scan-this = { $name }，请扫码
spyfall-qr = 你的身份牌二维码
spyfall-scan-hint = 用相机扫，或用“加入房间”里的“扫码”。里面有你 { $count } 局的牌，只显示这一次。没有手机的话，可以在本机点“我的牌”查看。

spyfall-tap-word = 在手机上点这个数字
spyfall-word-label = 请在手机上点
spyfall-last-of-codes = 这批二维码的最后一局
spyfall-words = 每局看房主的屏幕，点相同的数字
spyfall-words-hint = 如果这里找不到，说明换了新码，请重新扫码。

spyfall-cards-of = { $name }的牌
spyfall-your-cards = 你的牌
spyfall-cards-kept = 你的牌已存到这部手机。请在房主的设备上点“下一步”。
spyfall-cross-one = 点一下就能划掉。
spyfall-code-damaged = 这些牌不完整或已损坏，请重新扫房主设备上的二维码。
spyfall-code-other-version = 这些牌来自其他版本的 Parlour。能上网时请更新两台设备，在此之前，可以在房主的设备上点“我的牌”查看。
