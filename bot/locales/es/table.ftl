language-name = Español
list-separator = {", "}
all-of = { $others } y { $last }
two-sentences = { $first } { $then }

## The lobby

seats-taken = Jugadores ({ $count } de { $most })
host = anfitrión
wins-so-far = { $count ->
    [one] 1 victoria
   *[other] { $count } victorias
}
lobby-waiting = Esperando jugadores
lobby-ready = Todo listo para empezar
dm-consent = Tu mano llega por MD; si los tienes cerrados, pulsa *Mi mano*.
lobby-closes = se cierra { $when }
pace-live = En vivo: 90 segundos por jugada
pace-slow = Lento: 24 horas por jugada
join = Unirme
leave = Salir
start = Empezar
add-computer = Añadir CPU
remove-computer = Quitar CPU
choose-level = Cambia el nivel de una CPU
choose-terms = Elige qué cambiar
level-easy = fácil
level-normal = normal
level-hard = difícil
level-easy-note = Comete errores de principiante
level-normal-note = Juega con cabeza
level-hard-note = Juega para ganar
computer-name-0 = Polillina
computer-name-1 = Sir Babosa
computer-name-2 = Dr. Gorgojo
computer-name-3 = Tritoncio
computer-name-4 = Doña Mantis
computer-name-5 = Zarigüeyo
term-slow = Ritmo lento
term-slow-note = 24 horas por jugada, con un aviso cuando te toca
term-no_aids = Sin ayudas
term-no_aids-note = Sin avisos ante una jugada peligrosa, y sin probabilidades
term-no_pictures = Sin imágenes
term-no_pictures-note = Mesas, manos y reglas solo en texto
term-threads = Un hilo por partida
term-threads-note = El bot necesita el permiso Crear hilos públicos
opened-in-thread = **{ $who }** abrió una mesa de { $game }. Únete en { $thread }

## Any table

thinking = La CPU está pensando…
my-hand = Mi mano
skip = Saltar animación
rematch = Revancha
replay = Repetición
take-seat = Jugar por { $who }
former-player = Exjugador
seat-computer = ({ $level })
seat-missed = (⏰ perdió un turno)
seat-away = (💤 ausente: juega la CPU)
seat-left = (🚪 se fue: juega la CPU)
paused = ⏸️ En pausa: nadie está jugando
paused-advice = Pulsa el botón verde para seguir, o la mesa se cierra { $when }.
closed-ended = Esta mesa se cerró antes de tiempo.
closed-expired = Esta sala se cerró tras una larga espera. Abre otra con `/jugar`.
closed-empty = Todos salieron de esta sala. Abre otra con `/jugar`.
closed-abandoned = Esta partida se cerró porque nadie jugaba.
closed-locked-out = Esta partida se cerró porque el bot no podía escribir aquí.
closed-gone = Esta partida se cerró porque no se pudo acceder a su canal.
series = 📊 Victorias en { $games } partidas: { $scores }
ping = { $mention }, te toca. [Ir a la mesa](<{ $link }>)
dms-closed = No puedo enviarte MD. Para ver tus cartas, pulsa **Mi mano** en la mesa o usa `/mano`.
no-pictures-here = Esta mesa es solo de texto porque aquí me falta el permiso { $permission }.
done = Listo.
table-below = La mesa está al final del canal.
joined-rematch = Te uniste a [la revancha](<{ $link }>).
left-lobby = Saliste de la sala.
left-game = Saliste, y la CPU juega por ti. Para volver, pulsa el botón verde de la mesa.
removed = Se expulsó a { $who } de la mesa.
ended = La mesa está cerrada.

## Refusals: one sentence that says why, and what to do instead

