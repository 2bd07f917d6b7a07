# The Abbot, The Princess & the Dragon, and King & Robber.

## Names

typed-abbot = Abt
name-abbot = Der Abt
name-dragon = Burgfräulein und Drache
name-king = König und Raubritter
fairy = Fee
titles = Titel
on-feature = { $kind ->
        [road] auf einer Straße
        [city] in einer Stadt
        [monastery] in einem Kloster
        [garden] in einem Garten
       *[field] auf einer Wiese
    }

## A piece as the object of a sentence

a-piece = { $piece ->
        [big] den großen Gefolgsmann
        [builder] den Baumeister
        [pig] das Schwein
        [abbot] den Abt
       *[follower] einen Gefolgsmann
    }
piece-of = { $piece } von { $name }

## A turn

played-abbot = { $name } legt ein Plättchen; der Abt steht nun { $place }.
played-recall = { $name } legt ein Plättchen und holt den Abt zurück.
played-fairy = { $name } legt ein Plättchen und stellt die Fee zu einem Gefolgsmann { $place }.
played-princess = { $name } legt ein Plättchen und ruft das Burgfräulein.
played-portal = { $name } legt ein Plättchen und schickt { $piece } durch den Zaubergang. Er steht nun { $place }.
volcano = Der Drache fliegt zum Vulkan.
dragon-walked = Der Drache zieht nach { $steps }.
dragon-step = { $side ->
        [N] Norden
        [E] Osten
        [S] Süden
       *[W] Westen
    }
eaten = Der Drache frisst { $pieces }.
banished = Das Burgfräulein schickt { $pieces } heim.
stranded = Das schickt auch { $pieces } heim, denn dort steht kein eigener Gefolgsmann mehr.
titled = { $name } { $title ->
        [king] hat den König, für die größte Stadt
       *[robber] hat den Raubritter, für die längste Straße
    }: { $tiles } Plättchen.
title-step = { $name } zieht den Drachen

## Points

sum-garden = Garten, 1 + { $around ->
        [one] { $around } Nachbar
       *[other] { $around } Nachbarn
    }
sum-recalled = Abt zurückgeholt: { $sum }
sum-fairy-turn = die Fee, zu Beginn des Zuges
sum-fairy-bonus = die Fee, bei einem gewerteten Gefolgsmann
sum-king = der König, { $count ->
        [one] { $count } fertige Stadt
       *[other] { $count } fertige Städte
    } × 1
sum-robber = der Raubritter, { $count ->
        [one] { $count } fertige Straße
       *[other] { $count } fertige Straßen
    } × 1

## Advice

why-recalls = holt deinen Abt zurück: +{ $points }
why-fairy = holt die Fee zu einem deiner Gefolgsleute
why-banishes = { $own ->
        [yes] bringt dir durch das Burgfräulein deinen Ritter zurück
       *[no] lässt das Burgfräulein einen fremden Ritter heimschicken
    }
why-takes = holt { $title ->
        [king] den König
       *[robber] den Raubritter
    }
why-eats = { $own ->
        [yes] lässt den Drachen deine Figur in den Vorrat zurückbringen
       *[no] wirft dem Drachen eine fremde Figur vor
    }
why-steers = führt den Drachen { $rival ->
        [yes] auf einen Gegner zu
       *[no] von deinen Figuren weg
    }

## Refused moves

needs-option = Das gibt es mit der Option `{ $option }`, und die ist aus.
abbot-is-out = Dein Abt steht schon auf dem Spielfeld.
abbot-keeps-to = Der Abt darf nur in ein Kloster oder einen Garten.
garden-needs-abbot = In einen Garten darf nur der Abt.
no-abbot-to-recall = Dein Abt steht nicht auf dem Spielfeld.
abbot-surrounded = Dieses Plättchen umschließt deinen Abt: Er bringt 9 und kommt ohnehin zurück.
dragons-tile = Auf das Plättchen des Drachen darf keine Figur, und ein neuer Vulkan ruft den Drachen.
no-portal = Dieses Plättchen hat keinen Zaubergang.
portal-to-nowhere = Ein Zaubergang führt zu einem Plättchen, das schon liegt.
cannot-travel = Baumeister und Schwein dürfen nicht durch einen Zaubergang.
portal-to-finished = Ein Zaubergang führt nicht zu etwas, das fertig ist oder mit diesem Plättchen fertig wird.
no-follower-there = Dort steht kein Gefolgsmann. Baumeister und Schweine zählen nicht.
not-own-follower = Die Fee darf nur zu einem deiner eigenen Gefolgsleute.
fairy-already-there = Die Fee steht schon bei diesem Gefolgsmann.
no-princess = Dieses Plättchen hat kein Burgfräulein.
not-in-princess-city = Dieser Gefolgsmann steht nicht in der Stadt des Burgfräuleins.
dragon-is-walking = Erst muss der Drache zu Ende ziehen.
dragon-is-not-walking = Der Drache zieht gerade nicht.
step-off-map = Dort liegt kein Plättchen für den Drachen.
step-retraced = Dort war der Drache auf diesem Weg schon.
step-onto-fairy = Die Fee hält den Drachen von diesem Plättchen fern.
