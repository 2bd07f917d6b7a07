# Chess clocks, duels and tournaments.

typed-league = championnat ligue
typed-swiss = suisse
typed-knockout = élimination coupe
format-league = Championnat
format-swiss = Tournoi suisse
format-knockout = Élimination directe
with-chess-clock = { $time } par joueur{ $adds ->
        [yes] , plus { $increment } par coup
       *[no] {""}
    }
chess-clock-on = Chaque joueur a { $time } pour la partie{ $adds ->
        [yes] , et chaque coup ajoute { $increment }
       *[no] {""}
    }. Qui dépasse son temps a perdu.
clocks = ⏱ { $clocks }
clocks-stopped = ⏸ Les pendules sont arrêtées. `!resume` ou un coup les relance.
propose-pause = { $name } demande d'arrêter les pendules.
unopposed = Sans réponse dans dix minutes, la demande passe{ $motion ->
        [undo] , et une victoire ne rapportera alors aucun point de classement
        [reset] , comme un abandon si son auteur est mené
       *[pause] {""}
    }.
remind-flag = { $name }, il reste { $time } à ta pendule. À zéro, tu as perdu.
out-of-time = { $name } a dépassé son temps{ $over ->
        [yes] .
       *[no]  et prend la dernière place ; un ordinateur finit sa partie.
    }
absent = { $name } n'a pas joué depuis des jours et perd cette partie.
adjudged = Cette partie est déclarée perdue par { $name }.
confirm-reset = à ce stade, annuler la partie compte comme un abandon. Pour le faire, retape `!reset`.
starter-loses = À égalité de points, le joueur qui a commencé perd.
contest-unrated = Cette partie compte dans la compétition, mais ne change aucun classement.
first-out-loses = Tout le monde s'est retiré : la dernière place va à qui l'a fait en premier.
chess-clock-out-of-range = une pendule d'échecs donne à chacun de `30s` à `7j`, et un coup ajoute un jour au plus, comme dans `!clock 15m+10s`.
no-clock = cette partie n'a pas de pendule à arrêter.
already-paused = les pendules sont déjà arrêtées. `!resume` les relance.
not-paused = les pendules ne sont pas arrêtées. `!pause` le demande.
pause-while-waiting = une pause demande l'accord de la personne qui est partie. Ta pendule est déjà arrêtée tant que la partie l'attend.
in-contest = ce n'est pas permis dans une partie de duel ou de tournoi.
reserved = cette table est réservée à une partie qui commence seule dès que les deux joueurs sont là.
provisional = ? signale un classement provisoire : moins de { $games } parties classées.
titles-won = 🏆 Tournois gagnés : { $count }
subtitle-chart = Le classement après chacune des { $count } dernières parties classées
versus = { $one } *{ $won } – { $lost }* { $other }, en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } ensemble
patience = Chaque partie commence dès que les deux joueurs sont dans son salon. Qui n'est pas là après { $time } la perd.
challenge = ⚔️ { $name } défie { $rival } au meilleur de { $games } : `!accept` ou `!refuse` ?
challenge-refused = Le duel entre { $names } n'aura pas lieu.
duel-score = Duel : { $score }
duel-won = ⚔️ { $name } gagne le duel contre { $rival }, { $won }–{ $lost }{ $whole ->
        [yes] .
       *[no] , par forfait.
    }
duel-dropped = Faute de joueurs, le duel entre { $names } est annulé.
duel-needs-one = nomme un seul autre membre de ce club : `!duel Ada 3`.
duel-length = un duel se joue en un nombre impair de parties, { $most } au plus.
duel-under-way = vous êtes déjà en duel tous les deux. `!tables` indique son salon.
no-challenge = aucun défi n'attend ta réponse. Un défi expire après un jour.
entries-open = 🏆 *{ $format }*, sous la direction de { $name }. `!enter` pour participer ; `!tournament start` lance la première ronde.
entered = { $name } s'inscrit ({ $count } en tout).
withdrew = { $name } se retire du tournoi.
round-begins = *Ronde { $round } sur { $rounds }.* J'invite les joueurs à leurs tables.
pairing = { $first } – { $second }
pairing-bye = { $name } ne joue pas cette ronde.
awaiting = La partie entre { $names } commence seule dès que les deux sont là. Leur club : { $link }
summons = { $names } : la partie attend encore { $time } : { $link }
walkover = { $name } gagne contre { $rival } sans jouer.
nobody-came = { $names } perdent tous les deux, sans jouer.
decided = ⚖️ { $name } tranche la partie entre { $winner } et { $loser } : { $winner } gagne.
tournament-stopped = { $name } arrête le tournoi. Ses parties restent au club.
champion = { $count ->
        [0] Le tournoi s'achève sans vainqueur.
        [one] 🏆 { $names } remporte le tournoi !
       *[other] 🏆 { $names } se partagent le titre !
    }
standings = *{ $format }* · { $stage }
stage-entries = Inscriptions ouvertes
stage-round = Ronde { $round } sur { $rounds }
stage-finished = Classement final
entrants = { $count ->
        [0] Personne n'a encore tapé `!enter`.
       *[other] Inscrits : { $names }
    }
standing = { $rank }. { $name }{ $withdrawn ->
        [yes] {" "}(retrait)
       *[no] {""}
    } : *{ $wins }* sur { $games }, victoires adverses { $opponents }, écart { $difference }
bracket-round = Ronde { $round } : { $games }
heading-wins = Victoires
heading-opponents = Adv.
heading-points = Écart
no-tournament = aucun tournoi n'est en cours. `!tournament swiss` ouvre les inscriptions.
tournament-under-way = ce club a déjà un tournoi. `!standings` le montre.
tournament-full = le tournoi est complet, avec { $most } joueurs.
wrong-rounds = seul un tournoi suisse prend un nombre de rondes, de 1 à { $most }. Les autres en ont autant que nécessaire.
entries-closed = le tournoi a déjà commencé.
already-entered = ton inscription est déjà faite. `!withdraw` la retire.
not-entered = tu ne participes pas à ce tournoi.
not-runner = seule la personne qui a ouvert le tournoi peut faire cela, ou un modérateur dans le salon du club.
too-few-entrants = il faut deux joueurs pour un tournoi. Chacun tape `!enter`.
no-open-game = nomme un joueur dont la partie de cette ronde est encore ouverte : `!tournament decide Ada`.
overview-pause = `!pause` demande d'arrêter les pendules, et `!resume` les relance.
overview-compete = `!duel Ada` propose un duel en deux parties gagnantes ; `!tournament swiss` ouvre un tournoi.
help-pause = `!pause` demande aux autres d'arrêter les pendules.
help-resume = `!resume`, de n'importe quel joueur, relance les pendules.
help-duel = `!duel Ada` propose un duel au meilleur de trois parties, et `!duel Ada 5` de cinq, avec les options et la pendule du club. Vous commencez à tour de rôle, sans reprise ni conseil.
help-tournament = `!tournament league`, `!tournament swiss 3` ou `!tournament knockout` ouvre les inscriptions, avec les options et la pendule du club. `!tournament start` lance la première ronde, `!tournament decide Ada` donne à Ada une partie bloquée, et `!tournament stop` arrête tout en gardant les parties.
help-enter = `!enter` t'inscrit au tournoi, tant qu'il n'a pas commencé.
help-withdraw = `!withdraw` te retire du tournoi. Une partie en cours est perdue.
help-standings = `!standings` montre le tournoi en cours ou le dernier : par victoires, puis victoires des adversaires, puis écart de points.
