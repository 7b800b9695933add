join-scan = Skanuj
join-watch = Tylko oglądaj
join-watch-hint = Dla telewizora: nie zajmuje miejsca.
join-submit = Dołącz
join-offline = Nie ma internetu?
join-offline-how = Połącz się z tym samym Wi-Fi lub hotspotem i ustaw swój ekran naprzeciw ekranu kogoś z pokoju.
join-watcher = Ekran
join-code-empty = Wpisz lub zeskanuj kod z ekranu gospodarza.
join-code-wrong =
    To nie jest kod pokoju. Kod ma { $count ->
        [one] { $count } znak
        [few] { $count } znaki
       *[many] { $count } znaków
    } (litery i cyfry): sprawdź ekran gospodarza.

join-scan-title = Zeskanuj ekran gospodarza
join-scan-hint = Skieruj aparat na kod QR na ekranie gospodarza.
join-scan-foreign = To nie jest pokój Parlour. Zeskanuj kod z ekranu gospodarza.
join-scan-pairing = To kod do parowania. Zamknij to okno i stuknij „Sparuj bez internetu”.

join-looking = Szukamy pokoju { $code }…
join-still-trying = Wciąż próbujemy…
join-stop = Przerwij
join-has-company = Sparowano. Inni też czekają na gospodarza, wejdziecie razem.
join-scan-cards = Skanuj moje karty
join-no-room = Nie ma pokoju o kodzie { $code }. Sprawdź kod i poproś gospodarza, by nie zamykał Parlour.
join-no-internet = Dlatego nie da się sprawdzić kodu. Połącz się z Wi-Fi gospodarza i na obu urządzeniach stuknij „Sparuj bez internetu”.
join-slow = To może potrwać pół minuty. Możesz też na obu urządzeniach stuknąć „Sparuj bez internetu”.

join-are-you = { $name }, to ty?
join-seat-here = W tej przeglądarce { $name } ma miejsce w pokoju { $code }, z sekretami i punktami.
join-rejoin = Wróć jako { $name }
join-as-new = Wejdź jako ktoś nowy
join-were-in = Twój ostatni pokój: { $code }.
join-forget-seat = Zapomnij miejsce: { $name }
join-forget-title = Zapomnieć to miejsce?
join-forget-body = Jeśli wrócisz do tego pokoju, zaczniesz jako nowy gracz.
join-forget = Zapomnij
join-not-loaded = Nie udało się wczytać. Odśwież Parlour i spróbuj ponownie.

join-what-works = Co działa na tym urządzeniu
join-no-phone = Aby zagrać w Spyfall w czyimś pokoju, poproś gospodarza, żeby dodał cię jako gracza bez telefonu.

session-not-saved = Nie udało się zapisać pokoju. Gra trwa, ale nie odświeżaj strony.
session-restarted = Pokój się zatrzymał i ruszył znów od ostatniego zapisu.
session-leave-title = Wyjść z pokoju?
session-leave-body = Zwolnisz miejsce. Twoje punkty zostaną w tabeli wieczoru. Aby pominąć tylko jedną rundę, włącz „Odpoczywam”.
session-close-title = Zamknąć pokój?
session-close-body = Gra skończy się dla wszystkich. Każde urządzenie zachowa tabelę wieczoru w Kronice.
session-move-body = Zamknięcie kończy grę wszystkim. Mogą grać dalej, jeśli przeniesiesz pokój na urządzenie kogoś z nich.
