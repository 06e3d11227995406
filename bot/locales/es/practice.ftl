hint = 💡 Pista
follow-hint = Hacer esa jugada
unmet-rules = 📖 { $count ->
    [one] Una regla que no salió
   *[other] { $count } reglas que no salieron
}
review = Analizar mi juego
practise = Practicar
give-up = Rendirme…
next-level = Subir de nivel: { $level }
no-hints-here = Solo hay pistas en las partidas de `/practicar`.
daily-won = 🏆 **{ $who }** superó el reto de { $game } del { $day }.
daily-lost = ✖️ **{ $who }** perdió el reto de { $game } del { $day }.
daily-gave-up = 🏳️ **{ $who }** abandonó el reto de { $game } del { $day }.
daily-streak = 🔥 Racha de { $count ->
    [one] 1 día
   *[other] { $count } días
}
daily-board = En este servidor, de mejor a peor ({ $count } en total):
daily-row-won = { $place } **{ $who }** ganó{ $count ->
    [1] { "" }
   *[other] { " " }· racha de { $count }
}
daily-row-lost = { $place } **{ $who }** perdió{ $count ->
    [1] { "" }
   *[other] { " " }· racha de { $count }
}
daily-next = Un intento al día. El próximo, { $when }.
daily-ready = Ya hay un nuevo reto: `/reto`.
daily-late = Terminaste fuera de su día: cuenta para tu racha, pero no para la tabla. Ya hay otro: `/reto`.
daily-carried-over = Este es tu reto pendiente del { $day }. Ya no entra en la tabla, pero terminarlo cuenta para tu racha. Después, `/reto` abre el de hoy.
daily-post = Publicar resultado
daily-try-it = El mismo reparto te espera en `/reto`.
daily-already-played = Hay un intento al día, y ya usaste el de hoy. El próximo empieza a medianoche UTC.
daily-closed = Otros aún pueden jugar ese reto, así que su repetición se abre a medianoche UTC.
replay-tomorrow = Repetición, al acabar el día
fingerprint = 🔒 Código antitrampas: { $fingerprint }
fingerprint-note = 🔒 Sello de juego limpio: `{ $fingerprint }`. Es la huella digital de una clave secreta que fijó todo el azar de la partida antes de la primera jugada. El registro final incluye la clave, y `parlor verify` la comprueba.
give-up-now = Rendirme y perder
give-up-question = Rendirte termina esta práctica y cuenta como derrota.
give-up-question-daily = Rendirte gasta tu único intento en este reto y corta tu racha.
hint-price = Gana sin pistas para subir de nivel.
hints-keep-level = Esta vez usaste pistas. Gana sin ellas para subir de nivel.
practice-unfinished = Tienes una práctica sin terminar contra { $count ->
    [one] una CPU
   *[other] { $count } CPU
} ({ $level }). Si empiezas otra, esa cuenta como derrota.
practice-anew = Empezar otra ({ $level })
practice-go-on = Continuarla
