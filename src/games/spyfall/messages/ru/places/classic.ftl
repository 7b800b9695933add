place-airplane = Самолёт
place-airplane-1 = Пассажир первого класса
place-airplane-2 = Пассажир экономкласса
place-airplane-3 = Бортпроводник
place-airplane-4 = Пилот
place-airplane-5 = Второй пилот
place-airplane-6 = Охранник в штатском
place-airplane-7 = Механик

place-bank = Банк
place-bank-1 = Управляющий
place-bank-2 = Кассир
place-bank-3 = Охранник
place-bank-4 = Клиент
place-bank-5 = Грабитель
place-bank-6 = Консультант
place-bank-7 = Инкассатор

place-beach = Пляж
place-beach-1 = Спасатель
place-beach-2 = Сёрфер
place-beach-3 = Мороженщик
place-beach-4 = Любитель загара
place-beach-5 = Волейболист
place-beach-6 = Фотограф
place-beach-7 = Кайтсёрфер

place-casino = Казино
place-casino-1 = Крупье
place-casino-2 = Игрок
place-casino-3 = Бармен
place-casino-4 = Охранник
place-casino-5 = Администратор зала
place-casino-6 = Официантка
place-casino-7 = Азартный богач

place-circus = Цирк
place-circus-1 = Акробат
place-circus-2 = Клоун
place-circus-3 = Фокусник
place-circus-4 = Дрессировщик
place-circus-5 = Жонглёр
place-circus-6 = Конферансье
place-circus-7 = Кассир

place-hospital = Больница
place-hospital-1 = Врач
place-hospital-2 = Медсестра
place-hospital-3 = Пациент
place-hospital-4 = Хирург
place-hospital-5 = Анестезиолог
place-hospital-6 = Регистратор
place-hospital-7 = Фельдшер

place-hotel = Отель
place-hotel-1 = Постоялец
place-hotel-2 = Портье
place-hotel-3 = Носильщик
place-hotel-4 = Горничная
place-hotel-5 = Консьерж
place-hotel-6 = Охранник
place-hotel-7 = Управляющий

place-military-base = Военная база
place-military-base-1 = Солдат
place-military-base-2 = Командир
place-military-base-3 = Военврач
place-military-base-4 = Сапёр
place-military-base-5 = Снайпер
place-military-base-6 = Повар
place-military-base-7 = Сержант

place-movie-studio = Киностудия
place-movie-studio-1 = Режиссёр
place-movie-studio-2 = Актёр
place-movie-studio-3 = Оператор
place-movie-studio-4 = Продюсер
place-movie-studio-5 = Каскадёр
place-movie-studio-6 = Звукорежиссёр
place-movie-studio-7 = Художник по костюмам

place-ocean-liner = Океанский лайнер
place-ocean-liner-1 = Капитан
place-ocean-liner-2 = Пассажир
place-ocean-liner-3 = Бармен
place-ocean-liner-4 = Музыкант
place-ocean-liner-5 = Официант
place-ocean-liner-6 = Кок
place-ocean-liner-7 = Механик

place-passenger-train = Пассажирский поезд
place-passenger-train-1 = Проводник
place-passenger-train-2 = Пассажир
place-passenger-train-3 = Машинист
place-passenger-train-4 = Контролёр
place-passenger-train-5 = Официант
place-passenger-train-6 = Механик
place-passenger-train-7 = Кочегар

place-pirate-ship = Пиратский корабль
place-pirate-ship-1 = Капитан
place-pirate-ship-2 = Старпом
place-pirate-ship-3 = Кок
place-pirate-ship-4 = Матрос
place-pirate-ship-5 = Пленник
place-pirate-ship-6 = Вперёдсмотрящий
place-pirate-ship-7 = Юнга

place-polar-station = Полярная станция
place-polar-station-1 = Учёный
place-polar-station-2 = Исследователь
place-polar-station-3 = Врач
place-polar-station-4 = Геолог
place-polar-station-5 = Метеоролог
place-polar-station-6 = Повар
place-polar-station-7 = Радист

place-restaurant = Ресторан
place-restaurant-1 = Шеф-повар
place-restaurant-2 = Официант
place-restaurant-3 = Посетитель
place-restaurant-4 = Сомелье
place-restaurant-5 = Метрдотель
place-restaurant-6 = Посудомойщик
place-restaurant-7 = Ресторанный критик

place-school = Школа
place-school-1 = Учитель
place-school-2 = Ученик
place-school-3 = Директор
place-school-4 = Уборщица
place-school-5 = Библиотекарь
place-school-6 = Физрук
place-school-7 = Буфетчица

place-space-station = Космическая станция
place-space-station-1 = Командир
place-space-station-2 = Космонавт
place-space-station-3 = Учёный
place-space-station-4 = Бортинженер
place-space-station-5 = Врач
place-space-station-6 = Инопланетянин
place-space-station-7 = Космический турист

place-submarine = Подводная лодка
place-submarine-1 = Капитан
place-submarine-2 = Акустик
place-submarine-3 = Кок
place-submarine-4 = Матрос
place-submarine-5 = Радист
place-submarine-6 = Штурман
place-submarine-7 = Торпедист

place-supermarket = Супермаркет
place-supermarket-1 = Кассир
place-supermarket-2 = Покупатель
place-supermarket-3 = Директор
place-supermarket-4 = Раскладчик товара
place-supermarket-5 = Пекарь
place-supermarket-6 = Мясник
place-supermarket-7 = Охранник

place-theater = Театр
place-theater-1 = Актёр
place-theater-2 = Режиссёр
place-theater-3 = Суфлёр
place-theater-4 = Зритель
place-theater-5 = Кассир
place-theater-6 = Гардеробщик
place-theater-7 = Осветитель

place-university = Университет
place-university-1 = Профессор
place-university-2 = Студент
place-university-3 = Декан
place-university-4 = Библиотекарь
place-university-5 = Уборщик
place-university-6 = Аспирант
place-university-7 = Научный сотрудник
