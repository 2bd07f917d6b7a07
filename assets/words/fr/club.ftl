# The club: its tables, its history, its ratings and its browsers.

## Ratings and the web board

ratings-heading = { $any ->
        [yes] *Classement de ce club*
       *[no] Aucune partie classée ne s'est encore terminée dans ce club.
    }
rating = { $place }. { $name } : *{ $rating }* ({ $games ->
        [one] { $games } partie
       *[other] { $games } parties
    })
stats =
    { $name } : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, meilleur score { $best }, classement { $rating }.
    Points en tout : { $total } = { $parts }
web-address =
    Regarde ou joue cette table sur { $address }
    Pour y jouer, tape `!link` ici, suivi du code affiché sur la page.
web-off = il n'y a pas de plateau web ici. L'hébergeur du bot doit ajouter une section `[web]` à sa configuration.
web-reset = Les anciennes adresses de ce club ne fonctionnent plus. Les navigateurs liés le restent, et `!web` donne la nouvelle adresse de chaque table.
linked = ce navigateur joue maintenant pour toi. Si ce n'est pas le tien, tape `!link off` pour le détacher.
unlinked = { $count ->
        [0] aucun navigateur ne jouait pour toi.
        [one] ton navigateur est détaché.
       *[other] tes { $count } navigateurs sont détachés.
    }
no-own-career = tu n'as encore fini aucune partie dans ce club.
no-career = { $name } n'a fini aucune partie dans ce club.

unknown-code = ce code est inconnu, déjà utilisé ou expiré. Tape celui que la page affiche maintenant.
guest = Invité
anonymous = Anonyme
admitted = { $name } peut maintenant jouer à { $table } depuis un navigateur. Une partie avec un invité n'est pas classée. `!guest off { $typed }` renvoie cet invité.
admitted-where = { $here ->
        [yes] cette table
       *[no] { $number ->
            [0] la table du club
           *[other] la table { $number }
        }
    }
guest-name-taken = un autre invité de ce club s'appelle déjà { $name }. Ajoute un autre nom après le code. Pour que cet invité passe à ce navigateur, ajoute plutôt son nom.
dismissed = { $name } ne joue plus ici.
not-host = seul le membre qui a fait entrer cet invité peut le déplacer ou le renvoyer, ou un modérateur.
no-such-guest = aucun invité de ce club ne s'appelle { $name }. `!members` en donne la liste.
members-code = ce code lie le navigateur d'un membre, qui l'envoie lui-même avec `!link`. Un invité choisit sur la page de jouer en invité, et reçoit un autre code.
guests-code = ce code demande une place d'invité, pour { $name }. Envoie-le avec `!guest`. Avec `!link`, son navigateur jouerait pour toi.

## Tables

room-topic = Une table de Carcassonne { $named ->
        [yes] du club { $club }
       *[no] de ton club
    }. Ses membres peuvent entrer pour jouer ou regarder.
table-ready = La table { ELIDE("de", $names) } est prête, et tout membre peut y entrer : { $link }
table-welcome =
    Voici une table du club { $link }
    `!join` prend une place, et `!start` lance la partie. `!help` explique le reste.
table-farewell = Cette table ne sert plus depuis longtemps, alors je m'en vais. Ses parties restent au club : { $link }
room-refused = ⚠️ Mon serveur refuse de créer un salon pour cette table. Jouez à la table du club, ou demandez à l'hébergeur du bot.
room-delayed = Mon serveur me fait attendre avant de créer un autre salon. Cette table s'ouvrira toute seule, dans environ { $time }.
invite-failed = ⚠️ { $refused ->
        [yes] Le serveur refuse mon invitation pour { $name }
       *[no] Mon invitation pour { $name } est retardée
    }. Tout membre du club peut entrer : { $link }
invite-declined = { $name } a décliné mon invitation à sa table, et peut encore y entrer : { $link }
table-started = ▶️ Début d'une partie entre { $names } à la table { $number } : { $link }
table-ended = 🏁 Partie { $number } : { $result }
tables-heading = *Les tables de ce club*
table-line = { $number ->
        [0] Celle du club
       *[other] Table { $number }
    } : { $state } · { $link }
table-planned = Table { $number } : { $state } · son salon est en cours de création
table-playing = { $scores } ; à { $name } de jouer
table-seated = à table : { $names }
table-kept = réservée pour { $names }
table-calling = { $names } · { $occasion }{ $any ->
        [yes] {" "}· on attend { $awaited }
       *[no] {""}
    }
