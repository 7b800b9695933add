shelf-built-in = Встроенные
shelf-others-fine = Остальные в порядке. Если есть файл, импортируй его снова.
shelf-delete-damaged = Удалить то, что не читается?
shelf-no-undo = Отменить это будет нельзя.

shelf-copy = Копия
shelf-copied = Это твоя копия: «{ $name }».
shelf-deleted = Удалено: «{ $name }».
shelf-redo = Вернуть
shelf-both-kept = «{ $name }» изменили и в другой вкладке. Сохранены обе правки.
shelf-unsaved = Сохранено не всё
shelf-close-anyway = Всё равно закрыть

shelf-choose-file = Выбрать файл
shelf-preview-first = Перед сохранением ты увидишь, что прочиталось.
shelf-paste = Или вставь список или таблицу
shelf-preview = Просмотр
shelf-reading = Читаем…
shelf-go-back = Назад
shelf-paste-first = Сначала что-нибудь вставь
shelf-still-reading = Ещё читаем
shelf-nothing-read = Ничего не прочитано
shelf-mend-name = Сначала исправь название

shelf-export = Экспорт
shelf-link = Ссылка
shelf-share-link = Отправить ссылкой
shelf-share-file = Отправить файлом
shelf-own-file = Файл Parlour
shelf-own-file-use = Для друга или другого устройства.
shelf-spreadsheet = Таблица
shelf-download = Скачать { $form }
shelf-share = Отправить { $form }
