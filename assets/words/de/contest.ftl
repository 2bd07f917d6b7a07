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
challenge-open = ⚔️ { $name } fordert alle zu einem Duell über höchstens { $games } Spiele. Es spielt, wer zuerst `!accept` tippt oder mit 👍 reagiert.
duel-score = Duell: { $score }
duel-needs-one = Nenne ein anderes Mitglied dieses Clubs, etwa `!duel Ada 3`. Ohne Namen darf jedes Mitglied annehmen.
duel-length = Ein Duell geht über eine ungerade Zahl von Spielen, höchstens { $most }.
duel-under-way = Ihr beide seid schon im Duell. `!tables` nennt den Raum.
which-duel = Mehrere deiner Duelle haben noch nicht begonnen. Tippe `!withdraw` im Raum des Duells, das du meinst.
duel-has-begun = Dein Duell hat begonnen und lässt sich nicht mehr absagen. `!resign` gibt eines seiner Spiele auf.
no-challenge = keine Herausforderung und kein Vorschlag wartet auf deine Antwort.
which-challenge = das kann mehrere Herausforderungen oder Vorschläge meinen. Antworte auf eine Nachricht, oder tippe { $choices }.
no-challenge-with = Keine Forderung zwischen dir und { $name } wartet auf diese Antwort.
too-many-challenges = Du hast { $most } offene Forderungen, mehr geht nicht. `!withdraw` nimmt sie zurück.
summons = { $names }: Das Spiel wartet ({ $occasion }). Betritt seinen Raum oder tippe `!ready`, sonst ist es verloren. Die Frist beträgt noch { $time }: { $link }
overview-pause = `!pause` bittet darum, die Uhren anzuhalten, und `!resume` setzt sie wieder in Gang.
overview-compete = `!duel Ada` schlägt ein Duell auf zwei Siege vor; `!tournament swiss` eröffnet ein Turnier.
help-pause = `!pause` bittet die anderen, die Uhren anzuhalten.
help-resume = `!resume` von jemandem am Tisch setzt die Uhren wieder in Gang.
help-duel = `!duel Ada` fordert Ada zu einem Duell über drei Partien, `!duel Ada 5` über fünf. Ohne Namen darf jedes Mitglied annehmen. Die Partien haben die Optionen und die Uhr des Clubs, außer du nennst andere, wie in `!duel Ada offiziell` oder `!duel Ada fluss 10m+5s`.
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
occasion-unknown = { $duel ->
        [yes] Duell
       *[no] Turnier
    }
contest-won = { $name } gewinnt das { $duel ->
        [yes] Duell
       *[no] Turnier
    }
proposal-replaces = Das ersetzt den früheren Vorschlag.
time-which = Der Terminvorschlag von { $name } an { $rival }
result-which = Das Ergebnis, das { $name } an { $rival } gemeldet hat,
ended-refused = { $which } ist abgelehnt{ $duel ->
        [yes] , das Duell findet also nicht statt
       *[no] {""}
    }.
ended-taken-back = { $which } ist zurückgenommen{ $duel ->
        [yes] , das Duell findet also nicht statt
       *[no] {""}
    }.
ended-unanswered = { $which } ist{ $duel ->
        [yes] {" "}nach einem Tag
       *[no] {""}
    } ohne Antwort verfallen.
ended-left-club = { $which } ist verfallen, weil jemand den Club verlassen hat.
not-theirs-to-answer = Das kann nur annehmen oder ablehnen, wer gefragt wurde. `!refuse` zieht einen eigenen Vorschlag zurück.
gone = { $name } ist nicht mehr im Club oder an diesem Tisch und scheidet aus dieser Partie aus.
