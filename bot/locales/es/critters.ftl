alt-critters = Retratos de los rivales de la CPU: { $who }

## Habits, in a review

habits-tab = Conoce a tus rivales
habits-title = Lo que delató a tus rivales
habits-intro = En fácil y normal, cada rival conserva una manía de partida en partida.
habit-not-shown = { $who } no se delató lo suficiente esta vez.

# Póquer de Bichos Royal
habit-seen-trusts = { $who } es confiada: eligió Creer en { $cases } de sus { $total } respuestas.
habit-counter-trusts = Miéntele más a menudo.
habit-seen-honest = { $who } odia mentir: dijo la verdad en { $cases } de sus { $total } anuncios.
habit-counter-honest = Créele más a menudo.
habit-seen-alternates = { $who } alterna verdades y mentiras: cambió { $cases } de { $total } veces.
habit-counter-alternates = Tras una verdad, duda de él. Tras una mentira, créele.
habit-seen-bluffs = { $who } miente demasiado: lo hizo en { $cases } de sus { $total } anuncios.
habit-counter-bluffs = Duda de él más a menudo.
habit-seen-grudge = { $who } es rencorosa. Tras fallar con alguien, dudó de esa persona a la siguiente en { $cases } de { $total } casos.
habit-counter-grudge = Después de engañarla, dile la verdad.
habit-seen-echoes = { $who } espera verdad tras verdad y mentira tras mentira: respondió así { $cases } de { $total } veces.
habit-counter-echoes = Si la última carta destapada era mentira, dile la verdad. Si no, miente.

# Jackal & High
habit-seen-lucky8 = { $who } persigue el Lucky8: lo buscó { $cases } de { $total } veces.
habit-counter-lucky8 = Aciértalo con más dados que ella, o acierta las otras cartas.
habit-seen-dawdles = { $who } se demora si va dos dados por detrás: puso solo uno { $cases } de { $total } veces.
habit-counter-dawdles = Pon dos dados antes que él: tardará en acertar cartas altas.
habit-seen-panics = { $who } se asusta si va dos dados por detrás: acertó o puso todos { $cases } de { $total } veces.
habit-counter-panics = Pon dos dados antes que él, y a menudo malgastará los suyos.
habit-seen-keeps-up = { $who } odia ir por detrás en dados: alcanzó al rival { $cases } de { $total } veces.
habit-counter-keeps-up = Pon pronto todos tus dados: hará lo mismo, aun con malos.
habit-seen-fights = { $who } busca pelea: acertó la misma carta que un rival { $cases } de { $total } veces.
habit-counter-fights = Atráela a una carta barata, o acierta con más dados.
habit-seen-yields = { $who } busca el Lucky8 si está libre, y si no, lo deja: { $cases } de { $total } veces.
habit-counter-yields = Pon un dado en el Lucky8 antes que él, y te lo dejará.

## Remarks. Each looks back at what has happened, and names no card, so that none can pass for a claim.

remark-glad = { $who } sonríe: *“{ $remark }”*
remark-sore = { $who } suspira: *“{ $remark }”*
remark-won = { $who } celebra: *“{ $remark }”*
remark-lost = { $who } se resigna: *“{ $remark }”*

voice-moth-glad-0 = ¡Uy! ¿Fui yo? ¡Qué bonito!
voice-moth-glad-1 = ¡Revoloteo de alegría!
voice-moth-glad-2 = Salió bien, y ni estaba mirando.
voice-moth-sore-0 = Ay, mis pobres alitas.
voice-moth-sore-1 = Con esa cara tan amable…
voice-moth-sore-2 = Volé derechita a la trampa.
voice-moth-won-0 = ¿Gané? ¿Me quedo la lámpara?
voice-moth-won-1 = ¡Qué noche tan luminosa!
voice-moth-lost-0 = Perdí, pero hice buenos amigos.
voice-moth-lost-1 = Me pasé el rato mirando la lámpara.

voice-slug-glad-0 = Sin prisa, pero sin pausa.
voice-slug-glad-1 = Soberbio, modestia aparte.
voice-slug-glad-2 = Uno no presume. Y sin embargo…
voice-slug-sore-0 = Eso fue sal en la herida.
voice-slug-sore-1 = ¡Caramba! Qué poco deportivo.
voice-slug-sore-2 = Se me marchitó el bigote.
voice-slug-won-0 = Victoria, y a paso digno.
voice-slug-won-1 = Espléndido. ¡Lechuga para todos!
voice-slug-lost-0 = Bien jugado. Me quito el sombrero.
voice-slug-lost-1 = Me retiro. Puede que tarde un poco.

voice-weevil-glad-0 = Tal como lo calculé.
voice-weevil-glad-1 = Otro dato para mi próximo artículo.
voice-weevil-glad-2 = Tengo olfato para estas cosas.
voice-weevil-sore-0 = Se me habrá caído un decimal.
voice-weevil-sore-1 = Un dato atípico. Lo ignoraré.
voice-weevil-sore-2 = Tenía los cristales empañados.
voice-weevil-won-0 = Quod erat demonstrandum.
voice-weevil-won-1 = El experimento fue un éxito.
voice-weevil-lost-0 = De vuelta al laboratorio.
voice-weevil-lost-1 = Hace falta investigar más.

voice-newt-glad-0 = ¡Soy muy escurridizo!
voice-newt-glad-1 = ¡Ja! ¿Lo vieron todos?
voice-newt-glad-2 = Puro talento, ni gota de suerte.
voice-newt-sore-0 = Lo hice a propósito.
voice-newt-sore-1 = Da igual. La cola vuelve a crecer.
voice-newt-sore-2 = De esto no se habla más.
voice-newt-won-0 = ¡Soy el amo del estanque!
voice-newt-won-1 = ¡Autógrafos a la salida!
voice-newt-lost-0 = Me dejé ganar. Obviamente.
voice-newt-lost-1 = ¿Al mejor de tres? ¿De cinco?

voice-mantis-glad-0 = Zas, zas, cariño.
voice-mantis-glad-1 = Estuvo delicioso.
voice-mantis-glad-2 = Ya puedes arrodillarte.
voice-mantis-sore-0 = Me acordaré de esto.
voice-mantis-sore-1 = Qué valiente de tu parte.
voice-mantis-sore-2 = Eso va a mi lista negra.
voice-mantis-won-0 = Ni tuve que rezar.
voice-mantis-won-1 = Gracias a todos por la cena.
voice-mantis-lost-0 = Disfruta mientras tengas cabeza.
voice-mantis-lost-1 = Esto no acaba aquí, cariño.

voice-possum-glad-0 = Je. Creías que dormía.
voice-possum-glad-1 = A esta vieja cola le queda cuerda.
voice-possum-glad-2 = Eso lo aprendí antes de que nacieras.
voice-possum-sore-0 = Despiértame cuando acabe.
voice-possum-sore-1 = En mis tiempos esto no pasaba.
voice-possum-sore-2 = Uf. Hora de hacerme el muerto.
voice-possum-won-0 = Más sabe el diablo por viejo.
voice-possum-won-1 = Me gané una siesta.
voice-possum-lost-0 = Me quedo aquí acostado un rato.
voice-possum-lost-1 = ¿Eh? ¿Ya se acabó?
