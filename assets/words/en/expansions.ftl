# The Abbot, The Princess & the Dragon, and King & Robber.

## Names

typed-abbot = abbot
typed-dragon = dragon
typed-king = king robber
typed-garden = garden
typed-recall = recall
typed-fairy = fairy
typed-princess = princess
typed-portal = portal
typed-north = north
typed-east = east
typed-south = south
typed-west = west
option-abbot = `abbot`: The Abbot, with gardens
option-dragon = `dragon`: The Princess & the Dragon, with the fairy and portals
option-king = `king`: King & Robber, for the largest city and the longest road
name-abbot = The Abbot
name-dragon = The Princess & the Dragon
name-king = King & Robber
fairy = fairy
titles = titles
on-feature = { $kind ->
        [road] on a road
        [city] in a city
        [monastery] in a monastery
        [garden] in a garden
       *[field] in a field
    }

## A piece as the object of a sentence

a-piece = { $piece ->
        [big] the big follower
        [builder] the builder
        [pig] the pig
        [abbot] the abbot
       *[follower] a follower
    }
piece-of = { $piece } of { $name }

## A turn

played-abbot = { $name } laid a tile and placed the abbot { $place }.
played-recall = { $name } laid a tile and recalled the abbot.
played-fairy = { $name } laid a tile and moved the fairy to a follower { $place }.
played-princess = { $name } laid a tile and called on the princess.
played-portal = { $name } laid a tile and sent { $piece } through its portal, to stand { $place }.
volcano = The dragon flies to the volcano.
dragon-walked = The dragon walked { $steps }.
dragon-step = { $side ->
        [N] north
        [E] east
        [S] south
       *[W] west
    }
eaten = The dragon ate { $pieces }.
banished = The princess sent home { $pieces }.
stranded = That also sends home { $pieces }, with no follower left there.
titled = { $name } { $title ->
        [king] holds the king, for the largest city
       *[robber] holds the robber, for the longest road
    }: { $tiles } tiles.
title-step = { $name } moves the dragon
late-step = { $name } ran out of time, so the computer took that step.

## What may be done now

hand-volcano = This tile is a volcano: the dragon flies to it, and no piece may go on it.
hand-dragon = This tile wakes the dragon: once it is laid, the players move it six steps, in turn.
offers = In place of a follower, for example: { $offers }
offer-abbot = { $typed } places your abbot
offer-recall = { $typed } scores your abbot and brings him home
offer-fairy = { $typed } moves the fairy
offer-princess = { $typed } sends a knight home
offer-portal = { $typed } puts a follower on another tile
close-up-abbot = Add `abbot` for your abbot.
typed-means = { $typed }: { $what }
choose-fairy = Which of your followers does the fairy join? Type { $typed } and a number:
choose-princess = Whom does the princess send home? Type { $typed } and a number:
choose-portal = Where does the portal lead? Type { $typed } and a number:
choice-or-spot = { $number } could be a choice or a spot. For the choice, type { $choice }. For spot { $number }, send the same message again.
title-fairy = The fairy
title-princess = The princess
title-portal = The portal
your-step = *{ $name }, move the dragon:* { $count }. Type a letter.
step-count = step { $number } of { $of }
step-clock = The clock allows { $time }.
step-harmless = { $side }, eats nothing
step-eats = { $side }, eats { $pieces }

## `!rules`

rules-abbot = {"*"}The Abbot:* your `abbot` stands only in a monastery or a `garden`, which scores as a monastery does. In place of a follower you may `recall` him: he comes home with his points so far.
rules-dragon =
    {"*"}The Princess & the Dragon:* a volcano calls the dragon, and takes no piece. After a dragon tile, the players move it six steps in turn, never back to a tile of that walk. It sends home every piece that it meets.
    In place of a follower you may move the `fairy` to one of yours: she keeps the dragon off that tile, and pays 1 at the start of your turn and 3 when that follower is scored.
    With a `princess` you may send home a knight from her city. With a `portal` you may put a follower on any free, unfinished feature.
