# Reviews, the analysis board, imported games and the day's problem.

typed-move = move
typed-solution = solution
percent = { $value }%
decimal = { $sign }{ $whole }.{ $tenth }

help-review = `!review`, after a game, charts each player's chances, names the turning points, and tells luck from skill. `!review 3` takes game 3, and `!review 3 move 20` shows one move beside the best ones. In reply to a file, it reviews a record or a game saved from Board Game Arena, and `!review starter-loses` has the first player lose a tie in it.
help-problem = `!problem` shows the day's problem, the same for the whole club. `!problem solution` solves the last one whose day is over. A moderator's `!problem on` has it posted every day, and `!problem off` stops that.
help-answer = `!answer 9b city` answers the day's problem, and only your first answer counts. Send it as a spoiler, or answer on the page, to give nothing away.
overview-problem = `!problem` shows the day's problem.

## A review

review = *Review.* The chart shows each player's chance to win, move by move.
review-clean = No single move gave much of the game away.
review-mistake = *Move { $number }*, { $name }{ $step ->
        [yes] , with the dragon
       *[no] {""}
    }: { $played } to win where the best had { $best } ({ $loss } points). The better { $step ->
        [yes] step
       *[no] move
    } { $why }.
review-best = *Move { $number }*, { $name }: { $exact ->
        [yes] the best, worked out to the end
       *[no] the best that I can find
    }.
review-accounts = *Luck and skill, in points of lead*
review-account = { $name }: luck of the tiles { $luck }, mistakes { $loss }
review-how = `!review { $game } move { $number }` shows a move beside the best ones.
review-how-file = `!review move { $number }` shows a move beside the best ones.
review-page = Analysis board: { $address }
move-rank = { $rank }{ $played ->
        [yes] {" "}(played)
       *[no] {""}
    }
move-played = Played
move-best = Best
move-obvious = Obvious
move-valued = { $label }: { $chance }, { $lead }
move-line = { $label }. It { $why }.

merit-both = { $first }, and { $last }
merit-frees = finishes your { $kind ->
        [road] road
        [city] city
        [garden] garden
       *[monastery] monastery
    } for { $points }{ $count ->
        [0] {""}
        [one] {" "}and frees a follower
       *[other] {" "}and frees { $count } followers
    }
merit-field = wins a field ({ $points } more as things stand)
merit-joins = sets up to join a rival's { $kind ->
        [road] road
        [city] city
       *[field] field
    } ({ $count ->
        [one] one tile left does it
       *[other] { $count } of the tiles left do it
    })
merit-blocks = blocks a rival's { $kind ->
        [road] road
        [city] city
        [garden] garden
       *[monastery] monastery
    } ({ $count ->
        [0] none of the tiles left fits
        [one] one of the tiles left fits
       *[other] { $count } of the tiles left fit
    }{ $other })
merit-eases = leaves your { $kind ->
        [road] road
        [city] city
        [garden] garden
       *[monastery] monastery
    } easier to finish ({ $count ->
        [one] one of the tiles left closes
       *[other] { $count } of the tiles left close
    } its gap{ $other })
merit-shuts-out = keeps a rival out of your { $kind ->
        [road] road
        [city] city
       *[field] field
    }
merit-denies = gives a rival { $points } points less
merit-keeps = keeps a follower back ({ $count } in supply)
merit-outdoes = { $why } too, with better prospects
merit-quiet = is a quiet move

title-review = Review
subtitle-review = Chance to win
review-played = played
review-better = better
review-label = { $name }, move { $number }: −{ $cost }
title-move = Move { $number }: { $name }
subtitle-move = Chance to win, and the lead expected at the end
title-solution = Solution of { $date }

study-waiting = The review waits its turn, behind { $ahead ->
        [one] one other
       *[other] { $ahead } others
    }.
study-working = The review is { $share } done.
study-address =
    The analysis board is at { $address }
    Ctrl-C quits.

## `bastide replay`

laid-at = Tile { $tile }, spot { $spot } at x { $x }, y { $y }.
tile-name = { $id } ({ $parts })
tile-part = { $kind ->
        [monastery] monastery
        [city] { $count ->
            [one] city
           *[other] { $count } cities
        }
       *[road] { $count ->
            [one] road
           *[other] { $count } roads
        }
    }

## The day's problem

problem-player = { $seat ->
        [0] Red
        [1] Blue
        [2] Yellow
        [3] Green
        [4] Black
       *[5] Pink
    }
problem = *The problem of { $date }.* One move is clearly best for { $name }.{ $count ->
        [0] {""}
        [one] {" "}One answer so far.
       *[other] {" "}{ $count } answers so far.
    }
problem-how = Answer with a spot, a rotation and a feature, as in { $example }, best sent as a spoiler. Your first answer counts, and the solution follows when the day ends (UTC).
problem-page = Or answer unseen: { $address }
problem-daily = { $on ->
        [yes] From tomorrow on I post the day's problem here, at midnight UTC. `!problem off` stops that.
       *[no] I post the day's problem only when someone types `!problem`.
    }
answer-taken = { $repeat ->
        [yes] only your first answer counts.
       *[no] your answer is in.
    }
answer-best = It is the best of { $of } moves: rank 1, at no cost! Your streak: { $streak ->
        [one] { $streak } day
       *[other] { $streak } days
    }.
