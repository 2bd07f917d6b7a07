# The Abbot, The Princess & the Dragon, and King & Robber.

## Names

typed-abbot = abbé
name-abbot = L'Abbé
name-dragon = Princesse et Dragon
name-king = Roi et Brigand
fairy = fée
titles = titres
on-feature = { $kind ->
        [road] sur une route
        [city] dans une ville
        [monastery] dans une abbaye
        [garden] dans un jardin
       *[field] dans un champ
    }

## A piece as the object of a sentence

a-piece = { $piece ->
        [big] le grand partisan
        [builder] le bâtisseur
        [pig] le cochon
        [abbot] l'abbé
       *[follower] un partisan
    }
piece-of = { $piece } de { $name }

## A turn

played-abbot = { $name } a posé une tuile et son abbé, { $place }.
played-recall = { $name } a posé une tuile et rappelé son abbé.
played-fairy = { $name } a posé une tuile et mené la fée auprès d'un partisan, { $place }.
played-princess = { $name } a posé une tuile et fait appel à la princesse.
played-portal = { $name } a posé une tuile et envoyé { $piece } par son portail, { $place }.
volcano = Le dragon s'envole vers le volcan.
dragon-walked = Le dragon a avancé : { $steps }.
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
    } : { $tiles } tuiles.
title-step = { $name } déplace le dragon

## Points

sum-garden = jardin, 1 + { $around ->
        [one] { $around } voisine
       *[other] { $around } voisines
    }
sum-recalled = abbé rappelé : { $sum }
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

why-recalls = rappelle ton abbé : +{ $points }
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
abbot-keeps-to = l'abbé ne va que dans une abbaye ou un jardin.
garden-needs-abbot = seul l'abbé peut aller dans un jardin.
no-abbot-to-recall = ton abbé n'est pas sur le plateau.
abbot-surrounded = cette tuile entoure ton abbé : il marque 9 et revient de lui-même.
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
