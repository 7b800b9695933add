place-atlantis = Атлантида
place-atlantis-1 = Русалка
place-atlantis-2 = Морской царь
place-atlantis-3 = Ловец жемчуга
place-atlantis-4 = Конюх морских коньков
place-atlantis-5 = Коралловый зодчий
place-atlantis-6 = Моряк с затонувшего корабля
place-atlantis-7 = Трубач с раковиной

place-top-of-the-beanstalk = Верхушка бобового стебля
place-top-of-the-beanstalk-1 = Великан
place-top-of-the-beanstalk-2 = Кухарка великана
place-top-of-the-beanstalk-3 = Золотая гусыня
place-top-of-the-beanstalk-4 = Поющая арфа
place-top-of-the-beanstalk-5 = Верхолаз
place-top-of-the-beanstalk-6 = Подметальщик облаков
place-top-of-the-beanstalk-7 = Продавец бобов

place-dragons-lair = Логово дракона
place-dragons-lair-1 = Дракон
place-dragons-lair-2 = Рыцарь
place-dragons-lair-3 = Взломщик
place-dragons-lair-4 = Скучающая принцесса
place-dragons-lair-5 = Казначей
place-dragons-lair-6 = Дракончик
place-dragons-lair-7 = Оруженосец

place-dwarf-forge = Кузница гномов
place-dwarf-forge-1 = Кузнец
place-dwarf-forge-2 = Огранщик
place-dwarf-forge-3 = Раздувальщик мехов
place-dwarf-forge-4 = Резчик рун
place-dwarf-forge-5 = Вагонетчик
place-dwarf-forge-6 = Заплетальщик бород
place-dwarf-forge-7 = Эльф-заказчик

place-fairy-ring = Поляна фей
place-fairy-ring-1 = Королева фей
place-fairy-ring-2 = Эльф-проказник
place-fairy-ring-3 = Скрипач
place-fairy-ring-4 = Заблудившийся пастух
place-fairy-ring-5 = Сборщик росы
place-fairy-ring-6 = Говорящая жаба
place-fairy-ring-7 = Зубная фея

place-genies-cave = Пещера джинна
place-genies-cave-1 = Джинн
place-genies-cave-2 = Чистильщик ламп
place-genies-cave-3 = Пилот ковра-самолёта
place-genies-cave-4 = Колдун
place-genies-cave-5 = Вор
place-genies-cave-6 = Загадавший желание
place-genies-cave-7 = Обезьянка

place-gingerbread-house = Пряничный домик
place-gingerbread-house-1 = Ведьма
place-gingerbread-house-2 = Голодный мальчик
place-gingerbread-house-3 = Смышлёная сестра
place-gingerbread-house-4 = Мастер по глазури
place-gingerbread-house-5 = Чёрный кот
place-gingerbread-house-6 = Дровосек
place-gingerbread-house-7 = Птичка, склевавшая крошки

place-labyrinth = Лабиринт
place-labyrinth-1 = Минотавр
place-labyrinth-2 = Герой
place-labyrinth-3 = Хозяйка клубка
place-labyrinth-4 = Изобретатель
place-labyrinth-5 = Факелоносец
place-labyrinth-6 = Заблудившийся турист
place-labyrinth-7 = Уборщик костей

place-mount-olympus = Гора Олимп
place-mount-olympus-1 = Громовержец
place-mount-olympus-2 = Вестник богов
place-mount-olympus-3 = Муза
place-mount-olympus-4 = Разносчик нектара
place-mount-olympus-5 = Богиня любви
place-mount-olympus-6 = Пегас
place-mount-olympus-7 = Простой смертный

place-end-of-the-rainbow = Край радуги
place-end-of-the-rainbow-1 = Лепрекон
place-end-of-the-rainbow-2 = Кладоискатель
place-end-of-the-rainbow-3 = Единорог
place-end-of-the-rainbow-4 = Башмачник
place-end-of-the-rainbow-5 = Красильщик радуги
place-end-of-the-rainbow-6 = Сборщик клевера
place-end-of-the-rainbow-7 = Синоптик

