joust-title = 稳住别晃
joust-tagline = 稳住自己的手机，碰晃别人的。