answer-rank = It has rank { $rank } of { $of } moves, and costs { $cost } of a win ({ $loss } points).
answer-unclear = which of these is your { $command }: { $choices }?
solution = *The solution of { $date }* is { $best }: it { $why }. The obvious { $obvious } comes to { $loss } points beside it.
solver = { $name } ({ $streak ->
        [one] { $streak } day
       *[other] { $streak } days running
    })
solvers = Answers: { $count }. { $any ->
        [yes] Solved by { $names }.
       *[no] Nobody found it.
    }

## Refusals

study-refused = No luck: { $why }
nothing-to-review = `!review` looks back at a game once it has ended, or at a file if you send it in reply to one.
too-many-reviews = I am still busy with this room's other reviews. Ask again in a moment.
no-such-move = { $count ->
        [0] that game has no move to review.
       *[other] that game's moves are numbered from 1 to { $count }.
    }
study-being-played = that game is still being played, at a table that allows no hints.
study-failed = something went wrong on my side. The host's log has the cause.
file-not-downloaded = I could not download that message or its file. Send it again.
file-too-large = I read files of up to { $most } MiB, and that one is larger.
record-too-large = a record is at most { $most } MiB, and that file is larger.
file-not-text = that file is not UTF-8 text. Save the replay page as HTML, or the log as JSON.
file-no-game = that file holds no game. I read records, and the replay pages and logs of Carcassonne on Board Game Arena.
file-cut = that file is cut short. Save it again, once the page has loaded.
file-expansion = that game has an expansion, and from Board Game Arena I can read only the base game.
file-gap = that game's log has a gap before move { $number }.
file-scores = the file gives { $name } { $stated } points, but its moves score { $counted } under the modern rules. The game had other rules, or its log has a gap.
file-damaged = that file has a fault: { $cause }
no-problem = today has no problem yet. `!problem` sets it.
problem-over = that was the problem of { $date }, and its day is over. `!problem` shows today's, which you can still answer.
no-solution = a solution is told when its day ends (UTC), and there is none yet.

## The page

page-to-decide = Move { $number }: { $name } { $step ->
        [yes] moves the dragon
       *[no] to play
    }
page-line-ends = The game is over
page-dragon-step = The dragon goes { $side ->
        [N] north
        [E] east
        [S] south
       *[W] west
    }
page-odds = { $count ->
        [0] *No tile* of the { $left } still to be drawn fits here.
       *[other] Tiles that fit here: *{ $count } of { $left }*. The next is one of them *{ $next }* of the time. The player on turn draws one before anyone else does *{ $first }* of the time, and before the end *{ $ever }* of the time.
    }
page-luck = This draw was worth *{ $luck }* points beside an average one.
page-composing = Looking for today's problem…
page-link-to-answer = To answer here, first tie this browser to you: go back to the table, and pick “Play here”.
page-answer-first = The best moves show once you have answered.
page-answered = Only your first answer counts.
page-problem-over = That problem's day is over.
page-being-played = This game is still being played, and its table has not turned on the option “hints”.
page-no-such-position = This address names no position of the game.
page-no-such-problem = This club has no problem for that day.

ui-study = Analysis board
ui-club-study = Analyse
ui-club-problem = The day's problem
ui-study-chart = Moves made, along the chart of chances
ui-study-best = Best moves
ui-study-values = chance to win, and lead at the end
ui-study-played = Played
ui-study-yours = Your answer
ui-study-turning = Turning points
ui-study-clean = No single move gave much of the game away.
ui-study-box = Tiles left
ui-study-box-how = pick one to try it
ui-study-takes = the tile fits
ui-study-gap = hole
ui-study-deed = What to do with the tile
ui-study-pick = Pick a spot for this tile.
ui-study-try = Try
ui-study-answer = Answer
ui-study-follow = Play the best move
ui-study-return = Back to the game
ui-study-share = Copy this position's address
ui-study-copied = Copied.
ui-study-earlier = The problem before
earlier = earlier
ui-earlier = Earlier

## Exact endgames, and the board

typed-starter-loses = starter-loses
merit-not = , not { $other }
merit-gains = scores { $points ->
        [one] one point
       *[other] { $points } points
    } more as things stand
review-mistake-exact = *Move { $number }*, { $name }: exactly { $played } to win where the best had { $best } ({ $loss } points). The better move { $better }. The move played { $worse }.
draws-result = { $kind ->
        [won] wins
        [lost] loses
       *[open] has { $chance }
    }
draws-tile = { $copies ->
        [1] { $tile }
       *[other] { $copies } × { $tile }
    }
draws-group = { $result } if the next tile is { $tiles }
draws-any = { $result } whatever comes next
draws-none = ends the game with a margin of { $lead }
file-too-many = an archive holds at most { $most } files and 256 MiB, and that one has more.
page-odds-next = Of the { $left } tiles that can come next, *{ $count }* fit here. That is a chance of *{ $next }*. The other tiles are held back for now.
page-solution = *The solution of { $date }* is marked 1: it { $why }. The obvious move, marked ?, comes to { $loss } points beside it.
ui-study-obvious = Obvious
ui-study-refining = Still thinking…
ui-study-exact = These chances are exact: every draw and every move is worked out to the end.
ui-study-deeper = Look deeper
ui-study-beyond = This goes beyond the review, which stays as it is.
ui-study-hole = A ring marks the hole that the best move's reason counts tiles for.
ui-study-edit = Edit this position
ended-early = The game ended when { $name } { $cause ->
        [resigned] resigned
        [time] ran out of time
       *[other] forfeited
    }.
ui-study-in-game = In the game
