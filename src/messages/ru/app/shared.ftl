button-back = Назад
button-delete = Удалить
button-done = Готово
button-next = Дальше
button-no = Нет
button-not-now = Не сейчас
button-remove = Удалить
button-save = Сохранить
button-undo = Отменить
button-yes = Да

number-decrease = { $label }: уменьшить
number-increase = { $label }: увеличить
number-range = Можно от { $min } до { $max }, поэтому теперь { $value }.
number-range-steps = Можно от { $min } до { $max } с шагом { $step }, поэтому теперь { $value }.

presence-dropped = нет связи
presence-gone = вне игры
someone = Кто-то
names-others = ещё { $count }
waiting-for =
    { $who ->
        [you] Ждём тебя
       *[others] Ждём: { $names }
    }

ordinal = { $place }-е
moment-ago = только что

link-copied = Ссылка скопирована. Вставь её в сообщение.
link-not-copied = Браузер не дал скопировать ссылку.

whisper-warning = Поднеси телефон к уху.
