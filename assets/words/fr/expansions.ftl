# The Abbot, The Princess & the Dragon, and King & Robber.

## Names

typed-abbot = abbé
typed-dragon = dragon
typed-king = roi brigand
typed-garden = jardin
typed-recall = rappel rappeler
typed-fairy = fée
typed-princess = princesse
typed-portal = portail
typed-north = nord
typed-east = est
typed-south = sud
typed-west = ouest
option-abbot = `abbé` : L'Abbé, avec les jardins
option-dragon = `dragon` : Princesse et Dragon, avec la fée et les portails
option-king = `roi` : Roi et Brigand, pour la plus grande ville et la plus longue route
name-abbot = L'Abbé
name-dragon = Princesse et Dragon
name-king = Roi et Brigand
fairy = fée
titles = titres
on-feature = { $kind ->
        [road] sur une route
        [city] dans une ville
        [monastery] dans un monastère
        [garden] dans un jardin
       *[field] dans une prairie
    }

## A piece as the object of a sentence

a-piece = { $piece ->
        [big] le grand partisan
        [builder] le bâtisseur
        [pig] le cochon
        [abbot] l'abbé
       *[follower] un partisan
    }
piece-of = { $piece } { ELIDE("de", $name) }

## A turn

played-abbot = { $name } a posé une tuile et son abbé, { $place }.
played-recall = { $name } a posé une tuile et rappelé son abbé.
played-fairy = { $name } a posé une tuile et mené la fée auprès d'un partisan, { $place }.
played-princess = { $name } a posé une tuile et fait appel à la princesse.
played-portal = { $name } a posé une tuile et envoyé { $piece } par son portail, { $place }.
volcano = Le dragon s'envole vers le volcan.
dragon-walked = Le dragon a avancé : { $steps }.
dragon-step = { $side ->
        [N] nord
        [E] est
        [S] sud
       *[W] ouest
    }
eaten = Le dragon a dévoré { $pieces }.
banished = La princesse a renvoyé { $pieces }.
stranded = Cela renvoie aussi { $pieces }, faute de partisan sur place.
titled = { $name } { $title ->
        [king] détient le roi, pour la plus grande ville
       *[robber] détient le brigand, pour la plus longue route
    } : { $tiles } tuiles.
title-step = { $name } déplace le dragon
late-step = { $name } a dépassé son temps : l'ordinateur a fait ce pas.

## What may be done now

hand-volcano = Cette tuile est un volcan : le dragon s'y pose, et aucun pion ne peut y aller.
hand-dragon = Cette tuile réveille le dragon : une fois posée, les joueurs le déplacent de six pas, à tour de rôle.
offers = Au lieu d'un partisan, par exemple : { $offers }
offer-abbot = { $typed } pose ton abbé
offer-recall = { $typed } rappelle ton abbé avec ses points
offer-fairy = { $typed } déplace la fée
offer-princess = { $typed } renvoie un chevalier
offer-portal = { $typed } pose un partisan sur une autre tuile
close-up-abbot = Ajoute `abbé` pour ton abbé.
typed-means = { $typed } : { $what }
choose-fairy = Lequel de tes partisans la fée rejoint-elle ? Tape { $typed } et un numéro :
choose-princess = Qui la princesse renvoie-t-elle ? Tape { $typed } et un numéro :
choose-portal = Où mène le portail ? Tape { $typed } et un numéro :
choice-or-spot = { $number } peut être un choix ou un emplacement. Pour le choix, tape { $choice }. Pour l'emplacement { $number }, renvoie le même message.
title-fairy = La fée
title-princess = La princesse
title-portal = Le portail
your-step = *{ $name }, déplace le dragon :* { $count }. Tape une lettre.
step-count = pas { $number } sur { $of }
step-clock = La pendule accorde { $time }.
step-harmless = { $side }, ne mange rien
step-eats = { $side }, mange { $pieces }

## `!rules`

rules-abbot = {"*"}L'Abbé :* ton `abbé` ne va que dans un monastère ou un `jardin`, qui compte comme un monastère. Au lieu de poser un partisan, tape `rappel` : il revient avec ses points du moment.
rules-dragon =
    {"*"}Princesse et Dragon :* un volcan attire le dragon, et ne reçoit aucun pion. Après une tuile dragon, les joueurs le déplacent de six pas à tour de rôle, sans repasser par une tuile. Il renvoie tous les pions qu'il rencontre.
    Au lieu de poser un partisan, tu peux mener la `fée` auprès d'un des tiens : elle écarte le dragon de cette tuile, et rapporte 1 au début de ton tour et 3 quand ce partisan est compté.
    Avec une `princesse`, tu peux renvoyer un chevalier de sa ville. Avec un `portail`, tu peux poser un partisan sur toute zone libre et inachevée.