no-table = No hay ninguna mesa en este canal; abre una con `/jugar`.
channel-busy = Este canal ya tiene una mesa; tráela con `/mesa`, o juega en otro canal o hilo.
servers-only = Abre una mesa donde estén tus amigos; aquí puedes `/practicar`.
server-limit = Este servidor ya tiene { $limit } mesas abiertas; antes debe acabar alguna.
host-limit = Ya tienes { $limit } mesas abiertas; acaba una o usa `/terminar`.
missing-permissions = Me faltan estos permisos en el canal; pide a un moderador que me los dé: { $permissions }.
permission-view_channel = Ver canal
permission-send_messages = Enviar mensajes
permission-send_messages_in_threads = Enviar mensajes en hilos
permission-attach_files = Adjuntar archivos
permission-create_public_threads = Crear hilos públicos
thread-failed = Discord no dejó abrir un hilo aquí; inténtalo de nuevo o usa `/jugar` dentro de un hilo.
table-unknown = Esa mesa ya no existe; abre otra con `/jugar`.
table-damaged = No se pudo recuperar esa partida y quedó apartada; abre otra con `/jugar`.
table-finished = Esa mesa ya terminó; abre otra con `/jugar`.
not-started = La partida no ha empezado.
already-started = La partida ya empezó.
already-seated = Ya estás en esta mesa.
table-full = Esta mesa está llena.
too-few-players = Hacen falta dos para jugar: espera a alguien o pulsa Añadir CPU.
no-computer = No hay ninguna CPU que quitar.
host-only = Eso solo puede hacerlo el anfitrión o un moderador.
host-starts = La partida la inicia el anfitrión; tras dos minutos sin actividad, puede hacerlo cualquiera de la mesa.
managers-only = Para cambiar los ajustes hace falta el permiso Gestionar servidor.
not-seated = No juegas en esta mesa, pero puedes unirte a la próxima partida u ocupar un lugar que quede libre.
they-are-not-seated = Esa persona no está en esta mesa.
you-left = Saliste de esta partida; pulsa el botón verde de la mesa para recuperar tu lugar.
you-are-away = La CPU te guarda el lugar; pulsa el botón verde de la mesa para recuperarlo.
you-were-removed = Te expulsaron de esta partida, así que no puedes jugarla.
one-seat-each = Ya tuviste otro lugar en esta partida, así que no puedes ocupar este.
seat-taken = Ese lugar ya está ocupado.
seat-sealed = En esta partida ya no se puede ocupar el lugar de nadie.
leave-by-command = La partida ya empezó; usa `/salir` si quieres dejar tu lugar.
not-your-turn = No es tu turno; la mesa indica arriba a quién le toca.
stale = La mesa cambió desde entonces; vuelve a mirarla.
other-game = En esta mesa se juega a { $game }, así que ese comando no sirve.
no-hands = Este juego no tiene manos ocultas; todo está en la mesa.
pick-from-list = Elige una opción de cada lista.
no-replay = Esa no es una partida terminada que puedas ver.
unknown-control = Ese control ya no sirve; usa `/mesa` o `/ayuda`.
restarting = El bot se está reiniciando; inténtalo en un momento. Tu partida está a salvo.
too-fast = Vas demasiado rápido; espera un momento.
store-unavailable = No se pudo guardar, así que nada cambió; inténtalo en un momento.
bug = Algo falló por mi parte; si se repite, dale la referencia `{ $reference }` a quien administra el bot.

## Illegal moves

illegal-malformed = Esa jugada no tiene un valor válido en “{ $key }”.
illegal-game-over = La partida ya terminó.
illegal-out-of-turn = No es el turno de esa persona.

## Hands and results

winners = 🏆 { $count ->
    [one] ¡Gana { $who }!
   *[other] Ganan: { $who }
}
your-hand = Tu mano ({ $count })
hand-kept-current = { $game } en { $channel }. Este mensaje se actualiza mientras juegas.
to-the-table = Ir a la mesa
lobby-full = Mesa llena y lista

## Options

pace-none = Sin reloj
speed-normal = Normal
speed-fast = Rápida
term-live = Ritmo en vivo
term-live-note = 90 segundos por jugada; después, la hace la CPU
term-no_clock = Sin reloj
term-no_clock-note = Tómate tu tiempo. La mesa se cierra tras 7 días sin jugadas
term-fast = Partida rápida
term-fast-note = Pausas más cortas al jugar la CPU y al mostrar resultados
options = Opciones
options-intro = {"*"}*Opciones de la mesa.** Los cambios se guardan al instante.
too-many-computers = En este juego caben como máximo { $most } CPU además de ti.

## In play

