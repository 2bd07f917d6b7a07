# Chess clocks, duels and tournaments.

typed-league = liga
typed-swiss = schweizer
typed-knockout = ko pokal
format-league = Liga
format-swiss = Schweizer System
format-knockout = K.-o.-Turnier
with-chess-clock = { $time } je Person{ $adds ->
        [yes] , dazu { $increment } pro Zug
       *[no] {""}
    }
chess-clock-on = Jede Person hat { $time } für das Spiel{ $adds ->
        [yes] , und jeder Zug bringt { $increment } dazu
       *[no] {""}
    }. Wer die Zeit überschreitet, verliert.
clocks = ⏱ { $clocks }
clocks-stopped = ⏸ Die Uhren stehen. `!resume` oder ein Zug setzt sie wieder in Gang.
propose-pause = { $name } möchte die Uhren anhalten.
unopposed = Ohne Antwort in zehn Minuten gilt es{ $motion ->
        [undo] , und ein Sieg bringt dann keine Wertungspunkte
        [reset] , als Aufgabe, falls die fragende Person zurückliegt
       *[pause] {""}
    }.
remind-flag = { $name }, deine Uhr zeigt noch { $time }. Läuft sie ab, hast du verloren.
out-of-time = { $name } hat die Zeit überschritten{ $over ->
        [yes] .
       *[no]  und landet auf dem letzten Rang; ein Computer spielt den Platz zu Ende.
    }
absent = { $name } hat seit Tagen nicht gezogen und verliert dieses Spiel.
adjudged = Dieses Spiel wird gegen { $name } entschieden.
confirm-reset = So spät im Spiel zählt ein Abbruch als Aufgabe. Tippe dafür noch einmal `!reset`.
starter-loses = Bei Punktgleichheit verliert, wer begonnen hat.
contest-unrated = Dieses Spiel zählt im Wettbewerb, ändert aber keine Wertung.
first-out-loses = Alle sind ausgestiegen; wer es zuerst getan hat, landet auf dem letzten Rang.
chess-clock-out-of-range = Eine Schachuhr gibt jeder Person `30s` bis `7d`, und ein Zug bringt höchstens einen Tag, etwa `!clock 15m+10s`.
no-clock = Dieses Spiel hat keine Uhr, die man anhalten könnte.
already-paused = Die Uhren stehen schon. `!resume` setzt sie in Gang.
not-paused = Die Uhren stehen nicht. `!pause` bittet darum.
pause-while-waiting = Eine Pause braucht die Zustimmung der Person, die gegangen ist. Deine Uhr steht ohnehin, solange das Spiel auf sie wartet.
in-contest = Das ist in einem Duell- oder Turnierspiel nicht erlaubt.
reserved = Dieser Tisch ist für ein Spiel reserviert, das beginnt, wenn beide bereit sind.
not-called = Kein Spiel wartet auf dich. In einem Duell oder Turnier rufe ich dich auf, wenn es so weit ist.
provisional = ? heißt vorläufig: weniger als { $games } gewertete Spiele.
titles-won = 🏆 Gewonnene Turniere: { $count }
subtitle-chart = Die Wertung nach jedem der letzten { $count } gewerteten Spiele
versus = { $one } *{ $won } – { $lost }* { $other }, in { $games ->
        [one] { $games } gemeinsamen Spiel
       *[other] { $games } gemeinsamen Spielen
    }
patience = Jedes Spiel beginnt, wenn beide bereit sind. Wer nach dem Aufruf nicht bereit wird, verliert es; die Frist beträgt { $time }.
challenge = ⚔️ { $name } fordert { $rival } zu einem Duell über höchstens { $games } Spiele. Antworte mit `!accept` oder `!refuse`, oder reagiere mit 👍 oder 👎.
challenge-which = { $open ->
        [yes] Die offene Forderung von { $name }
       *[no] Die Forderung von { $name } an { $rival }
    }
