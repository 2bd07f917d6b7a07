# The board in words. It is heard as much as read, so it is short, and a part of a tile is named as it is typed.

## Where on a tile. The first word of each is the one that is said.

typed-n = Nord Norden nördlich oben
typed-e = Ost Osten östlich rechts
typed-s = Süd Süden südlich Sued Sueden unten
typed-w = West Westen westlich links
typed-ne = Nordost Nordosten
typed-se = Südost Südosten
typed-sw = Südwest Südwesten
typed-nw = Nordwest Nordwesten
typed-c = Mitte
# What may stand between a feature and its side, and means nothing.
typed-filler = im nach der und

## Small parts

said-you = dir
said-start = Startplättchen
said-steps = { $count } { $side ->
        [N] Nord
        [E] Ost
        [S] Süd
       *[W] West
    }
said-kind = { $kind ->
        [road] Straße
        [city] Stadt
        [monastery] Kloster
        [garden] Garten
        [river] Fluss
       *[field] Wiese
    }
said-nearby = { $kind ->
        [garden] einen Garten nebenan
       *[monastery] ein Kloster nebenan
    }
said-enclosed = auf Kästchen { $square }
said-mark = { $mark ->
        [inn] Wirtshaus
        [cathedral] Kathedrale
        [princess] Burgfräulein
        [wine] Wein
        [grain] Korn
        [cloth] Tuch
        [volcano] Vulkan
        [dragon] Drache
        [portal] Zaubergang
       *[shield] Wappen
    }
said-with = { $what } mit { $marks }
said-free = frei
said-held = gehört { $names }
said-held-over = gehört { $names } vor { $others }
said-tiles = { $count } Plättchen
said-shields = { $count } Wappen
said-cities = { $count ->
        [0] keine fertige Stadt
        [one] { $count } fertige Stadt
       *[other] { $count } fertige Städte
    }
said-points = { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
said-followers = { $count ->
        [0] keinen Gefolgsmann
        [one] einen Gefolgsmann
       *[other] { $count } Gefolgsleute
    }
said-more = { $count } weiteren

## A turn

said-played = Plättchen von { $name }, bei { $place }: { $tile }.
said-piece-on = Figur: { $site }.
said-first-tile = Gezählt wird vom Startplättchen aus: { $tile }.
said-standing = Stand: { $scores }. Du hast { $pieces }. { $left }.
said-figure = { $figure ->
        [fairy] Die Fee
       *[dragon] Der Drache
    } steht bei { $place }.
said-hand = Das gezogene Plättchen, nach Buchstaben. Der Rest ist Wiese.
said-rotations = { $letters }: { $what }.
said-spots = { $count ->
        [one] Eine Stelle:
       *[other] { $count } Stellen, die wichtigsten zuerst:
    }
said-spot = { $number }: { $place }; { $about }.
said-bare-spot = { $number }: { $place }. Passt mit { $letters }.
said-touches = berührt { $what }
said-fits = Passt mit { $letters }.
said-effect = { $verb ->
        [finishes] vollendet
        [adds] ergänzt
        [starts] beginnt
       *[joins] erweitert
    } { $name }
said-in-reach = Der Drache kann { $piece } von { $name } bei { $place } erreichen.

## A square

said-square-new = neu
said-square-joins = wächst auf { $size }, { $gaps ->
        [one] { $gaps } Lücke
       *[other] { $gaps } Lücken
    } offen
said-square-finishes = fertig mit { $size }, { $points }

## `!features`

said-features = { $any ->
        [yes] Vom Startplättchen aus gezählt:
       *[no] Niemand hält etwas. Vom Startplättchen aus gezählt:
    }
said-feature = Bei { $place }: { $kind }, { $size }, { $claim }.
said-open = Offen bei { $places }.
said-gap = { $place } (Stelle { $spot })
said-more-features = { $count ->
        [one] Ein weiteres Gebiet, nicht größer, ist frei.
       *[other] { $count } weitere Gebiete, keines größer, sind frei.
    }