details = Detalles
rules-button = Reglas
story-so-far = La partida hasta ahora
computer-for = { $who } (vía CPU)
clock-live = ⏳ 90 segundos para jugar. A las { $when }, lo hace la CPU.
clock-live-brief = ⏳ Límite: { $when } (90 segundos)
clock-slow = ⏳ El plazo vence { $when }
clock-live-missed = ⏰ Perdiste un turno. Límite: { $when }
clock-slow-missed = ⏰ Perdiste un turno. Vence { $when }
clock-stopped = ⏸️ Reloj detenido
ping-deadline = Tu plazo vence { $when }.
take-a-seat = Ocupar un lugar libre
seat-removed = (🚫 expulsión: juega la CPU)
skip-is-for-players = Solo quienes están en la mesa pueden saltar esto.
ratings = 📈 Puntuación: { $changes }
no-winner = Nadie gana: la CPU terminó por alguien que se fue.
playing-in-thread = Hay una partida de { $game } en curso en { $thread }
ended-in-thread = { $game } en { $thread }: { $outcome }
hand-place = { $game } en { $channel }
hand-left = Saliste de esta partida. Recupera tu lugar en la mesa para volver a ver tu mano.
hand-taken = Ahora otra persona juega en tu lugar.
hand-removed = Te expulsaron de esta partida.
you-have-been-removed = Te expulsaron de la mesa de { $game } en { $channel }.
ambiguous = Eso puede significar varias cosas; elige una: { $choices }
answer-refused = Discord no aceptó esa respuesta aquí; inténtalo de nuevo o en otro canal.
bot-not-in-server = Mis comandos están instalados aquí, pero yo no estoy en el servidor; pide a un administrador que [me invite](<{ $link }>).
not-in-this-thread = No estoy en este hilo privado; menciona aquí a { $mention } para añadirme e inténtalo de nuevo.

## Ending early

end-question = Esta partida puntúa. Puedes terminarla como derrota tuya, o proponer a los demás anularla.
end-question-substitute = Esta partida puntúa para los demás, así que solo puedes pedirles terminarla sin resultado.
end-as-my-loss = Terminar y perder
ask-the-others = Proponer anularla
keep-playing = Seguir jugando
remover-cannot-ask = Expulsaste a un rival de esta partida, así que no puedes proponerlo.
asks-to-end = 🏳️ { $who } pide anular la partida{ $count ->
    [one] {""}
   *[other] {" "}({ $count } a favor)
}
agree-to-end = Sí, anularla
play-on = Seguir
already-agreed = Ya aceptaste anular la partida; faltan los demás.
closed-ended-by = { $who } cerró esta mesa antes de tiempo.
closed-agreed = { $who } pidió anular la partida y todos aceptaron: no hay resultado.
closed-conceded = { $who } se rindió y terminó la partida.
closed-idle = Esta partida se cerró tras 7 días sin jugadas.
closed-idle-by = Esta partida se cerró tras 7 días sin jugadas, como derrota de { $who }.
closed-too-long = Esta partida llegó al límite de 2000 jugadas y se cerró sin resultado.
too-long = Eso tiene más de { $limit } caracteres; mejor elige de la lista.
left-game-rated = Saliste, y la CPU juega por ti. Cuenta como derrota, salvo que vuelvas con el botón verde de la mesa.
left-game-paused = Saliste, así que la partida está en pausa. Se cerrará si nadie pulsa el botón verde de la mesa.
too-many-threads = Este servidor llegó al máximo de hilos abiertos de Discord; cierra algunos o usa `/jugar` dentro de uno.
aside-left = 🚪 { $who } se fue; juega la CPU.
aside-removed = 🚫 Se expulsó a { $who }; juega la CPU.
aside-away = 💤 { $who } no está; juega la CPU.
aside-back = 👋 { $who } volvió.
aside-took-over = 👋 { $who } ocupó un lugar libre.
aside-plays-on = ▶️ { $who } quiere seguir: la partida continúa.
walked-out = { $who } { $count ->
    [one] se fue y pierde
   *[other] se fueron y pierden
}.
leave-game = Salir de la partida…
end-game = Terminar la partida…
leave-question = Si sales, la CPU juega por ti, y no puedes ganar a menos que vuelvas.
leave-question-rated = Si sales, la CPU juega por ti. Puntúa como derrota, a menos que vuelvas.
leave-question-alone = No juega nadie más, así que al salir la partida queda en pausa. Se cerrará si no vuelves.
leave-now = Salir de la partida
end-question-for-all = Esto termina la partida para todos, sin ganador, y no se puede deshacer.
end-for-all = Terminar para todos
which-game = ¿A cuál te refieres?
which-server = La mesa de aquí: { $game }
which-practice = Mi práctica: { $game }
which-daily = Mi reto diario: { $game }
which-night = La noche de juegos de aquí
hand-line = Tu mano: { $cards }
left-and-ended = Saliste, y los demás ya habían aceptado anular la partida.
which-chat = La mesa de aquí: { $game }
computer-next = Le toca a la CPU. Si no juega, pulsa cualquier botón.
bring-down = Traer la mesa al final
my-data = Mis datos
