place-amusement-park = Парк аттракционов
place-amusement-park-1 = Оператор карусели
place-amusement-park-2 = Аниматор в костюме
place-amusement-park-3 = Экстремал
place-amusement-park-4 = Продавец сладкой ваты
place-amusement-park-5 = Потерявшийся ребёнок
place-amusement-park-6 = Инспектор
place-amusement-park-7 = Папа, которого укачало
place-amusement-park-8 = Шаржист

place-aquarium = Океанариум
place-aquarium-1 = Кормильщик акул
place-aquarium-2 = Водолаз
place-aquarium-3 = Морской биолог
place-aquarium-4 = Смотритель пингвинов
place-aquarium-5 = Продавец сувениров
place-aquarium-6 = Школьник на экскурсии
place-aquarium-7 = Артистка-русалка

place-archaeological-dig = Раскопки
place-archaeological-dig-1 = Главный археолог
place-archaeological-dig-2 = Знаток керамики
place-archaeological-dig-3 = Топограф
place-archaeological-dig-4 = Расхититель гробниц
place-archaeological-dig-5 = Местный проводник
place-archaeological-dig-6 = Загорелый волонтёр
place-archaeological-dig-7 = Знаток иероглифов

place-art-museum = Музей искусств
place-art-museum-1 = Куратор
place-art-museum-2 = Похититель картин
place-art-museum-3 = Реставратор
place-art-museum-4 = Ночной сторож
place-art-museum-5 = Студент с альбомом
place-art-museum-6 = Богатый коллекционер
place-art-museum-7 = Экскурсовод
place-art-museum-8 = Мастер подделок

place-bowling-alley = Боулинг
place-bowling-alley-1 = Чемпион лиги
place-bowling-alley-2 = Работник проката
place-bowling-alley-3 = Механик дорожек
place-bowling-alley-4 = Именинник
place-bowling-alley-5 = Буфетчик
place-bowling-alley-6 = Влюблённый на свидании
place-bowling-alley-7 = Судья

place-campsite = Кемпинг
place-campsite-1 = Лесник
place-campsite-2 = Вожатый
place-campsite-3 = Шашлычник
place-campsite-4 = Наблюдатель за птицами
place-campsite-5 = Заблудившийся турист
place-campsite-6 = Гитарист у костра
place-campsite-7 = Голодный медведь

place-coal-mine = Угольная шахта
place-coal-mine-1 = Шахтёр
place-coal-mine-2 = Начальник смены
place-coal-mine-3 = Взрывник
place-coal-mine-4 = Машинист подъёмника
place-coal-mine-5 = Хозяин канарейки
place-coal-mine-6 = Профсоюзный активист
place-coal-mine-7 = Вагонетчик

place-construction-site = Стройка
place-construction-site-1 = Крановщик
place-construction-site-2 = Архитектор
place-construction-site-3 = Каменщик
place-construction-site-4 = Сварщик
place-construction-site-5 = Электрик
place-construction-site-6 = Прораб
place-construction-site-7 = Монтажник лесов
place-construction-site-8 = Недовольный сосед

place-courtroom = Зал суда
place-courtroom-1 = Судья
place-courtroom-2 = Подсудимый
place-courtroom-3 = Прокурор
place-courtroom-4 = Адвокат
place-courtroom-5 = Присяжный
place-courtroom-6 = Главный свидетель
place-courtroom-7 = Пристав
place-courtroom-8 = Стенографистка

place-farm = Ферма
place-farm-1 = Фермер
place-farm-2 = Пастух
place-farm-3 = Тракторист
place-farm-4 = Пасечник
place-farm-5 = Ветеринар
place-farm-6 = Сборщик фруктов
place-farm-7 = Пугало
place-farm-8 = Сыровар

place-fashion-show = Показ мод
place-fashion-show-1 = Супермодель
place-fashion-show-2 = Модельер
place-fashion-show-3 = Визажист
place-fashion-show-4 = Редактор журнала
place-fashion-show-5 = Швея
place-fashion-show-6 = Звезда в первом ряду
place-fashion-show-7 = Папарацци

place-fire-station = Пожарная часть
place-fire-station-1 = Начальник части
place-fire-station-2 = Пожарный-новичок
place-fire-station-3 = Диспетчер
place-fire-station-4 = Водитель автолестницы
place-fire-station-5 = Эксперт по поджогам
place-fire-station-6 = Кинолог
place-fire-station-7 = Фотограф для календаря

place-gym = Фитнес-клуб
place-gym-1 = Личный тренер
place-gym-2 = Культурист
place-gym-3 = Инструктор по йоге
place-gym-4 = Новичок
place-gym-5 = Марафонец
place-gym-6 = Фитнес-блогер
place-gym-7 = Раздатчик полотенец

place-hair-salon = Салон красоты
place-hair-salon-1 = Стилист
place-hair-salon-2 = Колорист
place-hair-salon-3 = Барбер
place-hair-salon-4 = Стажёр на мойке
place-hair-salon-5 = Болтливая клиентка
place-hair-salon-6 = Мастер маникюра
place-hair-salon-7 = Мастер по парикам

place-haunted-house = Дом с привидениями
place-haunted-house-1 = Призрак
place-haunted-house-2 = Медиум
place-haunted-house-3 = Охотник за привидениями
place-haunted-house-4 = Жуткий дворецкий
place-haunted-house-5 = Скептик
place-haunted-house-6 = Риелтор
place-haunted-house-7 = Подросток, пришедший на спор
place-haunted-house-8 = Наследник

