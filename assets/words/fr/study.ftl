# Analyses, plateau d'analyse, parties importées et problème du jour.

typed-move = coup
typed-solution = solution
percent = { $value }{"\u00A0"}%
decimal = { $sign }{ $whole },{ $tenth }

help-review = `!review`, après une partie, trace les chances de chacun, nomme les tournants et sépare la chance du talent. `!review 3` prend la partie 3, et `!review 3 coup 20` montre un coup à côté des meilleurs. En réponse à un fichier, j'analyse un relevé ou une partie sauvée de Board Game Arena, et avec `!review starter-loses`, le premier joueur y perd en cas d'égalité.
help-problem = `!problem` montre le problème du jour, le même pour tout le club. `!problem solution` résout le dernier dont le jour est passé. Avec `!problem on`, un modérateur le fait publier chaque jour, et `!problem off` y met fin.
help-answer = `!answer 9b ville` répond au problème du jour, et seule ta première réponse compte. Envoie-la en spoiler, ou réponds sur la page, pour ne rien dévoiler.
overview-problem = `!problem` montre le problème du jour.

## Une analyse

review = *Analyse.* Le graphique montre les chances de chacun, coup après coup.
review-clean = Aucun coup n'a beaucoup pesé à lui seul.
review-mistake = *Coup { $number }*, { $name }{ $step ->
        [yes] , avec le dragon
       *[no] {""}
    } : { $played } de chances, contre { $best } au mieux ({ $loss } points). Le meilleur { $step ->
        [yes] pas
       *[no] coup
    } { $why }.
review-best = *Coup { $number }*, { $name } : { $exact ->
        [yes] le meilleur, calculé jusqu'au bout
       *[no] je ne trouve pas mieux
    }.
review-accounts = *Chance et talent, en points d'avance*
review-account = { $name } : chance au tirage { $luck }, erreurs { $loss }
review-how = `!review { $game } coup { $number }` montre un coup à côté des meilleurs.
review-how-file = `!review coup { $number }` montre un coup à côté des meilleurs.
review-page = Plateau d'analyse : { $address }
move-rank = { $rank }{ $played ->
        [yes] {" "}(joué)
       *[no] {""}
    }
move-played = Joué
move-best = Meilleur
move-obvious = Évident
move-valued = { $label } : { $chance } ; { $lead }
move-line = { $label }. Il { $why }.

merit-both = { $first }, et { $last }
merit-frees = achève { $kind ->
        [road] ta route
        [city] ta ville
        [garden] ton jardin
       *[monastery] ton abbaye
    } pour { $points }{ $count ->
        [0] {""}
        [one] {" "}et libère un partisan
       *[other] {" "}et libère { $count } partisans
    }
merit-field = gagne une prairie ({ $points } de plus en l'état)
merit-joins = prépare l'entrée { $kind ->
        [road] sur la route
        [city] dans la ville
       *[field] dans la prairie
    } d'un adversaire ({ $count ->
        [one] une tuile restante le permet
       *[other] { $count } tuiles restantes le permettent
    })
merit-blocks = bloque { $kind ->
        [road] la route
        [city] la ville
        [garden] le jardin
       *[monastery] l'abbaye
    } d'un adversaire ({ $count ->
        [0] aucune tuile restante n'y va
        [one] une tuile restante y va
       *[other] { $count } tuiles restantes y vont
    }{ $other })
merit-eases = laisse { $kind ->
        [road] ta route
        [city] ta ville
        [garden] ton jardin
       *[monastery] ton abbaye
    } plus facile à achever ({ $count ->
        [one] une tuile restante ferme
       *[other] { $count } tuiles restantes ferment
    } son trou{ $other })
merit-shuts-out = tient un adversaire hors de { $kind ->
        [road] ta route
        [city] ta ville
       *[field] ta prairie
    }
merit-denies = donne { $points } points de moins à un adversaire
merit-keeps = garde un partisan ({ $count } en réserve)
merit-outdoes = { $why } aussi, avec plus d'avenir
merit-quiet = joue l'attente

title-review = Analyse
subtitle-review = Chances de gagner
review-played = joué
review-better = meilleur
review-label = { $name }, coup { $number } : −{ $cost }
title-move = Coup { $number } : { $name }
subtitle-move = Chances de gagner, et avance attendue à la fin
title-solution = Solution du { $date }

study-waiting = L'analyse attend son tour, derrière { $ahead ->
        [one] une autre
       *[other] { $ahead } autres
    }.
