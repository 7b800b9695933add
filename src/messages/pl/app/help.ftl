help-title = Jak grać
help-host = Prowadź: { $game }
help-host-hint = Ze znajomymi
help-demo-hint = Z botami
help-no-game = W Parlour nie ma takiej gry. Wróć i zobacz, jakie są.
