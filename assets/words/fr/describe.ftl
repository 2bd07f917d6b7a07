# The board in words. It is heard as much as read, so it is short, and a part of a tile is named as it is typed.

## Where on a tile. The first word of each is the one that is said.

typed-n = nord haut dessus
typed-e = est droite droit l'est
typed-s = sud bas dessous
typed-w = ouest gauche l'ouest
typed-ne = nord-est
typed-se = sud-est
typed-sw = sud-ouest
typed-nw = nord-ouest
typed-c = centre milieu
# What may stand between a feature and its side, and means nothing.
typed-filler = à au en du de et côté

## Small parts

said-you = toi
said-start = la première tuile
said-steps = { $count } { $side ->
        [N] nord
        [E] est
        [S] sud
       *[W] ouest
    }
said-kind = { $kind ->
        [road] route
        [city] ville
        [monastery] monastère
        [garden] jardin
        [river] rivière
       *[field] prairie
    }
said-nearby = { $kind ->
        [garden] un jardin voisin
       *[monastery] un monastère voisin
    }
said-enclosed = de la case { $square }
said-mark = { $mark ->
        [inn] une auberge
        [cathedral] une cathédrale
        [princess] la princesse
        [wine] du vin
        [grain] du blé
        [cloth] du tissu
        [volcano] un volcan
        [dragon] un dragon
        [portal] un portail
       *[shield] un bouclier
    }
said-with = { $what } avec { $marks }
said-free = libre
said-held = à { $names }
said-held-over = à { $names } devant { $others }
said-tiles = { $count ->
        [one] { $count } tuile
       *[other] { $count } tuiles
    }
said-shields = { $count ->
        [one] { $count } bouclier
       *[other] { $count } boucliers
    }
said-cities = { $count ->
        [0] aucune ville achevée
        [one] { $count } ville achevée
       *[other] { $count } villes achevées
    }
said-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
said-followers = { $count ->
        [0] aucun partisan
        [one] { $count } partisan
       *[other] { $count } partisans
    }
said-more = { $count } de plus

## A turn

said-played = Tuile posée par { $name }, à { $place } : { $tile }.
said-piece-on = Pion : { $site }.
said-first-tile = Tout se compte depuis la première tuile : { $tile }.
said-standing = Score : { $scores }. Ta réserve : { $pieces }. { $left }.
said-figure = { $figure ->
        [fairy] La fée
       *[dragon] Le dragon
    } est à { $place }.
said-hand = La tuile à poser, par lettre. Le reste est de la prairie.
said-rotations = { $letters } : { $what }.
said-spots = { $count ->
        [one] Un seul emplacement :
       *[other] { $count } emplacements, les plus importants d'abord :
    }
said-spot = { $number } : { $place } ; { $about }.
said-bare-spot = { $number } : { $place }. Accepte { $letters }.
said-touches = touche { $what }
said-fits = Accepte { $letters }.
said-effect = { $verb ->
        [finishes] achève
        [adds] agrandit
        [starts] commence
       *[joins] rejoint
    } { $name }
said-in-reach = Le dragon peut atteindre { $piece } ({ $name }) à { $place }.

## A square

said-square-new = à son début
said-square-joins = se relie pour faire { $size }, { $gaps ->
        [one] { $gaps } trou
       *[other] { $gaps } trous
    } à combler
said-square-finishes = s'achève avec { $size }, { $points }

## `!features`

said-features = { $any ->
        [yes] En comptant depuis la première tuile :
       *[no] Personne ne tient rien. En comptant depuis la première tuile :
    }
said-feature = À { $place } : { $kind }, { $size }, { $claim }.
said-open = À combler : { $places }.
said-gap = { $place } (emplacement { $spot })
said-more-features = { $count ->
        [one] Une autre zone, pas plus grande, est libre.
       *[other] { $count } autres zones, pas plus grandes, sont libres.
    }
