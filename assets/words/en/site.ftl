# The pages round the tables: a member's home, the club, its members and its tournaments.

site-forfeit = { $cause ->
        [time] out of time
        [left] left
        [absent] stayed away
        [ruling] by a ruling
       *[resigned] resigned
    }
site-bye = bye
site-result = { $note ->
        [corrected] corrected after the loser had gone on
        [void] not played
        [both] neither came
       *[forfeit] by forfeit
    }
site-default-time = unless they agree another time
site-awaits-lineups = waiting for the line-ups
site-challenge = { $own ->
        [yes] You have challenged { $name }
       *[no] { $name } challenges you
    } to a duel, the best of { $games }.
site-open-challenge = { $own ->
        [yes] You challenge
       *[no] { $name } challenges
    } anyone to a duel, the best of { $games }.
site-time = { $own ->
        [yes] You have proposed this time to { $name }
       *[no] { $name } proposes this time
    }:
site-now = { $own ->
        [yes] You have asked { $name }
       *[no] { $name } asks you
    } to play now.
site-report = { $own ->
        [yes] You have told { $name } of
       *[no] { $name } reports
    } the result { $result }, in round { $round }.
site-stop = Stop this tournament?
site-occasion = { $duel ->
        [yes] Duel
       *[no] { $title }, round { $round }
    }{ $games ->
        [1] {""}
       *[other] {" "}· best of { $games }
    }
ui-home = Home
ui-navigation = The club's pages
ui-sign-in = Sign in
ui-sign-out = Sign out
ui-sign-out-sure = Sign out of this browser? With no Matrix account and no other browser, only a moderator can let you in again.
ui-with-matrix = I am a member, with Matrix
ui-with-matrix-how = Send the bot !link in a direct chat, and open the link that it gives you. Or send a code in the club's room.
ui-show-code = Show me a code
ui-without-matrix = I have no Matrix account
ui-without-matrix-how = You need none. Give the name that you want to play under, and a moderator can admit you. If you are a member already and have lost your browser, give the same name again.
ui-apply = Ask to join
ui-applied = Your request waits for a moderator, for up to a week. Come back with this browser. If they ask for your code, it is this:
ui-applications = Requests to join
ui-admit = Admit
ui-my-games = Your games
ui-no-games-now = You have no game under way.
ui-open = Open
ui-open-table = Open a new table
ui-proposals = Challenges and proposals
ui-appointments = Your pairings
ui-closes = The round ends:
ui-your-time = A time, in your own time zone
ui-propose-time = Propose
ui-play-now = Ask to play now
ui-lineup = Your line-up, from the first board on
ui-lineup-due = It is due by:
ui-lineup-given = Your line-up is in. It stays secret, and you can change it, until the other team's is in.
ui-give-lineup = Give this line-up
ui-board = Board
ui-call-off = Call it off
ui-challenge = Challenge
ui-new-challenge = A new duel
ui-opponent = Opponent
ui-anyone = Anyone
ui-best-of = Best of
ui-terms = Rules and clock
ui-terms-official = Official: 15 minutes each
ui-terms-quick = 5 minutes, and 5 seconds a move
ui-terms-slow = A day for each move
ui-terms-own = As at the club's table
ui-sent = Sent.
ui-tournaments = Tournaments
ui-no-tournaments = There has been no tournament yet.
ui-no-tournament = This club has no tournament with that number.
ui-enter = Enter
ui-enter-team = Enter a team
ui-team-name = The team's name
ui-squad = Its other players. You are the captain.
ui-step-out = Withdraw
ui-step-out-sure = Withdraw from this tournament? You lose whatever you have yet to play in it.
ui-begin = Start the tournament
ui-begin-sure = Close the entries, and begin the first round?
ui-publish = Make it public
ui-unpublish = Make it private
ui-unpublish-sure = Its public address will lead nowhere, and a later one will be different.
ui-public-page = The public page
ui-standings = Standings
ui-rounds = Rounds
ui-round = Round
ui-stage = Stage
ui-cross-table = Cross-table
ui-wall = Live
ui-no-wall = No game is being played just now.
ui-all-boards = All the boards
ui-enlarge = Enlarge
ui-not-begun = The players are being called.
ui-about = About
ui-entrants = Entrants
ui-no-entrants = Nobody has entered yet.
ui-referees = Referees
ui-rulings = Rulings
ui-podium = The first places
ui-to-be-known = Not yet known
ui-winner = winner
ui-rating = Rating
ui-rank = Rank
ui-games = Games
ui-wins = Wins
ui-best = Best score
ui-provisional = A rating with a question mark comes from fewer than five games.
ui-rating-chart = The rating after each rated game
ui-show-all = Show all
ui-no-member = This club knows nobody by that name.
ui-my-page = Your results
ui-this-browser = This browser
ui-other-browser = Use another browser too
ui-other-browser-how = Open this link there within 15 minutes. It works once. Whoever uses it plays as you.
ui-link-copied = Copied.
ui-club-latest = Latest games
