lessons-read = Continuar

## A hint, and each reason by the way that it points

advise-hint = 💡 Pista: **{ $move }**
reason-for = • **Por qué:** { $fact }
reason-against = • **En contra:** { $fact }
reason-risk = • **El riesgo:** { $fact }
reason-mix = • { $fact }

## A review

# Feminine, for "jugada"
review-nth = { $number }.ª
review-won = ¡Ganaste!
review-outlasted = { $who } perdió, ¡así que ganaste!
review-beaten = Esta vez, victoria de { $who }
review-lost = Perdiste, y ganaron los demás
review-no-moves = No hiciste ninguna jugada propia, así que no hay nada que analizar.
review-flawless = Jugaste bien: ninguna jugada te costó mucho.
review-well = Buena partida: decidiste bien en { $sound } de tus { $count } jugadas.
review-fairly = No jugaste mal: decidiste bien en { $sound } de tus { $count } jugadas.
review-poorly = Puedes mejorar: decidiste bien en { $sound } de tus { $count } jugadas.
review-worst = Tu mayor error fue tu { $nth } jugada.
review-turned-up = La partida se puso a tu favor tras tu { $nth } jugada.
review-turned-down = La partida se te complicó tras tu { $nth } jugada, sin culpa tuya.
review-chose = Elegiste: { $move }
review-better = Mejor: **{ $move }**
review-tip = 💡 **Consejo:** { $tip }
review-fall = Esa jugada bajó tu probabilidad de ganar del { $before }% al { $after }%.
review-course = Tu probabilidad de ganar empezó en el { $start }% y osciló entre el { $worst }% y el { $best }% antes del final.
review-chart-title = Tu probabilidad de ganar
review-chart-title-marked = Tu opción de ganar; peores jugadas en rojo
review-chart-start = Primera jugada
review-chart-end = Fin de la partida
review-tab = { $nth } jugada
review-summary = Resumen
review-moment = Tu { $nth } jugada
review-own-seat = Solo puedes analizar tus propias partidas terminadas; **Repetición** muestra cualquiera.
review-too-long = Esa partida tiene más de { $limit } jugadas; `parlor review` puede analizar su registro.
review-busy = El entrenador está ocupado; inténtalo en un minuto.