place-jungle-expedition = Экспедиция в джунгли
place-jungle-expedition-1 = Первопроходец
place-jungle-expedition-2 = Ботаник
place-jungle-expedition-3 = Картограф
place-jungle-expedition-4 = Гребец на каноэ
place-jungle-expedition-5 = Змеелов
place-jungle-expedition-6 = Документалист
place-jungle-expedition-7 = Ловец бабочек

place-library = Библиотека
place-library-1 = Архивариус
place-library-2 = Книжный червь
place-library-3 = Непризнанный писатель
place-library-4 = Чтец сказок
place-library-5 = Расстановщик книг
place-library-6 = Читатель-должник
place-library-7 = Исследователь родословной

place-medieval-castle = Рыцарский замок
place-medieval-castle-1 = Королева
place-medieval-castle-2 = Рыцарь
place-medieval-castle-3 = Шут
place-medieval-castle-4 = Лучник
place-medieval-castle-5 = Кузнец
place-medieval-castle-6 = Дегустатор блюд
place-medieval-castle-7 = Менестрель
place-medieval-castle-8 = Тюремщик

place-observatory = Обсерватория
place-observatory-1 = Астроном
place-observatory-2 = Наладчик телескопа
place-observatory-3 = Охотник за кометами
place-observatory-4 = Уфолог
place-observatory-5 = Лектор планетария
place-observatory-6 = Стажёр-полуночник
place-observatory-7 = Шлифовщик линз

place-oil-rig = Нефтяная платформа
place-oil-rig-1 = Бурильщик
place-oil-rig-2 = Разнорабочий
place-oil-rig-3 = Пилот вертолёта
place-oil-rig-4 = Сварщик-водолаз
place-oil-rig-5 = Инженер по охране труда
place-oil-rig-6 = Экоактивист
place-oil-rig-7 = Директор компании

place-parliament = Парламент
place-parliament-1 = Премьер-министр
place-parliament-2 = Спикер
place-parliament-3 = Лидер оппозиции
place-parliament-4 = Дремлющий депутат
place-parliament-5 = Лоббист
place-parliament-6 = Автор речей
place-parliament-7 = Политический обозреватель

place-post-office = Почта
place-post-office-1 = Начальник отделения
place-post-office-2 = Почтальон
place-post-office-3 = Сортировщик посылок
place-post-office-4 = Филателист
place-post-office-5 = Оператор в окошке
place-post-office-6 = Друг по переписке
place-post-office-7 = Получатель пенсии

place-prison = Тюрьма
place-prison-1 = Начальник тюрьмы
place-prison-2 = Надзиратель
place-prison-3 = Пожизненный заключённый
place-prison-4 = Новенький в камере
place-prison-5 = Мастер подкопов
place-prison-6 = Священник
place-prison-7 = Инспектор по надзору
place-prison-8 = Посетитель

place-race-track = Автогонки
place-race-track-1 = Гонщик
place-race-track-2 = Механик на пит-стопе
place-race-track-3 = Глава команды
place-race-track-4 = Судья с флагом
place-race-track-5 = Комментатор
place-race-track-6 = Спонсор
place-race-track-7 = Пилот машины безопасности

place-rock-concert = Рок-концерт
place-rock-concert-1 = Солист
place-rock-concert-2 = Барабанщик
place-rock-concert-3 = Басист
place-rock-concert-4 = Рабочий сцены
place-rock-concert-5 = Любитель нырять в толпу
place-rock-concert-6 = Вышибала
place-rock-concert-7 = Продавец футболок
place-rock-concert-8 = Ярый фанат

place-santas-workshop = Мастерская Деда Мороза
place-santas-workshop-1 = Дед Мороз
place-santas-workshop-2 = Снегурочка
place-santas-workshop-3 = Гном-игрушечник
place-santas-workshop-4 = Упаковщик подарков
place-santas-workshop-5 = Оленевод
place-santas-workshop-6 = Хранитель списка подарков
place-santas-workshop-7 = Мастер по саням

place-ski-resort = Горнолыжный курорт
place-ski-resort-1 = Инструктор
place-ski-resort-2 = Сноубордист
place-ski-resort-3 = Оператор подъёмника
place-ski-resort-4 = Горный спасатель
place-ski-resort-5 = Неуклюжий новичок
place-ski-resort-6 = Хозяин шале
place-ski-resort-7 = Водитель снегоуборщика

place-soccer-stadium = Футбольный стадион
place-soccer-stadium-1 = Вратарь
place-soccer-stadium-2 = Нападающий
place-soccer-stadium-3 = Судья
place-soccer-stadium-4 = Тренер
place-soccer-stadium-5 = Болельщик с абонементом
place-soccer-stadium-6 = Смотритель газона
place-soccer-stadium-7 = Подающий мячи
place-soccer-stadium-8 = Продавец хот-догов

place-wedding = Свадьба
place-wedding-1 = Невеста
place-wedding-2 = Жених
place-wedding-3 = Свидетель
place-wedding-4 = Свидетельница
place-wedding-5 = Регистратор
place-wedding-6 = Девочка с цветами
place-wedding-7 = Незваный гость
place-wedding-8 = Тёща

place-wild-west-saloon = Салун на Диком Западе
place-wild-west-saloon-1 = Шериф
place-wild-west-saloon-2 = Бандит
place-wild-west-saloon-3 = Бармен
place-wild-west-saloon-4 = Пианист
place-wild-west-saloon-5 = Золотоискатель
place-wild-west-saloon-6 = Охотник за головами
place-wild-west-saloon-7 = Танцовщица канкана
place-wild-west-saloon-8 = Гробовщик