study-working = L'analyse en est à { $share }.
study-address =
    Le plateau d'analyse est à l'adresse { $address }
    Ctrl-C pour quitter.

## `bastide replay`

laid-at = Tuile { $tile }, emplacement { $spot } en x { $x }, y { $y }.
tile-name = { $id } ({ $parts })
tile-part = { $kind ->
        [monastery] abbaye
        [city] { $count ->
            [one] ville
           *[other] { $count } villes
        }
       *[road] { $count ->
            [one] route
           *[other] { $count } routes
        }
    }

## Le problème du jour

problem-player = { $seat ->
        [0] Rouge
        [1] Bleu
        [2] Jaune
        [3] Vert
        [4] Noir
       *[5] Rose
    }
problem = *Le problème du { $date }.* Un coup est nettement le meilleur pour { $name }.{ $count ->
        [0] {""}
        [one] {" "}Déjà une réponse.
       *[other] {" "}Déjà { $count } réponses.
    }
problem-how = Réponds par un emplacement, une rotation et un élément, comme { $example }, de préférence en spoiler. Ta première réponse compte, et la solution suit à la fin du jour (UTC).
problem-page = Ou réponds à l'abri des regards : { $address }
problem-daily = { $on ->
        [yes] Dès demain, je publie ici le problème du jour, à minuit UTC. `!problem off` y met fin.
       *[no] Je ne publie le problème du jour que si quelqu'un tape `!problem`.
    }
answer-taken = { $repeat ->
        [yes] seule ta première réponse compte.
       *[no] ta réponse est notée.
    }
answer-best = C'est le meilleur des { $of } coups : rang 1, sans rien perdre ! Ta série : { $streak ->
        [one] { $streak } jour
       *[other] { $streak } jours
    }.
answer-rank = Elle est au rang { $rank } sur { $of } coups, et coûte { $cost } de chances ({ $loss } points).
answer-unclear = quelle est ta réponse pour { $command } : { $choices } ?
solution = *La solution du { $date }* est { $best } : ce coup { $why }. À côté, l'évident { $obvious } vaut { $loss } points.
solver = { $name } ({ $streak ->
        [one] { $streak } jour
       *[other] { $streak } jours de suite
    })
solvers = Réponses : { $count }. { $any ->
        [yes] Résolu par { $names }.
       *[no] Personne n'a trouvé.
    }

## Refus

study-refused = Impossible : { $why }
nothing-to-review = `!review` analyse une partie une fois qu'elle est finie, ou un fichier si tu l'envoies en réponse à celui-ci.
too-many-reviews = je travaille encore aux autres analyses de ce salon. Redemande dans un instant.
no-such-move = { $count ->
        [0] cette partie n'a aucun coup à analyser.
       *[other] les coups de cette partie sont numérotés de 1 à { $count }.
    }
study-being-played = cette partie se joue encore, à une table qui ne permet pas les conseils.
study-failed = quelque chose a échoué de mon côté. La cause est dans le journal de l'hôte.
file-not-downloaded = je n'ai pas pu télécharger ce message ou son fichier. Renvoie-le.
file-too-large = je lis les fichiers jusqu'à { $most } Mio, et celui-ci est plus gros.
record-too-large = un enregistrement de partie fait au plus { $most } Mio, et ce fichier est plus grand.
file-not-text = ce fichier n'est pas du texte UTF-8. Enregistre la page du replay en HTML, ou le journal en JSON.
file-no-game = ce fichier ne contient aucune partie. Je lis les relevés, et les pages de replay et journaux de Carcassonne sur Board Game Arena.
file-cut = ce fichier est tronqué. Enregistre-le de nouveau, une fois la page chargée.
file-expansion = cette partie a une extension, et de Board Game Arena je ne sais lire que le jeu de base.
file-gap = le journal de cette partie a une lacune avant le coup { $number }.
file-scores = le fichier donne { $stated } points à { $name }, mais ses coups en valent { $counted } selon les règles modernes. La partie avait d'autres règles, ou son journal a une lacune.
file-damaged = ce fichier a un défaut : { $cause }
no-problem = il n'y a pas encore de problème aujourd'hui. `!problem` le pose.
problem-over = c'était le problème du { $date }, et sa journée est finie. `!problem` montre celui du jour, auquel tu peux encore répondre.
no-solution = une solution se donne à la fin de son jour (UTC), et il n'y en a pas encore.

