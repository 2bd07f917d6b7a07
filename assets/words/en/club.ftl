# The club: its tables, its history, its ratings and its browsers.

## Ratings and the web board

ratings-heading = { $any ->
        [yes] *Ratings in this club*
       *[no] No rated game has ended in this club yet.
    }
rating = { $place }. { $name }: *{ $rating }* ({ $games ->
        [one] { $games } game
       *[other] { $games } games
    })
stats =
    { $name }: { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }, best score { $best }, rating { $rating }.
    Points in all: { $total } = { $parts }
web-address =
    Watch or play this table at { $address }
    To move there, type `!link` here with the code that the page shows.
web-off = there is no web board here. The bot's host must add a `[web]` section to its config.
web-reset = All of this club's old addresses have stopped working. Linked browsers stay linked, and `!web` gives each table's new address.
linked = that browser now moves for you. If it is not yours, type `!link off`, which unlinks it.
unlinked = { $count ->
        [0] no browser was moving for you.
        [one] your browser is unlinked.
       *[other] your { $count } browsers are unlinked.
    }
no-own-career = you have finished no game in this club yet.
no-career = { $name } has finished no game in this club.

unknown-code = that code is unknown, used or expired. Type the one that the page shows now.
guest = Guest
anonymous = Anonymous
admitted = { $name } may now play at { $table } from a browser. A game with a guest is unrated. `!guest off { $typed }` sends them away.
admitted-where = { $here ->
        [yes] this table
       *[no] { $number ->
            [0] the club's own table
           *[other] table { $number }
        }
    }
guest-name-taken = another guest of this club is called { $name }. Add a different name after the code. To move that guest to this browser, add their name instead.
dismissed = { $name } no longer plays here.
not-host = only the member who let that guest in can move them or send them away, or a moderator.
no-such-guest = no guest of this club is called { $name }. `!members` lists them.
members-code = that code links a member's own browser, so its owner sends it with `!link`. A guest picks *Play as a guest* on the page, and gets another code.
guests-code = that code asks for a guest's seat, for { $name }. Send it with `!guest`. With `!link`, their browser would move for you.

## Tables

room-topic = A Carcassonne table of { $named ->
        [yes] { $club }
       *[no] your club
    }. The club's members may walk in to play or watch.
table-ready = The table of { $names } is ready, and any member may walk in: { $link }
table-welcome =
    This is a table of the club at { $link }
    `!join` takes a seat, and `!start` begins. `!help` has the rest.
table-farewell = This table has been idle for long, so I am leaving. Its games stay in the club: { $link }
room-refused = ⚠️ My server refuses to make a room for that table. Play at the club's own table, or ask the bot's host.
room-delayed = My server makes me wait before I make another room. That table will open by itself, in about { $time }.
invite-failed = ⚠️ { $refused ->
        [yes] The server refuses my invite for { $name }
       *[no] My invite for { $name } is held up
    }. Any member of the club can walk in: { $link }
invite-declined = { $name } has declined my invite to their table, and can still walk in: { $link }
table-started = ▶️ { $names } began a game at table { $number }: { $link }
table-ended = 🏁 Game { $number }: { $result }
tables-heading = *Tables of this club*
table-line = { $number ->
        [0] The club's own
       *[other] Table { $number }
    }: { $state } · { $link }
table-planned = Table { $number }: { $state } · its room is being made
table-playing = { $scores }; { $name } to play
table-seated = seated: { $names }
table-kept = kept for { $names }
table-calling = { $names } · { $occasion }{ $any ->
        [yes] {" "}· waiting for { $awaited }
       *[no] {""}
    }
table-free = free
tables-more = … and { $count } more.
tables-how = `!table` opens another; add the names of those to invite.
tables-waiting = *Elsewhere, these wait for your move*
no-such-member = nobody in this club is called { $name }.
ambiguous-name = several members are called { $name }. Do you mean { $ids }?
too-many-names = you can name { $most } people at most. The other members can walk in.
too-many-own-tables = you have opened { $most } tables, which is the limit. `!tables` lists them; one closes after an idle week.
too-many-tables = this club has { $most } open tables, which is the limit. `!tables` lists them; one closes after an idle week.

## Finished games

games-none = No game has ended in this club yet.
games-heading = *The latest games of this club*
games-of = *The latest games of { $names }*
game-line = { $number }. { $result }
game-finish = { $won ->
        [yes] 🏆{" "}
       *[no] {""}
    }{ $name } { $points }{ $status ->
        [resigned] {" "}(resigned)
        [left] {" "}(left)
        [time] {" "}(out of time)
        [absent] {" "}(stayed away)
        [ruling] {" "}(by a ruling)
       *[playing] {""}
    }
games-how = `!record { $number }` saves a game, and `!review { $number }` looks back at it.
no-such-game = { $count ->
        [0] no game has ended in this club yet.
       *[other] this club's games are numbered from 1 to { $count }. `!games` lists the latest.
    }

## `!text`

text-set = { $on ->
        [yes] in this club your turns now come in words too. `!board` gives the current one, and `!text off` ends it.
       *[no] your turns now come as a picture alone. `!spots` still gives one in words.
    }
typed-reset = reset
not-member = only members of this club can do that. A member is someone who is in the club's own room.
not-moderator = only a moderator of this club can do that.
new-member = Welcome to the club! I host *Carcassonne* here. { $playing ->
        [yes] A game is under way: `!board` shows it, and `!table` opens another table.
       *[no] `!join` takes a seat, and `!learn` teaches the game.
    } `!help` has the rest.
members-heading = *People of this club*
members-moderators = Moderators ({ $count }): { $names }
members-others = Other members ({ $count }): { $names }
members-guests = Guests ({ $count }): { $names }
which-guest = name the guest, as in `!guest off Sam`. `!members` lists them.
sign-in-link = { $named ->
        [yes] Sign in to *{ $club }*
       *[no] Sign in
    }: { $address }
sign-in-once = { $count ->
        [one] The link works
       *[other] Each link works
    } once, within 15 minutes. Whoever uses it plays as you, so keep it to yourself.
sign-in-in-private = send me `!link` in a direct chat, and I will give you a link to sign in with. Here, type it with the code that the page shows.
enrolled = { $known ->
        [yes] { $name } is now signed in on another browser.
       *[no] { $name } is now a member of this club, and plays from a browser.
    }
application-declined = The request of { $name } is turned down.
no-applicant = no request or guest has the code or the name { $name }. Whoever wants to join asks for that on the club's page, which `!web` leads to.
which-applicant = several requests have the name { $name }. Ask for their code, and give that: { $codes }.
applicants-code = with that code, { $name } asks to be a member. A moderator answers with `!admit CODE`.
member-name-taken = this club already knows someone called { $name }. If it is the same member without an account, type `!admit { $code } { $name }`. If not, put another name after the code.
guest-is-playing = { $name } is playing as a guest. Admit them when that game is over.
table-idle = idle, last used for { $names }
sign-in-this-chat = this direct chat
