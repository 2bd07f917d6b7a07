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
challenge-replaces = This takes the place of their earlier challenge.
challenge-open = ⚔️ { $name } challenges anyone to the best of { $games }. The first member to type `!accept`, or to react with 👍, plays.
challenge-refused = { $challenge } is refused, so the duel is off.
challenge-lapsed = { $challenge } has lapsed, because a player has left the club.
challenge-unanswered = { $challenge } has lapsed, after a day with no answer.
challenge-taken-back = { $challenge } is taken back, so the duel is off.
duel-score = Duel: { $score }
duel-won = ⚔️ { $name } wins the duel against { $rival }, { $won }–{ $lost }{ $whole ->
        [yes] .
       *[no] , since the other stayed away.
    }
duel-dropped = Neither of { $names } came, so their duel is dropped.
duel-forfeited = ⚔️ { $name } wins the duel against { $rival }, who has left the club.
duel-called-off = { $name } has called off the duel of { $names }.
duel-needs-one = name one other member of this club, as in `!duel Ada 3`. With no name, any member may accept.
duel-length = a duel is the best of an odd number of games, { $most } at most.
duel-under-way = you two are already in a duel. `!tables` has its room.
which-duel = you have several duels that have not begun. Type `!withdraw` in the room of the one that you mean.
duel-has-begun = your duel has begun, so it can no longer be called off. `!resign` gives up one of its games.
no-challenge = no challenge waits for your answer. One lapses after a day.
which-challenge = that could mean several challenges. Reply to one, or type { $choices }.
no-challenge-with = no challenge between you and { $name } waits for that answer.
too-many-challenges = you have { $most } open challenges, which is the limit. `!withdraw` takes them back.
entries-open = 🏆 *{ $format }*, run by { $name }. To play, type `!enter` or click ✋. `!tournament start` pairs the first round.
entries-lapsed = The tournament is off, because whoever opened it has left the club.
entered = { $name } has entered ({ $count } so far).
withdrew = { $name } has withdrawn from the tournament.
round-begins = *Round { $round } of { $rounds }.* I am inviting the players to their tables.
pairing = { $first } – { $second }
pairing-bye = { $name } has a bye.
summons = { $names }: your game waits for you ({ $occasion }). Enter its room or say `!ready` within { $time }, or you lose it: { $link }
walkover = { $name } wins against { $rival } without a game.
nobody-came = { $names } both lose, without a game.
decided = ⚖️ { $name } has decided the game of { $winner } and { $loser }: { $winner } wins.
tournament-stopped = { $name } has stopped the tournament. Its games stay in the club.
champion = { $count ->
        [0] The tournament has ended with no winner.
        [one] 🏆 { $names } wins the tournament!
       *[other] 🏆 { $names } share the title!
    }
standings = *{ $format }* · { $stage }
stage-entries = Entries are open
stage-round = Round { $round } of { $rounds }
stage-finished = Final standings
entrants = { $count ->
        [0] Nobody has typed `!enter` yet.
       *[other] Entered: { $names }
    }
standing = { $rank }. { $name }{ $withdrawn ->
        [yes] {" "}(withdrawn)
       *[no] {""}
    }: won *{ $wins }* of { $games }, opponents' wins { $opponents }, points { $difference }
bracket-round = Round { $round }: { $games }
heading-wins = Wins
heading-opponents = Opp.
heading-points = Points
no-tournament = no tournament is under way. `!tournament swiss` opens the entries for one.
tournament-under-way = this club already has a tournament. `!standings` shows it.
tournament-full = the tournament is full, with { $most } players.
wrong-rounds = only a Swiss tournament takes a number of rounds, from 1 to { $most }. The others have as many as their players need.
entries-closed = the tournament has already begun.
already-entered = you have already entered. `!withdraw` takes you out.
not-entered = you are not in this tournament.
not-runner = only whoever opened the tournament may do that, or a moderator of this club.
too-few-entrants = a tournament needs two players. Each types `!enter`.
no-open-game = name one player whose game of this round is still open: `!tournament decide Ada`.
overview-pause = `!pause` asks to stop the clocks, and `!resume` starts them again.
overview-compete = `!duel Ada` proposes the best of three; `!tournament swiss` opens a tournament.
help-pause = `!pause` asks the others to stop the clocks.
help-resume = `!resume`, from any player, starts the clocks again.
help-duel = `!duel Ada` challenges Ada to the best of three games, and `!duel Ada 5` to the best of five. With no name, any member may accept. The games have the club's options and clock. You take turns to start, and there is no undo or hint.
help-tournament = `!tournament league`, `!tournament swiss 3` or `!tournament knockout` opens the entries, with the club's options and clock. `!tournament start` pairs the first round, `!tournament decide Ada` gives a stuck game to Ada, and `!tournament stop` drops it all but the games.
help-enter = `!enter` enters the tournament, until it begins.
help-withdraw = `!withdraw` takes back your challenge, or calls off a duel that has not begun. If you have neither, it takes you out of the tournament, and you lose any game of it that is under way.
help-standings = `!standings` shows the current or last tournament: by wins, then the opponents' wins, then point difference.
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
occasion-duel = Duel, game { $game } of { $games }
occasion-round = { $format }, round { $round } of { $rounds }
occasion-semi-final = { $format }, semi-final
occasion-final = { $format }, final
occasion-unknown = { $duel ->
        [yes] Duel
       *[no] Tournament
    }
contest-won = { $name } wins the { $duel ->
        [yes] duel
       *[no] tournament
    }