rules-king = {"*"}Roi et Brigand :* qui achève la plus grande ville à ce jour tient le roi, et la plus longue route, le brigand. À la fin, le roi rapporte 1 par ville achevée, et le brigand 1 par route achevée.

## Points

sum-garden = jardin, 1 + { $around ->
        [one] { $around } voisine
       *[other] { $around } voisines
    }
sum-recalled = abbé rappelé : { $sum }
sum-fairy-turn = la fée, en début de tour
sum-fairy-bonus = la fée, auprès d'un partisan décompté
sum-king = le roi, { $count ->
        [one] { $count } ville achevée
       *[other] { $count } villes achevées
    } × 1
sum-robber = le brigand, { $count ->
        [one] { $count } route achevée
       *[other] { $count } routes achevées
    } × 1

## Advice

why-recalls = rappelle ton abbé : +{ $points }
why-fairy = met la fée auprès d'un de tes partisans
why-banishes = { $own ->
        [yes] te rend ton chevalier grâce à la princesse
       *[no] fait renvoyer un chevalier adverse par la princesse
    }
why-takes = prend { $title ->
        [king] le roi
       *[robber] le brigand
    }
why-eats = { $own ->
        [yes] te fait rendre ton pion par le dragon
       *[no] livre un pion adverse au dragon
    }
why-steers = mène le dragon { $rival ->
        [yes] vers un adversaire
       *[no] loin de tes pions
    }

## Refused moves

needs-option = cela vient avec l'option `{ $option }`, qui est désactivée.
abbot-is-out = ton abbé est déjà sur le plateau.
no-choice-fairy = il faut à la fée un de tes partisans sur le plateau, auprès duquel elle n'est pas déjà.
no-choice-princess = aucun chevalier n'est dans la ville de la princesse.
no-choice-portal = le portail ne peut mener aucun de tes partisans nulle part.
no-such-choice = { $count ->
        [one] le seul choix est 1
       *[other] les choix vont de 1 à { $count }
    }, et { $typed } montre le plateau avec les numéros.
abbot-keeps-to = l'abbé ne va que dans un monastère ou un jardin.
garden-needs-abbot = seul l'abbé peut aller dans un jardin.
no-abbot-to-recall = ton abbé n'est pas sur le plateau.
abbot-surrounded = cette tuile entoure ton abbé : il marque 9 et revient de lui-même.
dragons-tile = aucun pion ne va sur la tuile du dragon, et un nouveau volcan attire le dragon.
no-portal = cette tuile n'a pas de portail.
portal-to-nowhere = un portail mène à une tuile déjà posée.
cannot-travel = le bâtisseur et le cochon ne passent pas par un portail.
portal-to-finished = un portail ne mène pas à ce qui est achevé, ni à ce que cette tuile achève.
no-follower-there = il n'y a pas de partisan là. Bâtisseurs et cochons ne comptent pas.
not-own-follower = la fée va auprès d'un de tes propres partisans.
fairy-already-there = la fée est déjà auprès de ce partisan.
no-princess = cette tuile n'a pas de princesse.
not-in-princess-city = ce partisan n'est pas dans la ville de la princesse.
dragon-is-walking = le dragon doit d'abord finir son déplacement.
dragon-is-not-walking = le dragon ne se déplace pas en ce moment.
step-off-map = il n'y a pas de tuile là pour le dragon.
step-retraced = le dragon est déjà passé là pendant ce déplacement.
step-onto-fairy = la fée interdit cette tuile au dragon.
## The page

page-dragon = dragon
page-title = { $title ->
        [king] le roi, pour une ville
       *[robber] le brigand, pour une route
    } de { $tiles } tuiles
ui-abbot = L'Abbé
ui-abbot-about = Avec les jardins, et un abbé qui peut rentrer plus tôt.
ui-dragon = Princesse et Dragon
ui-dragon-about = Avec la fée et les portails. Le dragon mange les partisans.
ui-king = Roi et Brigand
ui-king-about = Pour la plus grande ville et la plus longue route.
ui-fairy = Fée
ui-titles = Titres
ui-do-recall = Rappeler ton abbé
ui-do-fairy = Déplacer la fée
ui-do-princess = Faire appel à la princesse
ui-do-portal = Prendre le portail
ui-pick-recall = Ton abbé revient avec ses points.
ui-pick-fairy = Choisis le partisan que la fée rejoint.
ui-pick-princess = Choisis le chevalier à renvoyer.
ui-pick-portal = Touche la route, la ville, l'abbaye ou la prairie où mène le portail.
ui-your-step = Déplace le dragon
ui-pick-step = Choisis la prochaine tuile du dragon.
ui-special-lifted = La tuile a bougé : choisis à nouveau quoi en faire.
