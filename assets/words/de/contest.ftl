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
reserved = Dieser Tisch ist für ein Spiel reserviert, das von selbst beginnt, sobald beide da sind.
provisional = ? heißt vorläufig: weniger als { $games } gewertete Spiele.
titles-won = 🏆 Gewonnene Turniere: { $count }
subtitle-chart = Die Wertung nach jedem der letzten { $count } gewerteten Spiele
versus = { $one } *{ $won } – { $lost }* { $other }, in { $games ->
        [one] { $games } gemeinsamen Spiel
       *[other] { $games } gemeinsamen Spielen
    }
patience = Jedes Spiel beginnt, sobald beide in seinem Raum sind. Wer nicht kommt, verliert es; die Frist beträgt { $time }.
challenge = ⚔️ { $name } fordert { $rival } zu einem Duell über höchstens { $games } Spiele: `!accept` oder `!refuse`?
challenge-refused = Das Duell von { $names } fällt aus.
duel-score = Duell: { $score }
duel-won = ⚔️ { $name } gewinnt das Duell gegen { $rival } mit { $won }:{ $lost }{ $whole ->
        [yes] .
       *[no] , weil die Gegenseite fernblieb.
    }
duel-dropped = { $names } sind beide nicht gekommen, darum entfällt ihr Duell.
duel-needs-one = Nenne genau ein anderes Mitglied dieses Clubs: `!duel Ada 3`.
duel-length = Ein Duell geht über eine ungerade Zahl von Spielen, höchstens { $most }.
duel-under-way = Ihr beide seid schon im Duell. `!tables` nennt den Raum.
no-challenge = Keine Forderung wartet auf deine Antwort. Nach einem Tag verfällt sie.
entries-open = 🏆 *{ $format }*, geleitet von { $name }. Mit `!enter` bist du dabei; `!tournament start` setzt die erste Runde an.
entered = { $name } ist dabei ({ $count } bisher).
withdrew = { $name } zieht sich aus dem Turnier zurück.
round-begins = *Runde { $round } von { $rounds }.* Ich lade alle an ihre Tische ein.
pairing = { $first } – { $second }
pairing-bye = { $name } hat ein Freilos.
awaiting = Das Spiel von { $names } beginnt von selbst, sobald beide hier sind. Ihr Club: { $link }
summons = { $names }: Das Spiel wartet noch { $time }: { $link }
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
not-runner = Das darf nur, wer das Turnier eröffnet hat, oder die Moderation im Raum des Clubs.
too-few-entrants = Ein Turnier braucht zwei Personen. Alle tippen `!enter`.
no-open-game = Nenne eine Person, deren Spiel dieser Runde noch offen ist: `!tournament decide Ada`.
overview-pause = `!pause` bittet darum, die Uhren anzuhalten, und `!resume` setzt sie wieder in Gang.
overview-compete = `!duel Ada` schlägt ein Duell auf zwei Siege vor; `!tournament swiss` eröffnet ein Turnier.
help-pause = `!pause` bittet die anderen, die Uhren anzuhalten.
help-resume = `!resume` von jemandem am Tisch setzt die Uhren wieder in Gang.
help-duel = `!duel Ada` schlägt ein Duell über höchstens drei Spiele vor, `!duel Ada 5` über fünf, mit den Optionen und der Uhr des Clubs. Ihr beginnt abwechselnd; Rücknahmen und Tipps gibt es nicht.
help-tournament = `!tournament league`, `!tournament swiss 3` oder `!tournament knockout` öffnet die Anmeldung, mit den Optionen und der Uhr des Clubs. `!tournament start` setzt die erste Runde an, `!tournament decide Ada` spricht Ada ein festgefahrenes Spiel zu, und `!tournament stop` bricht ab, behält aber die Spiele.
help-enter = `!enter` meldet dich zum Turnier an, solange es nicht begonnen hat.
help-withdraw = `!withdraw` nimmt dich aus dem Turnier. Ein laufendes Spiel ist verloren.
help-standings = `!standings` zeigt das laufende oder letzte Turnier: nach Siegen, dann Siegen der Gegner, dann Punktdifferenz.
