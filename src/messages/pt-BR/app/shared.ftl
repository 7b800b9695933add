button-back = Voltar
button-delete = Excluir
button-done = Pronto
button-next = Avançar
button-no = Não
button-not-now = Agora não
button-remove = Remover
button-save = Salvar
button-undo = Desfazer
button-yes = Sim

number-decrease = Diminuir { $label }
number-increase = Aumentar { $label }
number-range = O valor vai de { $min } a { $max }, então ficou em { $value }.
number-range-steps = O valor vai de { $min } a { $max }, de { $step } em { $step }, então ficou em { $value }.

presence-dropped = sem conexão
presence-gone = saiu
someone = Alguém
names-others = mais { $count }
waiting-for =
    { $who ->
        [you] Esperando você
       *[others] Esperando { $names }
    }

ordinal = { $place }º
moment-ago = agora há pouco

link-copied = Link copiado. Cole em uma mensagem.
link-not-copied = O navegador não copiou o link.

whisper-warning = Encoste o celular no ouvido.
