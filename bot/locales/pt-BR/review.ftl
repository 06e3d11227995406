lessons-read = Continuar

## A hint, and each reason by the way that it points

advise-hint = 💡 Dica: **{ $move }**
reason-for = • **Por quê:** { $fact }
reason-against = • **Contra:** { $fact }
reason-risk = • **O risco:** { $fact }
reason-mix = • { $fact }

## A review

# Always of a "jogada", so feminine.
review-nth = { $number }ª
review-won = Você venceu!
review-outlasted = { $who } perdeu, e você venceu!
review-beaten = Desta vez deu { $who }
review-lost = Você perdeu, e os outros venceram
review-no-moves = Você não fez nenhuma jogada, então não há o que avaliar.
review-flawless = Você jogou bem: nenhuma jogada custou caro.
review-well = Você jogou bem: acertou em { $sound } de { $count } jogadas.
review-fairly = Você não foi mal: acertou em { $sound } de { $count } jogadas.
review-poorly = Dá para melhorar: você acertou em { $sound } de { $count } jogadas.
review-worst = Seu maior erro foi a { $nth } jogada.
review-turned-up = O jogo virou a seu favor após sua { $nth } jogada.
review-turned-down = O jogo virou contra você após sua { $nth } jogada, sem culpa sua.
review-chose = Sua escolha: { $move }
review-better = Melhor: **{ $move }**
review-tip = 💡 **Dica:** { $tip }
review-fall = Essa jogada derrubou sua chance de vitória de { $before }% para { $after }%.
review-course = Sua chance de vitória começou em { $start }% e variou de { $worst }% a { $best }% antes do fim.
review-chart-title = Sua chance de vitória
review-chart-title-marked = Sua chance de vitória; piores jogadas em vermelho
review-chart-start = Sua 1ª jogada
review-chart-end = Fim da partida
review-tab = { $nth } jogada
review-summary = Resumo
review-moment = Sua { $nth } jogada
review-own-seat = A análise é só para quem jogou, depois do fim da partida; o **Replay** mostra qualquer uma.
review-too-long = Essa partida tem mais de { $limit } jogadas; `parlor review` consegue analisar o registro dela.
review-busy = O treinador está ocupado; tente de novo em um minuto.
