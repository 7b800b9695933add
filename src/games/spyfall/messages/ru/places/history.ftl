place-airship = Дирижабль
place-airship-1 = Рулевой
place-airship-2 = Стюард
place-airship-3 = Графиня
place-airship-4 = Такелажник
place-airship-5 = Кинохроникёр
place-airship-6 = Радист
place-airship-7 = Безбилетник

place-aztec-market = Рынок ацтеков
place-aztec-market-1 = Торговец какао
place-aztec-market-2 = Мастер по перьям
place-aztec-market-3 = Рыночный судья
place-aztec-market-4 = Воин-ягуар
place-aztec-market-5 = Гребец на каноэ
place-aztec-market-6 = Продавец лепёшек
place-aztec-market-7 = Знатная дама

place-battlefield = Поле битвы
place-battlefield-1 = Лучник
place-battlefield-2 = Полководец
place-battlefield-3 = Барабанщик
place-battlefield-4 = Знаменосец
place-battlefield-5 = Лекарь
place-battlefield-6 = Гонец
place-battlefield-7 = Дезертир

place-cave-dwelling = Первобытная пещера
place-cave-dwelling-1 = Наскальный художник
place-cave-dwelling-2 = Охотник на мамонтов
place-cave-dwelling-3 = Хранитель огня
place-cave-dwelling-4 = Мастер по кремню
place-cave-dwelling-5 = Собиратель ягод
place-cave-dwelling-6 = Старейшина
place-cave-dwelling-7 = Укротитель волков

place-colosseum = Колизей
place-colosseum-1 = Гладиатор
place-colosseum-2 = Император
place-colosseum-3 = Смотритель львов
place-colosseum-4 = Сенатор
place-colosseum-5 = Продавец оливок
place-colosseum-6 = Наставник бойцов
place-colosseum-7 = Трубач

place-cotton-mill = Ткацкая фабрика
place-cotton-mill-1 = Ткачиха
place-cotton-mill-2 = Надсмотрщик
place-cotton-mill-3 = Фабрикант
place-cotton-mill-4 = Кочегар
place-cotton-mill-5 = Подносчик катушек
place-cotton-mill-6 = Инспектор
place-cotton-mill-7 = Вожак стачки

place-gold-rush-camp = Золотой прииск
place-gold-rush-camp-1 = Старатель
place-gold-rush-camp-2 = Оценщик золота
place-gold-rush-camp-3 = Захватчик участков
place-gold-rush-camp-4 = Продавец лопат
place-gold-rush-camp-5 = Погонщик мулов
place-gold-rush-camp-6 = Повар
place-gold-rush-camp-7 = Проповедник

place-great-wall = Великая Китайская стена
place-great-wall-1 = Часовой
place-great-wall-2 = Подносчик кирпичей
place-great-wall-3 = Сигнальщик
place-great-wall-4 = Военачальник
place-great-wall-5 = Сборщик налогов
place-great-wall-6 = Торговец лошадьми
place-great-wall-7 = Землемер

place-first-olympics = Первая Олимпиада
place-first-olympics-1 = Бегун
place-first-olympics-2 = Борец
place-first-olympics-3 = Дискобол
place-first-olympics-4 = Возничий
place-first-olympics-5 = Судья
place-first-olympics-6 = Поэт
place-first-olympics-7 = Жрица

place-painters-workshop = Мастерская художника
place-painters-workshop-1 = Мастер
place-painters-workshop-2 = Подмастерье
place-painters-workshop-3 = Меценат
place-painters-workshop-4 = Натурщица
place-painters-workshop-5 = Растиратель красок
place-painters-workshop-6 = Позолотчик рам
place-painters-workshop-7 = Завистливый соперник

place-masked-ball = Бал-маскарад
place-masked-ball-1 = Герцогиня
place-masked-ball-2 = Клавесинист
place-masked-ball-3 = Лакей
place-masked-ball-4 = Тайный поклонник
place-masked-ball-5 = Дуэнья
place-masked-ball-6 = Мастер по парикам
place-masked-ball-7 = Незваный гость

place-monastery = Монастырь
place-monastery-1 = Настоятель
place-monastery-2 = Переписчик
place-monastery-3 = Звонарь
place-monastery-4 = Пасечник
place-monastery-5 = Послушник
place-monastery-6 = Паломник
place-monastery-7 = Пивовар

place-moon-landing = Высадка на Луну
place-moon-landing-1 = Командир
place-moon-landing-2 = Пилот лунного модуля
place-moon-landing-3 = Руководитель полёта
place-moon-landing-4 = Математик
place-moon-landing-5 = Врач
place-moon-landing-6 = Диктор
place-moon-landing-7 = Президент

place-silk-road-caravan = Караван Шёлкового пути
place-silk-road-caravan-1 = Погонщик верблюдов
place-silk-road-caravan-2 = Торговец шёлком
place-silk-road-caravan-3 = Проводник
place-silk-road-caravan-4 = Толмач
place-silk-road-caravan-5 = Стражник
place-silk-road-caravan-6 = Картограф
place-silk-road-caravan-7 = Торговец пряностями

place-pyramid = Пирамида
place-pyramid-1 = Фараон
place-pyramid-2 = Зодчий
place-pyramid-3 = Носильщик камней
place-pyramid-4 = Бальзамировщик
place-pyramid-5 = Грабитель гробниц
place-pyramid-6 = Водонос
place-pyramid-7 = Писец

place-shoguns-palace = Дворец сёгуна
place-shoguns-palace-1 = Сёгун
place-shoguns-palace-2 = Самурай
place-shoguns-palace-3 = Чайный мастер
place-shoguns-palace-4 = Ниндзя
place-shoguns-palace-5 = Каллиграф
place-shoguns-palace-6 = Оружейник
place-shoguns-palace-7 = Садовник

place-speakeasy = Подпольный бар
place-speakeasy-1 = Бутлегер
place-speakeasy-2 = Джазовая певица
place-speakeasy-3 = Швейцар
place-speakeasy-4 = Модница
place-speakeasy-5 = Бармен
place-speakeasy-6 = Продажный полицейский
place-speakeasy-7 = Главарь банды

place-viking-longship = Ладья викингов
place-viking-longship-1 = Конунг
place-viking-longship-2 = Гребец
place-viking-longship-3 = Воительница
place-viking-longship-4 = Дозорный
place-viking-longship-5 = Скальд
place-viking-longship-6 = Пленник
place-viking-longship-7 = Парусный мастер

place-seventies-disco = Дискотека 70-х
place-seventies-disco-1 = Диджей
place-seventies-disco-2 = Король танцпола
place-seventies-disco-3 = Вышибала
place-seventies-disco-4 = Танцор на роликах
place-seventies-disco-5 = Скромник у стенки
place-seventies-disco-6 = Гардеробщик
place-seventies-disco-7 = Кинозвезда

place-first-printing-shop = Первая типография
place-first-printing-shop-1 = Печатник
place-first-printing-shop-2 = Наборщик
place-first-printing-shop-3 = Корректор
place-first-printing-shop-4 = Краскотёр
place-first-printing-shop-5 = Переплётчик
place-first-printing-shop-6 = Цензор
place-first-printing-shop-7 = Памфлетист
