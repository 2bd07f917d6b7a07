# The Abbot, The Princess & the Dragon, and King & Robber.

## Names

typed-abbot = abbot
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