place-round-table = Круглый стол короля Артура
place-round-table-1 = Король
place-round-table-2 = Королева
place-round-table-3 = Волшебник
place-round-table-4 = Храбрейший рыцарь
place-round-table-5 = Паж
place-round-table-6 = Шут
place-round-table-7 = Предатель

place-outlaws-forest = Лес Робин Гуда
place-outlaws-forest-1 = Главарь разбойников
place-outlaws-forest-2 = Монах
place-outlaws-forest-3 = Шериф
place-outlaws-forest-4 = Менестрель
place-outlaws-forest-5 = Переодетая леди
place-outlaws-forest-6 = Богатый путник
place-outlaws-forest-7 = Мастер по стрелам

place-sleeping-castle = Замок Спящей красавицы
place-sleeping-castle-1 = Спящая принцесса
place-sleeping-castle-2 = Принц
place-sleeping-castle-3 = Злая фея
place-sleeping-castle-4 = Храпящий стражник
place-sleeping-castle-5 = Пряха
place-sleeping-castle-6 = Садовник
place-sleeping-castle-7 = Дремлющий повар

place-snow-queens-palace = Дворец Снежной королевы
place-snow-queens-palace-1 = Снежная королева
place-snow-queens-palace-2 = Северный олень
place-snow-queens-palace-3 = Резчик по льду
place-snow-queens-palace-4 = Кучер
place-snow-queens-palace-5 = Замёрзший мальчик
place-snow-queens-palace-6 = Храбрая подруга
place-snow-queens-palace-7 = Снеговик

place-mad-tea-party = Безумное чаепитие
place-mad-tea-party-1 = Шляпник
place-mad-tea-party-2 = Мартовский Заяц
place-mad-tea-party-3 = Соня
place-mad-tea-party-4 = Озадаченная гостья
place-mad-tea-party-5 = Чеширский Кот
place-mad-tea-party-6 = Опаздывающий Кролик
place-mad-tea-party-7 = Игральная карта

place-troll-bridge = Мост тролля
place-troll-bridge-1 = Тролль
place-troll-bridge-2 = Козлёнок
place-troll-bridge-3 = Большой козёл
place-troll-bridge-4 = Сборщик пошлины
place-troll-bridge-5 = Знаток загадок
place-troll-bridge-6 = Рыбак
place-troll-bridge-7 = Плотник

place-trojan-horse = Троянский конь
place-trojan-horse-1 = Плотник
place-trojan-horse-2 = Хитроумный командир
place-trojan-horse-3 = Воин, которому тесно
place-trojan-horse-4 = Привратник
place-trojan-horse-5 = Прорицательница
place-trojan-horse-6 = Силач с канатом
place-trojan-horse-7 = Чихающий воин

place-underworld = Царство Аида
place-underworld-1 = Перевозчик душ
place-underworld-2 = Цербер
place-underworld-3 = Судья
place-underworld-4 = Новенький
place-underworld-5 = Певец с лирой
place-underworld-6 = Сизиф
place-underworld-7 = Мрачный царь

place-vampires-crypt = Склеп вампира
place-vampires-crypt-1 = Граф
place-vampires-crypt-2 = Летучая мышь
place-vampires-crypt-3 = Охотник на вампиров
place-vampires-crypt-4 = Гробовщик
place-vampires-crypt-5 = Верный слуга
place-vampires-crypt-6 = Продавец чеснока
place-vampires-crypt-7 = Риелтор

place-wizards-tower = Башня волшебника
place-wizards-tower-1 = Волшебник
place-wizards-tower-2 = Ученик
place-wizards-tower-3 = Сова
place-wizards-tower-4 = Заколдованная метла
place-wizards-tower-5 = Дегустатор зелий
place-wizards-tower-6 = Звездочёт
place-wizards-tower-7 = Бывший принц
