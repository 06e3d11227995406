hint = 💡 Dica
follow-hint = Fazer essa jogada
unmet-rules = 📖 { $count ->
    [one] Uma regra que não apareceu
   *[other] { $count } regras que não apareceram
}
review = Analisar meu jogo
practise = Treinar
give-up = Desistir…
next-level = Próximo nível: { $level }
no-hints-here = As dicas são só para partidas de `/treino`.
daily-won = 🏆 **{ $who }** venceu o desafio de { $game } de { $day }.
daily-lost = ✖️ **{ $who }** perdeu o desafio de { $game } de { $day }.
daily-gave-up = 🏳️ **{ $who }** desistiu do desafio de { $game } de { $day }.
daily-streak = 🔥 { $count ->
    [1] Sequência de 1 dia
   *[other] { $count } dias seguidos
}
daily-board = Os melhores deste servidor ({ $count } no total):
daily-row-won = { $place } **{ $who }** venceu{ $count ->
    [1] { "" }
   *[other] { " " }· { $count } dias seguidos
}
daily-row-lost = { $place } **{ $who }** perdeu{ $count ->
    [1] { "" }
   *[other] { " " }· { $count } dias seguidos
}
daily-next = Uma tentativa por dia. A próxima abre { $when }.
daily-ready = Tem desafio novo: `/desafio`.
daily-late = Você terminou depois do dia, então vale para a sequência, mas não para o placar. Já tem um novo: `/desafio`.
daily-carried-over = Este é o seu desafio inacabado de { $day }. Ele não entra mais no placar, mas terminá-lo vale para a sequência. Depois, `/desafio` abre o de hoje.
daily-post = Postar resultado
daily-try-it = As mesmas cartas esperam você em `/desafio`.
daily-already-played = É uma tentativa por dia, e você já usou a de hoje. A próxima abre à meia-noite UTC.
daily-closed = Outras pessoas ainda podem jogar esse desafio, então o replay abre à meia-noite UTC.
replay-tomorrow = Replay, no fim do dia
fingerprint = 🔒 Código antitrapaça: { $fingerprint }
fingerprint-note = 🔒 Prova de sorteio justo: `{ $fingerprint }`. É a impressão digital de uma chave secreta que definiu toda a sorte desta partida antes da primeira jogada. O registro final traz a chave, e `parlor verify` a confere.
give-up-now = Desistir e perder
give-up-question = Desistir encerra este treino e conta como derrota.
give-up-question-daily = Desistir gasta sua única tentativa neste desafio e acaba com sua sequência de dias.
hint-price = Vença sem dicas para subir de nível.
hints-keep-level = Você usou dicas. Vença sem elas para subir de nível.
practice-unfinished = Você tem um treino inacabado contra { $count ->
    [one] uma CPU
   *[other] { $count } CPUs
} ({ $level }). Começar outro é desistir dele, e conta como derrota.
practice-anew = Começar outro ({ $level })
practice-go-on = Continuar
