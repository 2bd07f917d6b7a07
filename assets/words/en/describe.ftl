# The board in words. It is heard as much as read, so it is short, and a part of a tile is named as it is typed.

## Where on a tile. The first word of each is the one that is said.

typed-n = north top up upper above
typed-e = east right
typed-s = south bottom down lower below
typed-w = west left
typed-ne = north-east northeast ne top-right
typed-se = south-east southeast se bottom-right
typed-sw = south-west southwest sw bottom-left
typed-nw = north-west northwest nw top-left
typed-c = centre center middle
# What may stand between a feature and its side, and means nothing.
typed-filler = on to at in the and side

## Small parts

said-you = you
said-start = the first tile
said-steps = { $count } { $side ->
        [N] north
        [E] east
        [S] south
       *[W] west
    }
said-kind = { $kind ->
        [road] road
        [city] city
        [monastery] monastery
        [garden] garden
        [river] river
       *[field] field
    }
said-nearby = { $kind ->
        [garden] a garden nearby
       *[monastery] a monastery nearby
    }
said-enclosed = on square { $square }
said-mark = { $mark ->
        [inn] an inn
        [cathedral] a cathedral
        [princess] the princess
        [wine] wine
        [grain] grain
        [cloth] cloth
        [volcano] a volcano
        [dragon] a dragon
        [portal] a portal
       *[shield] a shield
    }
said-with = { $what } with { $marks }
said-free = free
said-held = held by { $names }
said-held-over = held by { $names } over { $others }
said-tiles = { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    }
said-shields = { $count ->
        [one] { $count } shield
       *[other] { $count } shields
    }
said-cities = { $count ->
        [0] no finished city
        [one] { $count } finished city
       *[other] { $count } finished cities
    }
said-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
said-followers = { $count ->
        [0] no follower
        [one] { $count } follower
       *[other] { $count } followers
    }
said-more = { $count } more

## A turn

said-played = Tile laid by { $name }, at { $place }: { $tile }.
said-piece-on = Piece: { $site }.
said-first-tile = Places are counted from the first tile: { $tile }.
said-standing = Score: { $scores }. You have { $pieces }. { $left }.
said-figure = { $figure ->
        [fairy] The fairy
       *[dragon] The dragon
    } is at { $place }.
said-hand = The tile in hand, by letter. The rest of it is field.
said-rotations = { $letters }: { $what }.
said-spots = { $count ->
        [one] One spot:
       *[other] { $count } spots, those that matter first:
    }
said-spot = { $number }: { $place }; { $about }.
said-bare-spot = { $number }: { $place }. Fits { $letters }.
said-touches = touches { $what }
said-fits = Fits { $letters }.
said-effect = { $verb ->
        [finishes] finishes
        [adds] adds to
        [starts] starts
       *[joins] joins
    } { $name }
said-in-reach = The dragon could reach { $piece } ({ $name }) at { $place }.

## A square

said-square-new = new
said-square-joins = joins to make { $size }, { $gaps ->
        [one] { $gaps } gap
       *[other] { $gaps } gaps
    } to fill
said-square-finishes = finished with { $size }, { $points }

## `!features`

said-features = { $any ->
        [yes] Counted from the first tile:
       *[no] Nobody holds anything. Counted from the first tile:
    }
said-feature = At { $place }: { $kind }, { $size }, { $claim }.
said-open = Open at { $places }.
said-gap = { $place } (spot { $spot })
said-more-features = { $count ->
        [one] One more, no larger, is free.
       *[other] { $count } more, none larger, are free.
    }
