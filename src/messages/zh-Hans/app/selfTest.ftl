test-title = 测试本机
test-intro = 两分钟，看看本机能不能顺利开玩。
test-intro-more = 你来试相机、体感、声音、语音和键盘，Parlour 同时测试本机自连、存储和屏幕常亮。最后会生成一份可以复制的报告。
test-start = 开始测试
test-step = 第 { $step } 步，共 { $steps } 步
test-skipped = 你跳过了这一项。
test-problems = 这几项的解决办法见下方：{ $titles }。
test-result = 测试结果
test-tried-good = 测过的项目都正常。
test-all-good = 一切正常，玩得开心！
test-skip = 跳过这项
test-last-checks = 最后几项检查最多需要半分钟…
test-again = 重新测试
test-broke-off = 这项检查中断了，请刷新 Parlour 后重试。

test-motion = 体感
test-sound = 声音
test-keyboard = 键盘
test-link = 本机自连
test-hosting = 运行房间
test-awake = 屏幕常亮
test-storage = 存储

test-camera-hint = 配对时要用这个相机扫码。想完整测试，请随便拿个二维码对准它。
test-camera-allow = 如有提示，请允许使用相机。
test-camera-question = 能看到实时画面吗？
test-camera-read = 相机扫到了二维码。
test-camera-good = 相机有画面，Parlour 也能识别画面里的码。
test-camera-dark = 相机没有画面。请关闭其他占用相机的应用，或改为粘贴配对码。
test-camera-scrambled = 这个浏览器会打乱图像，请为本网站关闭指纹追踪防护。

test-motion-hint = 《稳住别晃》要感应你的动作。如有提示，请允许访问动作与方向。
test-motion-try = 试试传感器
test-motion-asking = 正在查找运动传感器…
test-motion-shake = 握紧手机，用力摇一摇。
test-motion-nothing = 我摇了，没反应
test-motion-good = 传感器感应到了摇动。
test-motion-weak = 传感器有响应，但几乎没感应到摇动。
test-motion-slow = 传感器太慢，玩起来不公平。请关闭省电模式。
test-motion-missing = 运动传感器没有响应，本机在《稳住别晃》里只能观战。
test-motion-denied = 没有运动传感器权限。iPhone 请彻底关闭应用，重新打开后点“允许”。
test-motion-insecure = 网址以 https 开头才能用运动传感器。

test-switched-off = 已在“设置”里关闭。
test-effects-hint = 请调高音量。iPhone 的静音模式开着也没关系。
test-effects-play = 播放提示音
test-effects-question = 听到三声了吗？
test-effects-heard = 提示音和音乐都能播放。
test-effects-unheard = 没听到声音，请检查音量和静音开关。所有提示也都会显示在屏幕上。
test-speech-hint = Parlour 会用本机自带的语音播报。
test-speech-play = 说句话
test-speech-sample = 欢迎来玩。
test-speech-question = 听到“欢迎来玩”了吗？
test-speech-heard = 语音播报正常。
test-speech-unheard = 没听到语音，请在系统设置里添加中文（普通话）语音。所有提示也都会显示在屏幕上。

test-keyboard-words = green felt
test-keyboard-type = 请输入“{ $words }”
test-keyboard-hint = 切换到英文键盘，照常输入即可。滑行输入和联想词都能用。
test-keyboard-give-up = 怎么都打不对
test-keyboard-good = 输入的内容准确无误，也不会被挡住。
test-keyboard-zooms = 弹出键盘时页面会放大。
test-keyboard-covers = 键盘挡住了输入的内容。
test-keyboard-failed = 没能打出这些单词，请换个输入法。

test-link-good = 本机可以配对，也能在房主掉线后接管房间。
test-link-no-spare = 本机可以配对，但不能接管房间。上不了网时，请让其他设备当房主。
test-link-failed = 本机没能与自己配对。请连上 Wi-Fi，允许使用相机，并关闭 VPN。
test-hosting-good = 本机可以运行房间。
test-hosting-failed = 这个浏览器无法运行游戏，只能加入别人的房间。
test-awake-good = 浏览器已允许在房间里保持屏幕常亮。
test-awake-failed = 游戏中可能会自动锁屏。玩之前请关闭自动锁屏和省电模式。
test-storage-failed = 可能是空间不足，或正在使用无痕浏览。
test-storage-good =
    { $state ->
        [preparing] 座位、地点包和战绩都能保存。{ $offline }
       *[other] 座位、地点包和战绩都能保存。{ $offline }。
    }

test-copy = 复制报告
test-copied = 报告已复制。
test-not-copied = 浏览器没能复制，请选中报告手动复制。
test-report-private = 报告不含名字和地址
test-report-title = Parlour { $version } 自检
test-report-window = 窗口 { $size }
test-report-line = { $title }：{ $verdict }。
test-report-browser =
    { $browser ->
        [unknown]
            { $system ->
                [unknown] 其他系统上的未知浏览器
               *[other] { $system } 上的未知浏览器
            }
       *[other]
            { $system ->
                [unknown] 其他系统上的 { $browser }
               *[other] { $system } 上的 { $browser }
            }
    }
test-report-place =
    { $place ->
        [installed] { $device }，已安装
        [app] { $device }，在其他应用内
       *[tab] { $device }，在标签页中
    }
test-report-samsung = 三星浏览器
