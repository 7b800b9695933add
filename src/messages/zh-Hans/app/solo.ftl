solo-opening = 正在准备…
solo-quit-title = 放弃这次挑战？
solo-quit-body = 还没完成，成绩不会保存。
solo-quit = 放弃
