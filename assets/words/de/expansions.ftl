# The Abbot, The Princess & the Dragon, and King & Robber.

## Names

typed-abbot = Abt
typed-dragon = Drache Drachen
typed-king = König Koenig Raubritter
typed-garden = Garten
typed-recall = zurück zurueck
typed-fairy = Fee
typed-princess = Burgfräulein Burgfraeulein Prinzessin
typed-portal = Zaubergang
typed-north = Norden Nord
typed-east = Osten Ost
typed-south = Süden Süd Sueden
typed-west = Westen West
option-abbot = `Abt`: Der Abt, mit Gärten
option-dragon = `Drache`: Burgfräulein und Drache, mit Fee und Zaubergängen
option-king = `König`: König und Raubritter, für die größte Stadt und die längste Straße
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
late-step = Die Zeit von { $name } ist um, also hat der Computer diesen Schritt gemacht.

## What may be done now

hand-volcano = Dieses Plättchen ist ein Vulkan: Der Drache fliegt dorthin, und keine Figur darf darauf.
hand-dragon = Dieses Plättchen weckt den Drachen: Sobald es liegt, zieht ihr ihn reihum sechs Schritte.
offers = Statt eines Gefolgsmanns zum Beispiel: { $offers }
offer-abbot = { $typed } setzt deinen Abt
offer-recall = { $typed } wertet deinen Abt und holt ihn heim
offer-fairy = { $typed } versetzt die Fee
offer-princess = { $typed } schickt einen Ritter heim
offer-portal = { $typed } setzt einen Gefolgsmann auf ein anderes Plättchen
close-up-abbot = Hänge `Abt` an für deinen Abt.
typed-means = { $typed }: { $what }
choose-fairy = Zu welchem deiner Gefolgsleute geht die Fee? Tippe { $typed } und eine Nummer:
choose-princess = Wen schickt das Burgfräulein heim? Tippe { $typed } und eine Nummer:
choose-portal = Wohin führt der Zaubergang? Tippe { $typed } und eine Nummer:
choice-or-spot = { $number } kann eine Auswahl oder eine Stelle sein. Für die Auswahl tippe { $choice }. Für Stelle { $number } sende dieselbe Nachricht noch einmal.
title-fairy = Die Fee
title-princess = Das Burgfräulein
title-portal = Der Zaubergang
your-step = *{ $name }, zieh den Drachen:* { $count }. Tippe einen Buchstaben.
step-count = Schritt { $number } von { $of }
step-clock = Die Uhr erlaubt { $time }.
step-harmless = { $side }, frisst nichts
step-eats = { $side }, frisst { $pieces }

## `!rules`

rules-abbot = {"*"}Der Abt:* Dein `Abt` steht nur in einem Kloster oder einem `Garten`, der wie ein Kloster zählt. Statt einen Gefolgsmann zu setzen, darfst du ihn `zurück` holen: Er bringt seine bisherigen Punkte.
rules-dragon =
    {"*"}Burgfräulein und Drache:* Ein Vulkan ruft den Drachen und nimmt keine Figur auf. Nach einem Drachenplättchen zieht ihr ihn reihum sechs Schritte, nie zweimal auf dasselbe Plättchen. Er schickt jede Figur heim, die er trifft.
    Statt einen Gefolgsmann zu setzen, darfst du die `Fee` zu einem deiner eigenen stellen: Sie hält den Drachen von diesem Plättchen fern und bringt 1 zu Beginn deines Zuges und 3, wenn er gewertet wird.
    Mit einem `Burgfräulein` darfst du einen Ritter aus seiner Stadt heimschicken. Mit einem `Zaubergang` darfst du einen Gefolgsmann auf jedes freie, unfertige Gebiet setzen.
rules-king = {"*"}König und Raubritter:* Wer die bisher größte Stadt vollendet, erhält den König, wer die längste Straße, den Raubritter. Am Ende bringt der König 1 für jede fertige Stadt und der Raubritter 1 für jede fertige Straße.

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
no-choice-fairy = Die Fee braucht einen deiner Gefolgsleute auf dem Plan, bei dem sie noch nicht steht.
no-choice-princess = In der Stadt des Burgfräuleins steht kein Ritter.
no-choice-portal = Der Zaubergang kann keinen deiner Gefolgsleute irgendwohin bringen.
no-such-choice = { $count ->
        [one] Zur Wahl steht nur 1
       *[other] Zur Wahl stehen 1 bis { $count }
    }, und { $typed } zeigt den Plan mit den Nummern.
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
## The page

page-dragon = Drache
page-title = { $title ->
        [king] der König, für eine Stadt
       *[robber] der Raubritter, für eine Straße
    } aus { $tiles } Plättchen
ui-abbot = Der Abt
ui-abbot-about = Mit Gärten und einem Abt, der früher heimkehren darf.
ui-dragon = Burgfräulein und Drache
ui-dragon-about = Mit Fee und Zaubergängen. Der Drache frisst Gefolgsleute.
ui-king = König und Raubritter
ui-king-about = Für die größte Stadt und die längste Straße.
ui-fairy = Fee
ui-titles = Titel
ui-do-recall = Den Abt zurückholen
ui-do-fairy = Die Fee versetzen
ui-do-princess = Das Burgfräulein rufen
ui-do-portal = Den Zaubergang nehmen
ui-pick-recall = Dein Abt kehrt mit seinen Punkten heim.
ui-pick-fairy = Wähle den Gefolgsmann, zu dem die Fee geht.
ui-pick-princess = Wähle den Ritter, der heimgeht.
ui-pick-portal = Tippe auf die Straße, Stadt, Wiese oder das Kloster, wohin der Zaubergang führt.
ui-your-step = Zieh den Drachen
ui-pick-step = Wähle das nächste Plättchen des Drachen.
ui-special-lifted = Das Plättchen liegt anders: Wähle neu, was du damit tust.