rules-king = {"*"}King & Robber:* whoever finishes the largest city so far holds the king, and the longest road the robber. At the end the king pays 1 for every finished city, and the robber 1 for every finished road.

## Points

sum-garden = garden, 1 + { $around ->
        [one] { $around } neighbour
       *[other] { $around } neighbours
    }
sum-recalled = abbot recalled from a { $sum }
sum-fairy-turn = the fairy, at the start of the turn
sum-fairy-bonus = the fairy, beside a follower who is scored
sum-king = the king, { $count ->
        [one] { $count } finished city
       *[other] { $count } finished cities
    } × 1
sum-robber = the robber, { $count ->
        [one] { $count } finished road
       *[other] { $count } finished roads
    } × 1

## Advice

why-recalls = brings your abbot home: +{ $points }
why-fairy = wins the fairy for one of your followers
why-banishes = { $own ->
        [yes] gets your knight back through the princess
       *[no] has the princess send a rival's knight home
    }
why-takes = takes { $title ->
        [king] the king
       *[robber] the robber
    }
why-eats = { $own ->
        [yes] has the dragon return your own piece to your supply
       *[no] feeds a rival's piece to the dragon
    }
why-steers = leads the dragon { $rival ->
        [yes] towards a rival
       *[no] away from your pieces
    }

## Refused moves

needs-option = that comes with the option `{ $option }`, which is off.
abbot-is-out = your abbot is already on the board.
no-choice-fairy = the fairy needs a follower of yours on the board that she is not already beside.
no-choice-princess = no knight stands in the princess's city.
no-choice-portal = the portal has nowhere to take a follower of yours.
no-such-choice = { $count ->
        [one] the only choice is 1
       *[other] the choices are 1 to { $count }
    }, and { $typed } shows the board with the numbers.
abbot-keeps-to = the abbot goes only in a monastery or a garden.
garden-needs-abbot = only the abbot may stand in a garden.
no-abbot-to-recall = your abbot is not on the board.
abbot-surrounded = this tile surrounds your abbot, so he scores 9 and comes home anyway.
dragons-tile = no piece may go on the dragon's tile, and a new volcano calls the dragon.
no-portal = this tile has no portal.
portal-to-nowhere = a portal leads to a tile that is already on the board.
cannot-travel = the builder and the pig cannot go through a portal.
portal-to-finished = a portal cannot lead to something that is finished, or that this tile finishes.
no-follower-there = no follower stands there. Builders and pigs do not count.
not-own-follower = the fairy goes beside one of your own followers.
fairy-already-there = the fairy is already beside that follower.
no-princess = this tile has no princess.
not-in-princess-city = that follower is not in the princess's city.
dragon-is-walking = the dragon must finish its walk first.
dragon-is-not-walking = the dragon is not walking now.
step-off-map = there is no tile there for the dragon.
step-retraced = the dragon has already stood there in this walk.
step-onto-fairy = the fairy keeps the dragon off that tile.
## The page

page-dragon = dragon
page-title = { $title ->
        [king] the king, for a city
       *[robber] the robber, for a road
    } of { $tiles } tiles
ui-abbot = The Abbot
ui-abbot-about = With gardens, and an abbot who may come home early.
ui-dragon = The Princess & the Dragon
ui-dragon-about = With the fairy and portals. The dragon eats followers.
ui-king = King & Robber
ui-king-about = For the largest city and the longest road.
ui-fairy = Fairy
ui-titles = Titles
ui-do-recall = Recall your abbot
ui-do-fairy = Move the fairy
ui-do-princess = Call on the princess
ui-do-portal = Use the portal
ui-pick-recall = Your abbot comes home with his points.
ui-pick-fairy = Pick the follower that the fairy joins.
ui-pick-princess = Pick the knight who goes home.
ui-pick-portal = Tap the road, city, monastery or field that the portal leads to.
ui-your-step = Move the dragon
ui-pick-step = Pick the dragon's next tile.
ui-special-lifted = The tile has moved, so choose again what to do with it.
