# `!learn`. Each step's words hold for the script in assets/lesson.json.

lesson-welcome = *Ta première partie*, en huit coups. Nous posons des tuiles à tour de rôle sur une même carte, et prenons ses routes, villes, monastères et prairies avec sept partisans chacun. Qui a le plus de points gagne. Tu as les rouges.
lesson-step = *Étape { $number } sur { $of }.* { $text }
lesson-lay = Une tuile doit correspondre à chaque côté qu'elle touche. Les emplacements numérotés sont ceux où va la tienne. Prolonge la route vers l'est, et prends-la avec un partisan : sur une route, c'est un voleur.
lesson-road = Un village ferme maintenant ta route à l'ouest. Ferme aussi l'autre bout, avec ce village. Une route achevée vaut 1 point par tuile, et ton voleur rentre.
lesson-city = La ville du nord a un bouclier, un seul trou, et personne ne la tient. Ferme-la et prends-la d'un même coup, avec un chevalier. Une ville achevée vaut 2 par tuile et par bouclier.{ $set ->
        [modern] {""}
       *[other] {" "}Une ville de deux tuiles seulement vaut 2 en tout.
    }
lesson-monk = Cette tuile porte un monastère. Pose-la au sud de la première tuile, avec un moine. Il est achevé quand les 8 tuiles qui l'entourent sont posées.
lesson-rival = Mon chevalier tient une ville à l'ouest, donc tu ne peux pas y mettre de partisan. Mais tu peux commencer ta propre ville à côté, et relier les deux plus tard. Mets-y un chevalier.
lesson-share = Relie maintenant les deux villes. Qui a le plus de partisans dans une ville achevée en prend les points. Avec un chevalier chacun, nous les prenons tous les deux en entier.
lesson-farmer = Un partisan dans une prairie est un paysan, et ne rentre jamais. À la fin, { $set ->
        [old] chaque ville achevée rapporte 4 à qui a le plus de paysans autour d'elle.
       *[other] une prairie rapporte 3 par ville achevée qu'elle borde.
    } La prairie de ton monastère en borde deux. Prends-la.
lesson-monastery = Il manque une seule tuile autour de ton monastère. Pose-la là, pour 9 points.
lesson-end = *La dernière tuile est posée,* et on compte le reste. Ton paysan rapporte *{ $points }* : { $cities } villes achevées × { $rate }. Ma route inachevée vaut encore 1 par tuile. Une vraie partie se joue de même, avec 72 tuiles.
lesson-type = Tape { $typed }{ $first ->
        [yes] {" "}: le numéro de l'emplacement, la lettre de la rotation de la tuile, et la place du partisan.
       *[no] .
    }
lesson-click = Choisis l'emplacement { $spot }, tourne la tuile, { $kind ->
        [none] et valide sans partisan.
        [road] choisis la case de la route, et valide.
        [city] choisis la case de la ville, et valide.
        [monastery] choisis la case du monastère, et valide.
       *[field] choisis la case de la prairie, et valide.
    } Conseil la pose pour toi.
lesson-set-aside = Ton coup était permis{ $points ->
        [0] {""}
        [one] , et valait { $points } point
       *[other] , et valait { $points } points
    }. Une vraie partie le garderait, mais la leçon a besoin du sien : je l'ai joué pour toi.
lesson-next = `!start facile` en commence une contre l'ordinateur, `!join` prend une place avec d'autres, et `!rules` résume tout.
lesson-left = La leçon est terminée. `!learn` la recommence, et `!join` prend une place pour une partie.
lesson-closed = J'ai arrêté la leçon pour faire place à ta partie. `!learn` la recommencera plus tard.
lesson-expired = La leçon attend depuis une demi-heure, alors j'ai libéré la table. `!learn` la recommence.
lesson-needs-table = la leçon a besoin d'une table à elle seule. `!table` t'en ouvre une, où `!learn` fonctionne.
subtitle-lesson = Étape { $number } sur { $of }
