joust-lesson-still = 稳住手机
joust-lesson-still-text = 手机就是你的命。握紧它，平稳移动，动作一猛就会掉血。
joust-lesson-jostle = 去碰别人
joust-lesson-jostle-text = 轻轻碰别人的胳膊，让他们的手机晃起来。音乐变快时，你也可以动得更快。
joust-lesson-outlast = 撑到最后
joust-lesson-outlast-text = 血量掉光就会倒下。争取撑到最后，或者倒下的次数最少。

joust-how-aim =
    { $level ->
        [one-shot] 手机就是你的命，晃得太猛会立刻阵亡。所以要平稳移动，护好自己的手机，再去轻碰别人的胳膊。
       *[other] 手机就是你的命，晃得太猛就会掉血。所以要平稳移动，护好自己的手机，再去轻碰别人的胳膊。
    }
joust-how-music = 听着音乐动
joust-how-music-text = 音乐慢，就慢慢挪。音乐快一倍时，你的动作也可以猛一倍，正是进攻的时候。音乐再慢下来，你有 1 秒钟收住动作。每局开始前，可以用手机上的晃动表感受一下上限。
joust-how-modes = 各种模式
joust-how-standoff = 在只有一条命又不限时的模式里，两分钟后所有人都会开始掉血。
joust-how-points = 每局里，每胜过一人就得 1 分，总分最高的赢下整场。分队时只和对手比，队伍每胜过一队得 1 分；整场先比队伍得分，再比队员得分。阵营会变或保密的模式里，有几个人输，每个赢家就得几分。
joust-how-roles = 角色
joust-how-roles-text = 开局前看好自己的角色。游戏中技能生效时，只有一下振动和一个小圆点提示。
joust-how-notes = 小提示
joust-how-away = 锁屏或切到其他应用都算阵亡。网络不好时，每局有 10 秒宽限。
joust-how-sound = 把音量调大：你得盯着别人，顾不上看屏幕。
joust-how-undo = 如果 iPhone 弹出“撤销键入”，请到“设置”>“辅助功能”>“触控”里关闭“摇动以撤销”。
joust-how-credits = 创意来自 Die Gute Fabrik 的 Johann Sebastian Joust，许多模式和角色来自 JoustMania 和 Extended Joust。配乐是爱德华·格里格的《在山魔王的宫殿里》。
