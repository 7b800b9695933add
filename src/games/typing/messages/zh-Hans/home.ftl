typing-title = 打字达人
typing-tagline = 满屏单词，看谁先消完。
typing-lists-link = 词库