## La page

page-to-decide = Coup { $number } : { $name } { $step ->
        [yes] déplace le dragon
       *[no] joue
    }
page-line-ends = La partie est finie
page-dragon-step = Le dragon va { $side ->
        [N] au nord
        [E] à l'est
        [S] au sud
       *[W] à l'ouest
    }
page-odds = { $count ->
        [0] *Aucune tuile* des { $left } qui restent à piocher ne va ici.
       *[other] Tuiles qui vont ici : *{ $count } sur { $left }*. La prochaine en est une dans *{ $next }* des cas. Le joueur au trait en pioche une avant les autres dans *{ $first }* des cas, et avant la fin dans *{ $ever }* des cas.
    }
page-luck = Ce tirage valait *{ $luck }* points par rapport à un tirage moyen.
page-composing = Je cherche le problème du jour…
page-link-to-answer = Pour répondre ici, lie d'abord ce navigateur à ton compte : retourne à la table, et choisis « Jouer ici ».
page-answer-first = Les meilleurs coups s'affichent une fois ta réponse donnée.
page-answered = Seule ta première réponse compte.
page-problem-over = Le jour de ce problème est passé.
page-being-played = Cette partie se joue encore, et sa table n'a pas activé l'option « conseils ».
page-no-such-position = Cette adresse ne désigne aucune position de la partie.
page-no-such-problem = Ce club n'a pas de problème pour ce jour.

ui-study = Plateau d'analyse
ui-club-study = Analyser
ui-club-problem = Le problème du jour
ui-study-chart = Coups joués, le long du graphique des chances
ui-study-best = Meilleurs coups
ui-study-values = chances de gagner, et avance à la fin
ui-study-played = Joué
ui-study-yours = Ta réponse
ui-study-turning = Tournants
ui-study-clean = Aucun coup n'a beaucoup pesé à lui seul.
ui-study-box = Tuiles restantes
ui-study-box-how = choisis-en une pour l'essayer
ui-study-takes = la tuile y va
ui-study-gap = trou
ui-study-deed = Que faire avec la tuile
ui-study-pick = Choisis où poser cette tuile.
ui-study-try = Essayer
ui-study-answer = Répondre
ui-study-follow = Jouer le meilleur coup
ui-study-return = Retour à la partie
ui-study-share = Copier l'adresse de la position
ui-study-copied = Copié.
ui-study-earlier = Le problème précédent
earlier = avant
ui-earlier = Avant

## Exact endgames, and the board

typed-starter-loses = premier-perd
merit-not = , au lieu de { $other }
merit-gains = rapporte { $points ->
        [one] un point
       *[other] { $points } points
    } de plus en l'état
review-mistake-exact = *Coup { $number }*, { $name } : exactement { $played } de chances quand le meilleur en avait { $best } ({ $loss } points). Le meilleur coup { $better }. Le coup joué { $worse }.
draws-result = { $kind ->
        [won] gagne
        [lost] perd
       *[open] a { $chance }
    }
draws-tile = { $copies ->
        [1] { $tile }
       *[other] { $copies } × { $tile }
    }
draws-group = { $result } si la prochaine tuile est { $tiles }
draws-any = { $result } quelle que soit la prochaine tuile
draws-none = finit la partie sur un écart de { $lead }
file-too-many = une archive contient au plus { $most } fichiers et 256 Mio, et celle-ci en a plus.
page-odds-next = Sur les { $left } tuiles qui peuvent venir ensuite, *{ $count }* vont ici, soit une chance de *{ $next }*. Les autres tuiles attendent pour l'instant.
page-solution = *La solution du { $date }* est marquée 1 : ce coup { $why }. À côté, le coup évident, marqué ?, vaut { $loss } points.
ui-study-obvious = Évident
ui-study-refining = Je réfléchis encore…
ui-study-exact = Ces chances sont exactes : chaque tirage et chaque coup est calculé jusqu'au bout.
ui-study-deeper = Chercher plus loin
ui-study-beyond = Ceci va plus loin que le bilan, qui reste tel quel.
ui-study-hole = Un cercle marque le trou dont parle la raison du meilleur coup.
ui-study-edit = Modifier cette position
ended-early = La partie a pris fin quand { $name } { $cause ->
        [resigned] a abandonné
        [time] a perdu au temps
       *[other] a perdu par forfait
    }.
ui-study-in-game = Dans la partie