challenge-replaces = Diese Forderung ersetzt die frühere.
challenge-open = ⚔️ { $name } fordert alle zu einem Duell über höchstens { $games } Spiele. Es spielt, wer zuerst `!accept` tippt oder mit 👍 reagiert.
challenge-refused = { $challenge } ist abgelehnt; das Duell fällt aus.
challenge-lapsed = { $challenge } ist verfallen, weil jemand den Club verlassen hat.
challenge-unanswered = { $challenge } ist nach einem Tag ohne Antwort verfallen.
challenge-taken-back = { $challenge } ist zurückgenommen; das Duell fällt aus.
duel-score = Duell: { $score }
duel-won = ⚔️ { $name } gewinnt das Duell gegen { $rival } mit { $won }:{ $lost }{ $whole ->
        [yes] .
       *[no] , weil die Gegenseite fernblieb.
    }
duel-dropped = { $names } sind beide nicht gekommen, darum entfällt ihr Duell.
duel-forfeited = ⚔️ { $name } gewinnt das Duell, weil { $rival } den Club verlassen hat.
duel-called-off = { $name } hat das Duell von { $names } abgesagt.
duel-needs-one = Nenne ein anderes Mitglied dieses Clubs, etwa `!duel Ada 3`. Ohne Namen darf jedes Mitglied annehmen.
duel-length = Ein Duell geht über eine ungerade Zahl von Spielen, höchstens { $most }.
duel-under-way = Ihr beide seid schon im Duell. `!tables` nennt den Raum.
which-duel = Mehrere deiner Duelle haben noch nicht begonnen. Tippe `!withdraw` im Raum des Duells, das du meinst.
duel-has-begun = Dein Duell hat begonnen und lässt sich nicht mehr absagen. `!resign` gibt eines seiner Spiele auf.
no-challenge = Keine Forderung wartet auf deine Antwort. Nach einem Tag verfällt sie.
which-challenge = Das kann mehrere Forderungen meinen. Antworte auf eine, oder tippe { $choices }.
no-challenge-with = Keine Forderung zwischen dir und { $name } wartet auf diese Antwort.
too-many-challenges = Du hast { $most } offene Forderungen, mehr geht nicht. `!withdraw` nimmt sie zurück.
entries-open = 🏆 *{ $format }*, geleitet von { $name }. Mit `!enter` oder einem Klick auf ✋ bist du dabei. `!tournament start` setzt die erste Runde an.
entries-lapsed = Das Turnier fällt aus, weil die Person, die es eröffnet hat, den Club verlassen hat.
entered = { $name } ist dabei ({ $count } bisher).
withdrew = { $name } zieht sich aus dem Turnier zurück.
round-begins = *Runde { $round } von { $rounds }.* Ich lade alle an ihre Tische ein.
pairing = { $first } – { $second }
pairing-bye = { $name } hat ein Freilos.
summons = { $names }: Das Spiel wartet ({ $occasion }). Betritt seinen Raum oder tippe `!ready`, sonst ist es verloren. Die Frist beträgt noch { $time }: { $link }
walkover = { $name } gewinnt kampflos gegen { $rival }.
nobody-came = { $names } verlieren beide kampflos.
decided = ⚖️ { $name } hat das Spiel zwischen { $winner } und { $loser } entschieden: { $winner } gewinnt.
tournament-stopped = { $name } hat das Turnier abgebrochen. Seine Spiele bleiben im Club.
champion = { $count ->
        [0] Das Turnier endet ohne Sieg.
        [one] 🏆 { $names } gewinnt das Turnier!
       *[other] 🏆 { $names } teilen sich den Titel!
    }
standings = *{ $format }* · { $stage }
stage-entries = Die Anmeldung läuft
stage-round = Runde { $round } von { $rounds }
stage-finished = Endstand
entrants = { $count ->
        [0] Noch niemand hat `!enter` getippt.
       *[other] Gemeldet: { $names }
    }
standing = { $rank }. { $name }{ $withdrawn ->
        [yes] {" "}(zurückgezogen)
       *[no] {""}
    }: *{ $wins }* aus { $games }, Siege der Gegner { $opponents }, Differenz { $difference }
