solo-opening = おひとりさまの席を準備中…
solo-quit-title = このプレイをやめますか？
solo-quit-body = 途中なので、記録には残りません。
solo-quit = やめる
