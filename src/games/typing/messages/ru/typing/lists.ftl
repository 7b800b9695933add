typing-list-intro = Печатай свои слова в любом режиме, соло или в гонке. Список нужен только ведущему.
typing-list-none-yet = Пока пусто. Создай список или импортируй словарные слова из заметки или таблицы.
typing-list-mine = Мои слова
typing-list-size =
    { $digits } { $kind ->
        [sentences]
            { $count ->
                [one] фраза
                [few] фразы
               *[many] фраз
            }
       *[words]
            { $count ->
                [one] слово
                [few] слова
               *[many] слов
            }
    }
typing-list-sample = { $size }: { $entries }
typing-list-yours = Твои списки
typing-list-reading = Читаем твои списки
typing-list-new = Новый список
typing-list-edit = Изменить список
typing-list-name = Название списка
typing-list-see-all = Все списки
typing-list-missing = Этого списка нет на устройстве. Чтобы перенести его сюда, экспортируй его и импортируй файл.
typing-list-damaged = Список повреждён и не читается.
typing-list-some-damaged =
    Не удалось прочитать { $count } { $count ->
        [one] список
        [few] списка
       *[many] списков
    }: данные повреждены или сохранены в более новом Parlour.
typing-list-delete-damaged = Удалить повреждённые
typing-list-unsaved = Последние правки не сохранились и пропадут, когда Parlour закроется. Чтобы их не потерять, экспортируй список.
typing-list-row = список слов

typing-list-of = Что в списке
typing-list-of-words = Слова
typing-list-of-sentences = Фразы
typing-list-entries =
    { $kind ->
        [sentences] Фразы
       *[words] Слова
    }
typing-list-hint =
    { $kind ->
        [sentences] По одной в строке.
       *[words] Столбиком, через пробел или запятую.
    }
typing-list-saved = Всё сохраняется само.
typing-list-to-play =
    Для игры { $kind ->
        [sentences] нужна хотя бы одна фраза
       *[words]
            нужно не меньше { $least } { $least ->
                [one] слова
                [few] слов
               *[many] слов
            }
    }.
typing-list-needs =
    { $kind ->
        [sentences] Нужна хотя бы одна фраза
       *[words]
            Нужно не меньше { $least } { $least ->
                [one] слова
                [few] слов
               *[many] слов
            }
    }

typing-list-drop = Или перетащи сюда файл: простой список, CSV или книгу Excel.
typing-list-example = солнце, лестница, кто-то, аллея, чувство
typing-list-found =
    Найдено { $kind ->
        [sentences] фраз
       *[words] слов
    }: { $digits }
typing-list-more = И ещё { $digits }.
typing-list-csv = Для Excel, Numbers или Google Таблиц, по записи в строке.
typing-list-save = Сохранить список
typing-list-unnamed = Список из импорта
typing-list-in-link = Весь список — в самой ссылке, и ни один сервер его не видит.
typing-list-not-in-link = Список слишком длинный для ссылки и отправится файлом.
typing-list-kept = Список «{ $name }» сохранён у тебя.
typing-list-gift =
    Список слов · { $digits } { $count ->
        [one] строка
        [few] строки
       *[many] строк
    }
typing-list-offered =
    { $who ->
        [host] Ведущий
       *[player] { $from }
    } предлагает список слов «{ $name }», в нём { $digits } { $count ->
        [one] строка
        [few] строки
       *[many] строк
    }.

typing-list-not-list = Этот JSON — не список слов: в нём нужен список строк с именем «entries».
typing-list-too-few =
    Для игры { $kind ->
        [sentences] нужна хотя бы одна фраза
       *[words]
            нужно не меньше { $least } { $least ->
                [one] слова
                [few] слов
               *[many] слов
            }
    }, а в списке { $has }.
typing-list-too-many =
    В списке может быть не больше { $digits } { $kind ->
        [sentences] фраз
       *[words] слов
    }.
typing-list-repeated =
    { $kind ->
        [sentences] Повтор фразы убран.
       *[words] Повтор слова убран.
    }
typing-list-no-letter = Пропущено то, в чём нет ни букв, ни цифр.
typing-list-phrase = Здесь несколько слов, и каждое взято отдельно.
typing-list-composed = Эту письменность набирают не по буквам, так что опечатки могут считаться неточно.
typing-list-heading = «{ $text }» прочитано как заголовок.
typing-list-only-under = Прочитан только столбец «{ $text }».
