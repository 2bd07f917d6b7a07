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
challenge-open = ⚔️ { $name } lance un défi ouvert au meilleur de { $games }. Le premier membre qui tape `!accept`, ou réagit avec 👍, le relève.
duel-score = Duel : { $score }
duel-needs-one = nomme un autre membre de ce club, comme dans `!duel Ada 3`. Sans nom, tout membre peut accepter.
duel-length = un duel se joue en un nombre impair de parties, { $most } au plus.
duel-under-way = vous êtes déjà en duel tous les deux. `!tables` indique son salon.
which-duel = tu as plusieurs duels qui n'ont pas commencé. Tape `!withdraw` dans le salon de celui que tu veux annuler.
duel-has-begun = ton duel a commencé et ne peut plus être annulé. `!resign` abandonne l'une de ses parties.
no-challenge = aucun défi ni aucune proposition n'attend ta réponse.
which-challenge = cela peut désigner plusieurs défis ou propositions. Réponds à l'un d'eux, ou tape { $choices }.
no-challenge-with = aucun défi entre { $name } et toi n'attend cette réponse.
too-many-challenges = tu as { $most } défis en attente, et c'est la limite. `!withdraw` les retire.
summons = { $names } : la partie attend ({ $occasion }). Entre dans son salon ou tape `!ready` d'ici { $time }, sinon elle est perdue : { $link }
overview-pause = `!pause` demande d'arrêter les pendules, et `!resume` les relance.
overview-compete = `!duel Ada` propose un duel en deux parties gagnantes ; `!tournament swiss` ouvre un tournoi.
help-pause = `!pause` demande aux autres d'arrêter les pendules.
help-resume = `!resume`, de n'importe quel joueur, relance les pendules.
help-duel = `!duel Ada` défie Ada au meilleur de trois parties, et `!duel Ada 5` au meilleur de cinq. Sans nom, tout membre peut accepter. Les parties ont les options et la pendule du club, sauf si tu en ajoutes, comme dans `!duel Ada officiel` ou `!duel Ada rivière 10m+5s`.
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
occasion-unknown = { $duel ->
        [yes] Duel
       *[no] Tournoi
    }
contest-won = { $name } gagne le { $duel ->
        [yes] duel
       *[no] tournoi
    }
proposal-replaces = Cela remplace la proposition précédente.
time-which = L'horaire { ELIDE("que", $name) } a proposé à { $rival }
result-which = Le résultat { ELIDE("que", $name) } a déclaré à { $rival }
ended-refused = { $which } est refusé{ $duel ->
        [yes] , le duel n'aura donc pas lieu
       *[no] {""}
    }.
ended-taken-back = { $which } est retiré{ $duel ->
        [yes] , le duel n'aura donc pas lieu
       *[no] {""}
    }.
ended-unanswered = { $which } a expiré{ $duel ->
        [yes] , après un jour
       *[no] {""}
    } sans réponse.
ended-left-club = { $which } a expiré, car un joueur a quitté le club.
not-theirs-to-answer = seule la personne sollicitée peut accepter ou refuser. `!refuse` retire une proposition que tu as faite.
gone = { $name } n'est plus au club ou à cette table, et quitte cette partie.
