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
reserved = cette table est réservée à une partie qui commence quand ses deux joueurs sont prêts.
not-called = aucune partie ne t'attend. Dans un duel ou un tournoi, je t'appelle quand c'est le cas.
provisional = ? signale un classement provisoire : moins de { $games } parties classées.
titles-won = 🏆 Tournois gagnés : { $count }
subtitle-chart = Le classement après chacune des { $count } dernières parties classées
versus = { $one } *{ $won } – { $lost }* { $other }, en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } ensemble
patience = Chaque partie commence quand les deux joueurs sont prêts. Qui ne l'est pas { $time } après son appel la perd.
challenge = ⚔️ { $name } défie { $rival } au meilleur de { $games }. Réponds par `!accept` ou `!refuse`, ou réagis avec 👍 ou 👎.
challenge-which = { $open ->
        [yes] Le défi ouvert lancé par { $name }
       *[no] Le défi lancé par { $name } à { $rival }
    }
challenge-replaces = Ce défi remplace le précédent.
challenge-open = ⚔️ { $name } lance un défi ouvert au meilleur de { $games }. Le premier membre qui tape `!accept`, ou réagit avec 👍, le relève.
challenge-refused = { $challenge } est refusé : le duel n'aura pas lieu.
challenge-lapsed = { $challenge } est caduc, car un joueur a quitté le club.
challenge-unanswered = { $challenge } a expiré, après un jour sans réponse.
challenge-taken-back = { $challenge } est retiré : le duel n'aura pas lieu.
duel-score = Duel : { $score }
duel-won = ⚔️ { $name } gagne le duel contre { $rival }, { $won }–{ $lost }{ $whole ->
        [yes] .
       *[no] , par forfait.
    }
duel-dropped = Faute de joueurs, le duel entre { $names } est annulé.
duel-forfeited = ⚔️ { $name } gagne le duel contre { $rival }, qui a quitté le club.
duel-called-off = { $name } a annulé le duel entre { $names }.
duel-needs-one = nomme un autre membre de ce club, comme dans `!duel Ada 3`. Sans nom, tout membre peut accepter.
duel-length = un duel se joue en un nombre impair de parties, { $most } au plus.
duel-under-way = vous êtes déjà en duel tous les deux. `!tables` indique son salon.
which-duel = tu as plusieurs duels qui n'ont pas commencé. Tape `!withdraw` dans le salon de celui que tu veux annuler.
duel-has-begun = ton duel a commencé et ne peut plus être annulé. `!resign` abandonne l'une de ses parties.
no-challenge = aucun défi n'attend ta réponse. Un défi expire après un jour.
which-challenge = plusieurs défis sont possibles. Réponds à l'un d'eux, ou tape { $choices }.
no-challenge-with = aucun défi entre { $name } et toi n'attend cette réponse.
too-many-challenges = tu as { $most } défis en attente, et c'est la limite. `!withdraw` les retire.
entries-open = 🏆 *{ $format }*, sous la direction de { $name }. Pour participer, tape `!enter` ou clique sur ✋. `!tournament start` lance la première ronde.
entries-lapsed = Le tournoi est annulé, car la personne qui l'a ouvert a quitté le club.
entered = { $name } s'inscrit ({ $count } en tout).
withdrew = { $name } se retire du tournoi.
round-begins = *Ronde { $round } sur { $rounds }.* J'invite les joueurs à leurs tables.
pairing = { $first } – { $second }
pairing-bye = { $name } ne joue pas cette ronde.
summons = { $names } : la partie attend ({ $occasion }). Entre dans son salon ou tape `!ready` d'ici { $time }, sinon elle est perdue : { $link }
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
not-runner = seule la personne qui a ouvert le tournoi peut faire cela, ou un modérateur de ce club.
too-few-entrants = il faut deux joueurs pour un tournoi. Chacun tape `!enter`.
no-open-game = nomme un joueur dont la partie de cette ronde est encore ouverte : `!tournament decide Ada`.
overview-pause = `!pause` demande d'arrêter les pendules, et `!resume` les relance.
overview-compete = `!duel Ada` propose un duel en deux parties gagnantes ; `!tournament swiss` ouvre un tournoi.
help-pause = `!pause` demande aux autres d'arrêter les pendules.
help-resume = `!resume`, de n'importe quel joueur, relance les pendules.
help-duel = `!duel Ada` défie Ada au meilleur de trois parties, et `!duel Ada 5` au meilleur de cinq. Sans nom, tout membre peut accepter. Les parties ont les options et la pendule du club. Vous commencez à tour de rôle, sans reprise ni conseil.
help-tournament = `!tournament league`, `!tournament swiss 3` ou `!tournament knockout` ouvre les inscriptions, avec les options et la pendule du club. `!tournament start` lance la première ronde, `!tournament decide Ada` donne à Ada une partie bloquée, et `!tournament stop` arrête tout en gardant les parties.
help-enter = `!enter` t'inscrit au tournoi, tant qu'il n'a pas commencé.
help-withdraw = `!withdraw` retire ton défi, ou annule un duel qui n'a pas commencé. Sinon, il te retire du tournoi, et tu perds la partie en cours.
help-standings = `!standings` montre le tournoi en cours ou le dernier : par victoires, puis victoires des adversaires, puis écart de points.
invite-declined-waits = Sans signe de sa part d'ici { $time }, c'est perdu.{ $duel ->
        [yes] {" "}Chacun des deux peut annuler le duel avec `!withdraw`.
       *[no] {""}
    }
call = *{ $occasion }* : { $names }
call-how = Elle commence quand les deux sont prêts, et attend { $names }. Tape `!ready`, ou clique sur ✅, au plus { $time } après l'appel.
ready = c'est noté.{ $any ->
        [yes] {" "}La partie attend { $names }.
       *[no] {""}
    }
ready-no-room = Son salon n'existe pas encore. Je t'y inviterai, et la partie attendra alors que tu entres.
ready-on-page = Si vous vous déclarez tous deux prêts sur sa page, elle commence aussitôt : { $link }
ready-where = Va maintenant dans son salon : { $link }
call-ended = La partie prévue ici n'aura pas lieu. Le salon du club dit pourquoi : { $link }
rooms-delayed = { $refused ->
        [yes] ⚠️ Mon serveur refuse de créer le salon d'une partie. Je redemande toutes les dix minutes.
       *[no] Mon serveur me fait attendre entre deux salons, donc des invitations arriveront en retard.
    } Aucun délai ne court avant l'appel.
rooms-delayed-page = Deux joueurs prêts sur le plateau web n'ont pas besoin de salon : `!web` en donne l'adresse.
occasion-duel = Duel, partie { $game } sur { $games }
occasion-round = { $format }, ronde { $round } sur { $rounds }
occasion-semi-final = { $format }, demi-finale
occasion-final = { $format }, finale
occasion-unknown = { $duel ->
        [yes] Duel
       *[no] Tournoi
    }
contest-won = { $name } gagne le { $duel ->
        [yes] duel
       *[no] tournoi
    }
