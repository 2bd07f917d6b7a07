# Chess clocks, duels and tournaments.

typed-league = league
typed-swiss = swiss
typed-knockout = knockout
format-league = League
format-swiss = Swiss tournament
format-knockout = Knockout
with-chess-clock = { $time } each{ $adds ->
        [yes] , plus { $increment } a move
       *[no] {""}
    }
chess-clock-on = Each player has { $time } for the game{ $adds ->
        [yes] , and each move adds { $increment }
       *[no] {""}
    }. Whoever runs out loses.
clocks = ⏱ { $clocks }
clocks-stopped = ⏸ The clocks are stopped. `!resume` or a move starts them again.
propose-pause = { $name } asks to stop the clocks.
unopposed = With no answer in ten minutes, it goes ahead{ $motion ->
        [undo] , and a win then gains no rating
        [reset] , as a resignation if the asker is behind
       *[pause] {""}
    }.
remind-flag = { $name }, your clock has { $time } left. When it runs out, you lose.
out-of-time = { $name } has run out of time{ $over ->
        [yes] .
       *[no] , ranks last, and a computer finishes the seat.
    }
absent = { $name } has not moved for days, and loses this game.
adjudged = This game is given against { $name }.
confirm-reset = this far into a game, dropping it counts as resigning. To do so, type `!reset` again.
starter-loses = On equal points, the player who started loses.
contest-unrated = This game counts in the competition, but changes no rating.
first-out-loses = Everyone has dropped out, and whoever did so first ranks last.
chess-clock-out-of-range = a chess clock gives each player from `30s` to `7d`, and a move adds a day at most, as in `!clock 15m+10s`.
no-clock = this game has no clock to stop.
already-paused = the clocks are already stopped. `!resume` starts them.
not-paused = the clocks are not stopped. `!pause` asks for that.
pause-while-waiting = a pause needs the consent of the player who has left. Your clock already stands while the game waits for them.
in-contest = that is not allowed in a game of a duel or a tournament.
reserved = this table is kept for a game that starts when both of its players are ready.
not-called = no game is waiting for you to be ready. In a duel or a tournament, I call you when one is.
provisional = ? means provisional: fewer than { $games } rated games.
titles-won = 🏆 Tournaments won: { $count }
subtitle-chart = The rating after each of the last { $count } rated games
versus = { $one } *{ $won } – { $lost }* { $other }, in { $games ->
        [one] { $games } game
       *[other] { $games } games
    } together
patience = Each game starts when both players are ready. A player who is not ready { $time } after being called loses it.
challenge = ⚔️ { $name } challenges { $rival } to the best of { $games }. Answer with `!accept` or `!refuse`, or react with 👍 or 👎.
challenge-which = { $open ->
        [yes] { $name }'s open challenge
       *[no] { $name }'s challenge to { $rival }
    }
challenge-open = ⚔️ { $name } challenges anyone to the best of { $games }. The first member to type `!accept`, or to react with 👍, plays.
duel-score = Duel: { $score }
duel-needs-one = name one other member of this club, as in `!duel Ada 3`. With no name, any member may accept.
duel-length = a duel is the best of an odd number of games, { $most } at most.
duel-under-way = you two are already in a duel. `!tables` has its room.
which-duel = you have several duels that have not begun. Type `!withdraw` in the room of the one that you mean.
duel-has-begun = your duel has begun, so it can no longer be called off. `!resign` gives up one of its games.
no-challenge = no challenge or proposal waits for your answer.
which-challenge = that could mean several challenges or proposals. Reply to one, or type { $choices }.
no-challenge-with = no challenge between you and { $name } waits for that answer.
too-many-challenges = you have { $most } open challenges, which is the limit. `!withdraw` takes them back.
summons = { $names }: your game waits for you ({ $occasion }). Enter its room or say `!ready` within { $time }, or you lose it: { $link }
overview-pause = `!pause` asks to stop the clocks, and `!resume` starts them again.
overview-compete = `!duel Ada` proposes the best of three; `!tournament swiss` opens a tournament.
help-pause = `!pause` asks the others to stop the clocks.
help-resume = `!resume`, from any player, starts the clocks again.
help-duel = `!duel Ada` challenges Ada to the best of three games, and `!duel Ada 5` to the best of five. With no name, any member may accept. The games have the club's options and clock, unless you add others, as in `!duel Ada official` or `!duel Ada river 10m+5s`.
invite-declined-waits = They lose unless they are ready within { $time }.{ $duel ->
        [yes] {" "}Either player can call the duel off with `!withdraw`.
       *[no] {""}
    }
call = *{ $occasion }*: { $names }
call-how = It starts when both are ready, and waits for { $names }. Say `!ready`, or click ✅, within { $time } of being called.
ready = you are ready.{ $any ->
        [yes] {" "}The game waits for { $names }.
       *[no] {""}
    }
ready-no-room = Its room is not made yet. I will invite you when it is, and the game then waits until you come in.
ready-on-page = If you both press Ready on its page, it starts at once: { $link }
ready-where = Go to its room now: { $link }
call-ended = The game that was to be played here will not take place. The club's room says why: { $link }
rooms-delayed = { $refused ->
        [yes] ⚠️ My server refuses to make a room for a game. I ask again every ten minutes.
       *[no] My server makes me wait between rooms, so some invites will come late.
    } Nobody's time to get ready runs before they are called.
rooms-delayed-page = Two players who are both ready on the web board need no room: `!web` gives its address.
occasion-unknown = { $duel ->
        [yes] Duel
       *[no] Tournament
    }
contest-won = { $name } wins the { $duel ->
        [yes] duel
       *[no] tournament
    }
proposal-replaces = This takes the place of the earlier proposal.
time-which = { $name }'s proposal of a time to { $rival }
result-which = The result that { $name } has reported to { $rival }
ended-refused = { $which } is refused{ $duel ->
        [yes] , so the duel is off
       *[no] {""}
    }.
ended-taken-back = { $which } is taken back{ $duel ->
        [yes] , so the duel is off
       *[no] {""}
    }.
ended-unanswered = { $which } has lapsed{ $duel ->
        [yes] , after a day
       *[no] {""}
    } with no answer.
ended-left-club = { $which } has lapsed, because a player has left the club.
not-theirs-to-answer = only the one who is asked can accept or refuse that. `!refuse` takes back a proposal of your own.
gone = { $name } is no longer in the club or at this table, and is out of this game.