bracket-round = Runde { $round }: { $games }
heading-wins = Siege
heading-opponents = Gegner
heading-points = Differenz
no-tournament = Es läuft kein Turnier. `!tournament swiss` öffnet die Anmeldung für eines.
tournament-under-way = Dieser Club hat schon ein Turnier. `!standings` zeigt es.
tournament-full = Das Turnier ist mit { $most } Personen voll.
wrong-rounds = Nur das Schweizer System nimmt eine Rundenzahl, von 1 bis { $most }. Die anderen haben so viele wie nötig.
entries-closed = Das Turnier hat schon begonnen.
already-entered = Du bist schon gemeldet. `!withdraw` meldet dich ab.
not-entered = Du spielst in diesem Turnier nicht mit.
not-runner = Das darf nur, wer das Turnier eröffnet hat, oder die Moderation dieses Clubs.
too-few-entrants = Ein Turnier braucht zwei Personen. Alle tippen `!enter`.
no-open-game = Nenne eine Person, deren Spiel dieser Runde noch offen ist: `!tournament decide Ada`.
overview-pause = `!pause` bittet darum, die Uhren anzuhalten, und `!resume` setzt sie wieder in Gang.
overview-compete = `!duel Ada` schlägt ein Duell auf zwei Siege vor; `!tournament swiss` eröffnet ein Turnier.
help-pause = `!pause` bittet die anderen, die Uhren anzuhalten.
help-resume = `!resume` von jemandem am Tisch setzt die Uhren wieder in Gang.
help-duel = `!duel Ada` fordert Ada zu höchstens drei Spielen, `!duel Ada 5` zu höchstens fünf. Ohne Namen darf jedes Mitglied annehmen. Es gelten die Optionen und die Uhr des Clubs. Ihr beginnt abwechselnd; Rücknahmen und Tipps gibt es nicht.
help-tournament = `!tournament league`, `!tournament swiss 3` oder `!tournament knockout` öffnet die Anmeldung, mit den Optionen und der Uhr des Clubs. `!tournament start` setzt die erste Runde an, `!tournament decide Ada` spricht Ada ein festgefahrenes Spiel zu, und `!tournament stop` bricht ab, behält aber die Spiele.
help-enter = `!enter` meldet dich zum Turnier an, solange es nicht begonnen hat.
help-withdraw = `!withdraw` nimmt deine Forderung zurück oder sagt ein Duell ab, das noch nicht begonnen hat. Sonst nimmt es dich aus dem Turnier, und ein laufendes Turnierspiel ist verloren.
help-standings = `!standings` zeigt das laufende oder letzte Turnier: nach Siegen, dann Siegen der Gegner, dann Punktdifferenz.
invite-declined-waits = Wer nicht bereit ist, verliert; die Frist beträgt noch { $time }.{ $duel ->
        [yes] {" "}Beide können das Duell mit `!withdraw` absagen.
       *[no] {""}
    }
call = *{ $occasion }*: { $names }
call-how = Es beginnt, wenn beide bereit sind, und wartet auf { $names }. Tippe `!ready` oder klicke auf ✅; die Frist ab dem Aufruf beträgt { $time }.
ready = Du bist bereit.{ $any ->
        [yes] {" "}Das Spiel wartet auf { $names }.
       *[no] {""}
    }
ready-no-room = Seinen Raum gibt es noch nicht. Ich lade dich dann ein, und das Spiel wartet, bis du hereinkommst.
ready-on-page = Meldet ihr euch beide auf seiner Seite bereit, beginnt es sofort: { $link }
ready-where = Geh jetzt in seinen Raum: { $link }
call-ended = Das hier angesetzte Spiel findet nicht statt. Den Grund nennt der Raum des Clubs: { $link }
rooms-delayed = { $refused ->
        [yes] ⚠️ Mein Server verweigert den Raum für ein Spiel. Ich frage alle zehn Minuten erneut.
       *[no] Mein Server lässt mich zwischen den Räumen warten, daher kommen manche Einladungen später.
    } Vor dem Aufruf läuft keine Frist.
rooms-delayed-page = Sind beide auf dem Web-Spielfeld bereit, brauchen sie keinen Raum: `!web` nennt die Adresse.
occasion-duel = Duell, Spiel { $game } von { $games }
occasion-round = { $format }, Runde { $round } von { $rounds }
occasion-semi-final = { $format }, Halbfinale
occasion-final = { $format }, Finale
occasion-unknown = { $duel ->
        [yes] Duell
       *[no] Turnier
    }
contest-won = { $name } gewinnt das { $duel ->
        [yes] Duell
       *[no] Turnier
    }
