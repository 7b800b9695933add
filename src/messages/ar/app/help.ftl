help-title = طريقة اللعب
help-host = استضافة { $game }
help-host-hint = مع الأصدقاء
help-demo-hint = مع روبوتات
help-no-game = هذه اللعبة ليست في Parlour. ارجع لترى ألعابه.
