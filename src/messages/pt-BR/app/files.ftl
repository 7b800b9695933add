file-note-at = { $places }: { $note }
file-place-first =
    { $kind ->
        [row] Linha { $at }
        [column] Coluna { $at }
        [location] Local { $at }
        [entry] Item { $at }
       *[line] Linha { $at }
    }
file-place-next =
    { $kind ->
        [row] linha { $at }
        [column] coluna { $at }
        [location] local { $at }
        [entry] item { $at }
       *[line] linha { $at }
    }
file-places-more = mais { $digits }
file-more-warnings = Avisos não exibidos: { $digits }.

file-is-xls = Isto é uma planilha .xls antiga ou um arquivo do Office com senha. Salve como .xlsx ou CSV e importe de novo.
file-is-zip = Isto é uma planilha do Numbers ou .ods, ou outro arquivo compactado. Salve como .xlsx ou CSV.
file-is-pdf = Isto é um PDF. Copie o texto dele e cole aqui.
file-is-rtf = Isto é texto formatado (RTF). Copie o texto e cole aqui.
file-is-picture = Isto é uma imagem, não um arquivo de texto.
file-is-markup = Isto é uma página da web ou um XML, que o Parlour não lê. Use CSV ou uma lista simples.
file-is-yaml = Isto é YAML, que o Parlour não lê. Use CSV ou uma lista simples.
file-is-translations = Isto são traduções ou configurações de um app, que o Parlour não lê. Use CSV ou uma lista simples.
file-is-program = Isto é um programa, que o Parlour não lê. Use CSV ou uma lista simples.
file-is-backup = Isto é um backup. Restaure-o em Ajustes.
file-is-pack = Isto é um pacote de locais. Importe-o em Pacotes de locais.
file-is-word-list = Isto é uma lista de palavras. Importe-a em Listas de palavras.
file-newer = Isto é de um Parlour mais novo. Atualize o app e importe de novo.

file-unopened = Não deu para abrir o arquivo. Se for uma pasta, escolha um arquivo dentro dela.
file-too-large = Grande demais: o limite é 4 MB.
file-unpacks-large = Descompactado, isto passa do limite de 4 MB.
file-link-damaged = Este link está incompleto ou danificado. Peça de novo, ou peça um arquivo.
file-no-reader = Parte do Parlour não carregou. Conecte-se, recarregue e tente de novo.
file-one-at-a-time = Solte um arquivo por vez.

file-json-mistake = Este JSON está incompleto ou tem um erro, como falta de vírgula, colchete, chave ou aspas retas.
file-json-deep = Este JSON tem níveis demais.
file-json-repeats = Há uma chave repetida no JSON. Só o último valor foi lido.

file-workbook-damaged = Esta planilha está danificada ou incompleta. Salve de novo.
file-far-cells = Esta planilha tem células muito longe das outras. Exclua essas células e salve de novo.
file-cover-sheet = A primeira aba está quase vazia. Mova “{ $name }” para o começo.
file-sheet-left = A aba “{ $name }” ficou de fora.
file-date-cell = Uma célula contém uma data. Confira.

file-name-missing = Falta o nome.
file-name-long = Este nome passa de { $count } caracteres.
file-text-long = “{ $text }” passa de { $count } caracteres.

file-is-utf32 = Este arquivo está em UTF-32. Salve de novo como “CSV UTF-8” ou como texto UTF-8.
file-damaged = Este arquivo está danificado ou incompleto: não é texto { $encoding } válido. Salve de novo como “CSV UTF-8” ou como texto UTF-8.
file-not-text = Isto não é um arquivo de texto, ou a codificação não é { $encoding }.
file-other-encoding = A codificação deste arquivo não é { $encoding }.
file-choose-encoding = Escolha a que deixa certas as letras abaixo.
file-wrong-encoding = Não dá para ler o arquivo nesta codificação. Tente outra.
file-encoding-label = Codificação do texto
file-encoding =
    { $encoding ->
        [windows-1256] Árabe (Windows-1256)
        [windows-1257] Báltico (Windows-1257)
        [iso-8859-2] Centro-europeu (ISO 8859-2)
        [windows-1250] Centro-europeu (Windows-1250)
        [gb18030] Chinês simplificado (GB 18030)
        [big5] Chinês tradicional (Big5)
        [ibm866] Cirílico (DOS 866)
        [koi8-r] Cirílico (KOI8-R)
        [x-mac-cyrillic] Cirílico (Mac)
        [windows-1251] Cirílico (Windows-1251)
        [windows-1253] Grego (Windows-1253)
        [windows-1255] Hebraico (Windows-1255)
        [euc-jp] Japonês (EUC-JP)
        [shift_jis] Japonês (Shift JIS)
        [euc-kr] Coreano (EUC-KR)
        [windows-874] Tailandês (Windows-874)
        [windows-1254] Turco (Windows-1254)
        [utf-16be] Unicode (UTF-16 BE)
        [utf-16le] Unicode (UTF-16 LE)
        [windows-1258] Vietnamita (Windows-1258)
        [iso-8859-15] Ocidental (ISO 8859-15)
        [macintosh] Ocidental (Mac)
       *[windows-1252] Ocidental (Windows-1252)
    }
