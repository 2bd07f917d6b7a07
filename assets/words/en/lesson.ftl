# `!learn`. Each step's words hold for the script in assets/lesson.json.

lesson-welcome = *Your first game*, in eight moves. We take turns to lay tiles on one map, and claim its roads, cities, monasteries and fields with seven followers each. The most points win. You are red.
lesson-step = *Step { $number } of { $of }.* { $text }
lesson-lay = A tile must match every side that it touches. The numbered spots are where yours fits. Continue the road to the east, and claim it with a follower: on a road, he is a thief.
lesson-road = A village now closes your road in the west. Close the east end too, with this village. A finished road pays 1 point a tile, and your thief comes home.
lesson-city = The city in the north has a shield, one gap, and no owner. Close it and claim it in one move, with a knight. A finished city pays 2 for each tile and each shield.{ $set ->
        [modern] {""}
       *[other] {" "}A city of only two tiles pays 2 in all.
    }
lesson-monk = This tile has a monastery. Lay it south of the first tile, with a monk. It is finished when all 8 tiles round it are laid.
lesson-rival = My knight holds a city in the west, so you may not put a follower into it. But you may start a city of your own next to it, and join the two later. Put a knight there.
lesson-share = Now join the two cities. Whoever has the most followers in a finished city takes its points. With one knight each, we both get them all.
lesson-farmer = A follower in a field is a farmer, and never comes home. At the end, { $set ->
        [old] each finished city pays 4 to whoever has the most farmers round it.
       *[other] a field pays 3 for each finished city that it borders.
    } The field round your monastery borders two. Claim it.
lesson-monastery = One tile is missing round your monastery. Lay it there, for 9 points.
lesson-end = *The last tile is laid,* so now the rest is counted. Your farmer earns *{ $points }*: { $cities } finished cities × { $rate }. My unfinished road still pays 1 a tile. A real game goes just so, with 72 tiles.
lesson-type = Type { $typed }{ $first ->
        [yes] : the spot's number, the letter of the tile's rotation, and where the follower goes.
       *[no] .
    }
lesson-click = Choose spot { $spot }, turn the tile, { $kind ->
        [none] and confirm with no follower.
        [road] pick the square on the road, and confirm.
        [city] pick the square in the city, and confirm.
        [monastery] pick the square on the monastery, and confirm.
       *[field] pick the square in the field, and confirm.
    } Hint lays it for you.
lesson-set-aside = Your move was legal{ $points ->
        [0] {""}
        [one] , and worth { $points } point
       *[other] , and worth { $points } points
    }. A real game would keep it, but the lesson needs its own, so I have played that for you.
lesson-next = `!start easy` begins one against the computer, `!join` takes a seat with others, and `!rules` sums it all up.
lesson-left = The lesson is over. `!learn` starts it again, and `!join` takes a seat for a game.
lesson-closed = I have ended the lesson to make room for your game. `!learn` starts it again later.
lesson-expired = The lesson has waited half an hour, so I have cleared the table. `!learn` starts it again.
lesson-needs-table = the lesson needs a table to itself. `!table` opens one for you, and `!learn` works there.
subtitle-lesson = Step { $number } of { $of }
