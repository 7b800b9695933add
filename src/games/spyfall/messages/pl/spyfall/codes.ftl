spyfall-send-cards = Wyślij karty na telefony
spyfall-send-cards-hint = Każdy skanuje raz, nie trzeba sieci
spyfall-add-more =
    { $count ->
        [one] Najpierw dodaj jeszcze { $count } osobę
        [few] Najpierw dodaj jeszcze { $count } osoby
       *[many] Najpierw dodaj jeszcze { $count } osób
    }
spyfall-drop-codes = Graj bez kodów
spyfall-new-codes = Nowe kody
spyfall-renew-title = Utworzyć nowe kody?
spyfall-renew-body = Karty w telefonach stracą ważność i wszyscy zeskanują od nowa.
spyfall-renew = Utwórz nowe kody
spyfall-scan-cards = Zeskanuj swoje karty
spyfall-codes-left =
    { $count ->
        [one] Jeszcze { $count } kod
        [few] Jeszcze { $count } kody
       *[many] Jeszcze { $count } kodów
    }
spyfall-scan-this = { $name }, zeskanuj to
spyfall-qr = Kod QR z twoimi kartami
spyfall-scan-hint =
    Użyj aparatu albo „Skanuj” w „Dołącz do pokoju”. Kod zawiera twoje karty na { $count ->
        [one] { $count } rundę
        [few] { $count } rundy
       *[many] { $count } rund
    } i pokaże się tylko raz. Nie masz telefonu? Stuknij tu „Moja karta”.

spyfall-tap-word = Stuknij ten numer u siebie
spyfall-word-label = Stuknij u siebie
spyfall-last-of-codes = Ostatnia runda z tych kodów
spyfall-words = Co rundę stuknij numer z ekranu gospodarza
spyfall-words-hint = Jeśli go tu nie ma, są nowe kody. Zeskanuj swój.

spyfall-cards-of = Karty: { $name }
spyfall-your-cards = Twoje karty
spyfall-cards-kept = Karty są już w tym telefonie. Stuknij „Dalej” na urządzeniu gospodarza.
spyfall-cross-one = Stuknij, by skreślić.
spyfall-code-damaged = Kod z kartami jest ucięty lub uszkodzony. Zeskanuj go ponownie z urządzenia gospodarza.
spyfall-code-other-version = Te karty są z innej wersji Parlour. Zaktualizuj oba urządzenia, gdy będzie internet. Na razie używaj przycisku „Moja karta” u gospodarza.