table-free = libre
tables-more = … et { $count } de plus.
tables-how = `!table` en ouvre une autre ; ajoute les noms des personnes à inviter.
tables-waiting = *Ailleurs, ces parties attendent ton coup*
no-such-member = personne dans ce club ne s'appelle { $name }.
ambiguous-name = plusieurs membres s'appellent { $name }. Veux-tu dire { $ids } ?
too-many-names = tu peux nommer { $most } personnes au plus. Les autres membres peuvent entrer d'eux-mêmes.
too-many-own-tables = tu as ouvert { $most } tables, c'est la limite. `!tables` les liste ; une table ferme après une semaine sans servir.
too-many-tables = ce club a { $most } tables ouvertes, c'est la limite. `!tables` les liste ; une table ferme après une semaine sans servir.

## Finished games

games-none = Aucune partie n'est encore terminée dans ce club.
games-heading = *Les dernières parties de ce club*
games-of = *Les dernières parties { ELIDE("de", $names) }*
game-line = { $number }. { $result }
game-finish = { $won ->
        [yes] 🏆{" "}
       *[no] {""}
    }{ $name } { $points }{ $status ->
        [resigned] {" "}(abandon)
        [left] {" "}(départ)
        [time] {" "}(au temps)
        [absent] {" "}(absence)
        [ruling] {" "}(sur décision)
       *[playing] {""}
    }
games-how = `!record { $number }` enregistre une partie, et `!review { $number }` l'analyse.
no-such-game = { $count ->
        [0] aucune partie n'est encore terminée dans ce club.
       *[other] les parties de ce club sont numérotées de 1 à { $count }. `!games` liste les dernières.
    }

## `!text`

text-set = { $on ->
        [yes] dans ce club, tes tours sont maintenant aussi décrits en mots. `!board` donne le tour en cours, et `!text non` y met fin.
       *[no] tes tours ne viennent plus qu'en image. `!spots` en décrit toujours un en mots.
    }
typed-reset = renouveler
not-member = seuls les membres de ce club peuvent faire cela. Est membre qui se trouve dans le salon du club.
not-moderator = seul un modérateur de ce club peut faire cela.
new-member = Bienvenue au club ! J'organise ici des parties de *Carcassonne*. { $playing ->
        [yes] Une partie est en cours : `!board` la montre, et `!table` ouvre une autre table.
       *[no] `!join` prend une place, et `!learn` t'apprend le jeu.
    } `!help` explique le reste.
members-heading = *Les gens de ce club*
members-moderators = Modérateurs ({ $count }) : { $names }
members-others = Autres membres ({ $count }) : { $names }
members-guests = Invités ({ $count }) : { $names }
which-guest = nomme l'invité, comme dans `!guest off Sam`. `!members` les liste.
sign-in-link = { $named ->
        [yes] Connexion à *{ $club }*
       *[no] Connexion
    } : { $address }
sign-in-once = { $count ->
        [one] Le lien
       *[other] Chaque lien
    } ne sert qu'une fois, dans les 15 minutes. Qui l'utilise joue en ton nom, donc garde-le pour toi.
sign-in-in-private = envoie-moi `!link` en conversation privée, et je te donnerai un lien pour te connecter. Ici, ajoute le code que la page affiche.
enrolled = { $known ->
        [yes] { $name } est maintenant connecté sur un autre navigateur.
       *[no] { $name } est maintenant membre de ce club, et joue depuis un navigateur.
    }
application-declined = La demande { ELIDE("de", $name) } est refusée.
no-applicant = aucune demande ni aucun invité n'a le code ou le nom { $name }. Pour adhérer, on le demande sur la page du club, où mène `!web`.
which-applicant = plusieurs demandes portent le nom { $name }. Demande-lui son code, et donne celui-ci : { $codes }.
applicants-code = avec ce code, { $name } demande à devenir membre. Un modérateur répond par `!admit CODE`.
member-name-taken = ce club connaît déjà quelqu'un du nom { ELIDE("de", $name) }. Si c'est le même membre sans compte, tape `!admit { $code } { $name }`. Sinon, mets un autre nom après le code.
guest-is-playing = { $name } joue en ce moment comme invité. Attends la fin de cette partie pour l'admettre.
table-idle = inoccupée, utilisée en dernier pour { $names }
sign-in-this-chat = cette discussion directe
