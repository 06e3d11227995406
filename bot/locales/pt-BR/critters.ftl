alt-critters = Retratos dos bichos que a CPU controla: { $who }

## Habits, in a review

habits-tab = Dicas sobre os rivais
habits-title = O que os bichos deixaram escapar
habits-intro = No fácil e no normal, cada bicho tem uma mania que repete em toda partida.
habit-not-shown = { $who } não se entregou desta vez.

# Cockroach Poker Royal
habit-seen-trusts = { $who } confia demais: acreditou em { $cases } de { $total } palpites.
habit-counter-trusts = Blefe mais contra ela.
habit-seen-honest = { $who } detesta mentir: falou a verdade em { $cases } de { $total } anúncios.
habit-counter-honest = Confie mais nele.
habit-seen-alternates = { $who } alterna verdade e mentira: trocou em { $cases } de { $total } vezes.
habit-counter-alternates = Depois de uma verdade, duvide dele. Depois de uma mentira, confie.
habit-seen-bluffs = { $who } blefa demais: mentiu em { $cases } de { $total } anúncios.
habit-counter-bluffs = Duvide mais dele.
habit-seen-grudge = { $who } guarda rancor. Depois de errar contra alguém, duvidou da pessoa na vez seguinte em { $cases } de { $total } casos.
habit-counter-grudge = Depois de enganá-la, diga a verdade.
habit-seen-echoes = { $who } espera verdade após verdade e mentira após mentira: palpitou assim em { $cases } de { $total } vezes.
habit-counter-echoes = Se a última carta virada era mentira, diga a verdade a ele. Se não, blefe.

# Jackal & High
habit-seen-lucky8 = { $who } vive atrás do Lucky8: foi nele { $cases } de { $total } vezes.
habit-counter-lucky8 = Crave com mais dados do que ela, ou crave as outras cartas.
habit-seen-dawdles = { $who } enrola se está dois dados atrás: colocou só um { $cases } de { $total } vezes.
habit-counter-dawdles = Coloque dois dados antes dele: ele não crava carta alta de cara.
habit-seen-panics = { $who } se afoba se está dois dados atrás: cravou ou colocou todos { $cases } de { $total } vezes.
habit-counter-panics = Coloque dois dados antes dele: ele costuma desperdiçar os dele.
habit-seen-keeps-up = { $who } detesta guardar mais dados que um rival: correu para alcançá-lo { $cases } de { $total } vezes.
habit-counter-keeps-up = Coloque logo todos os dados: ele faz o mesmo, até com os ruins.
habit-seen-fights = { $who } compra briga: cravou a mesma carta que um rival { $cases } de { $total } vezes.
habit-counter-fights = Crave uma carta barata como isca, ou crave com mais dados.
habit-seen-yields = { $who } vai no Lucky8 se ele está livre, e desiste se não está: { $cases } de { $total } vezes.
habit-counter-yields = Coloque um dado no Lucky8 antes dele, e ele o deixa para você.

## Remarks. Each looks back at what has happened, and names no card, so that none can pass for a claim.

remark-glad = { $who } sorri: *“{ $remark }”*
remark-sore = { $who } suspira: *“{ $remark }”*
remark-won = { $who } comemora: *“{ $remark }”*
remark-lost = { $who } dá de ombros: *“{ $remark }”*

voice-moth-glad-0 = Ah! Fui eu? Que lindo!
voice-moth-glad-1 = Estou nas nuvens!
voice-moth-glad-2 = Deu certo, e eu nem estava olhando.
voice-moth-sore-0 = Ai, minhas asinhas.
voice-moth-sore-1 = E você com essa carinha de anjo.
voice-moth-sore-2 = Voei direto nessa.
voice-moth-won-0 = Ganhei? Posso levar a lâmpada?
voice-moth-won-1 = Que noite mais iluminada!
voice-moth-lost-0 = Perdi, mas fiz tantos amigos.
voice-moth-lost-1 = Eu só tinha olhos para a lâmpada.

voice-slug-glad-0 = Devagar se vai ao longe.
voice-slug-glad-1 = Esplêndido, modéstia à parte.
voice-slug-glad-2 = Não sou de me gabar. Contudo…
voice-slug-sore-0 = Isso foi sal na ferida.
voice-slug-sore-1 = Ora essa! Que deselegante.
voice-slug-sore-2 = Meu bigode até murchou.
voice-slug-won-0 = Vitória, e sem perder a pose.
voice-slug-won-1 = Bela partida. Alface para todos!
voice-slug-lost-0 = Bem jogado. Tiro o meu chapéu.
voice-slug-lost-1 = Vou me retirar. Pode demorar.

voice-weevil-glad-0 = Exatamente como calculei.
voice-weevil-glad-1 = Mais um dado para o meu artigo.
voice-weevil-glad-2 = Tenho faro para essas coisas.
voice-weevil-sore-0 = Devo ter errado uma vírgula.
voice-weevil-sore-1 = Um ponto fora da curva.
voice-weevil-sore-2 = Meus óculos embaçaram.
voice-weevil-won-0 = Como queríamos demonstrar.
voice-weevil-won-1 = O experimento foi um sucesso.
voice-weevil-lost-0 = De volta ao laboratório.
voice-weevil-lost-1 = Isso requer mais estudos.

voice-newt-glad-0 = Sou liso demais para você!
voice-newt-glad-1 = Rá! Todo mundo viu, né?
voice-newt-glad-2 = Puro talento, zero sorte.
voice-newt-sore-0 = Foi de propósito.
voice-newt-sore-1 = Tudo bem. O rabo cresce de novo.
voice-newt-sore-2 = Abafa o caso.
voice-newt-won-0 = Quem manda na lagoa sou eu!
voice-newt-won-1 = Autógrafos só depois do show!
voice-newt-lost-0 = Deixei você ganhar. Óbvio.
voice-newt-lost-1 = Melhor de três? De cinco?

voice-mantis-glad-0 = Zás, zás, meu bem.
voice-mantis-glad-1 = Estava uma delícia.
voice-mantis-glad-2 = Já pode se ajoelhar.
voice-mantis-sore-0 = Vou me lembrar disso.
voice-mantis-sore-1 = Quanta coragem a sua.
voice-mantis-sore-2 = Anotado no meu caderninho.
voice-mantis-won-0 = Nem precisei rezar.
voice-mantis-won-1 = Obrigada a todos pelo jantar.
voice-mantis-lost-0 = Aproveite enquanto tem cabeça.
voice-mantis-lost-1 = Isso não acabou, meu bem.

voice-possum-glad-0 = Rê, rê. Achou que eu dormia?
voice-possum-glad-1 = O velho aqui ainda dá um caldo.
voice-possum-glad-2 = Essa eu sei desde que você era ovo.
voice-possum-sore-0 = Me acordem quando acabar.
voice-possum-sore-1 = No meu tempo não tinha disso.
voice-possum-sore-2 = Ui. Hora de me fingir de morto.
voice-possum-won-0 = Respeitem os mais velhos.
voice-possum-won-1 = Agora mereço um cochilo.
voice-possum-lost-0 = Vou ficar deitado um pouco.
voice-possum-lost-1 = Hein? Já acabou?
