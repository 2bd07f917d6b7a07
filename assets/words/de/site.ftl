site-forfeit = { $cause ->
        [time] Zeit abgelaufen
        [left] gegangen
        [absent] ferngeblieben
        [ruling] per Entscheid
       *[resigned] aufgegeben
    }
site-bye = Freilos
site-result = { $note ->
        [corrected] berichtigt, als die unterlegene Seite schon weiter war
        [void] nicht gespielt
        [both] beide fehlten
       *[forfeit] kampflos
    }
site-default-time = falls kein anderer Termin vereinbart wird
site-awaits-lineups = wartet auf die Aufstellungen
site-challenge = { $own ->
        [yes] Du forderst { $name }
       *[no] { $name } fordert dich
    } zu einem Duell heraus, Best-of-{ $games }.
site-open-challenge = { $own ->
        [yes] Du suchst
       *[no] { $name } sucht
    } jemanden für ein Duell, Best-of-{ $games }.
site-time = { $own ->
        [yes] Du hast { $name } diesen Termin vorgeschlagen
       *[no] { $name } schlägt diesen Termin vor
    }:
site-now = { $own ->
        [yes] Du möchtest jetzt gegen { $name } spielen
       *[no] { $name } möchte jetzt gegen dich spielen
    }.
site-report = { $own ->
        [yes] Du meldest { $name }
       *[no] { $name } meldet
    } das Ergebnis { $result }, in Runde { $round }.
site-stop = Dieses Turnier abbrechen?
site-occasion = { $duel ->
        [yes] Duell
       *[no] { $title }, Runde { $round }
    }{ $games ->
        [1] {""}
       *[other] {" "}· Best-of-{ $games }
    }
ui-home = Start
ui-navigation = Die Seiten des Clubs
ui-sign-in = Anmelden
ui-sign-out = Abmelden
ui-sign-out-sure = In diesem Browser abmelden? Ohne Matrix-Konto und ohne weiteren Browser kann dich nur die Moderation wieder hereinlassen.
ui-with-matrix = Ich bin Mitglied und habe Matrix
ui-with-matrix-how = Schick dem Bot !link in einem Direktchat und öffne den Link, den er dir gibt. Oder sende einen Code im Raum des Clubs.
ui-show-code = Code anzeigen
ui-without-matrix = Ich habe kein Matrix-Konto
ui-without-matrix-how = Du brauchst keins. Gib den Namen an, unter dem du spielen willst, und die Moderation kann dich aufnehmen. Bist du schon Mitglied und hast deinen Browser verloren, gib denselben Namen wieder an.
ui-apply = Aufnahme anfragen
ui-applied = Deine Anfrage wartet bis zu eine Woche auf die Moderation. Komm mit diesem Browser wieder. Falls man dich nach deinem Code fragt, hier ist er:
ui-applications = Anfragen zur Aufnahme
ui-admit = Aufnehmen
ui-my-games = Deine Spiele
ui-no-games-now = Du hast gerade kein laufendes Spiel.
ui-open = Öffnen
ui-open-table = Neuen Tisch öffnen
ui-proposals = Herausforderungen und Vorschläge
ui-appointments = Deine Begegnungen
ui-closes = Die Runde endet:
ui-your-time = Ein Termin, in deiner Zeitzone
ui-propose-time = Vorschlagen
ui-play-now = Jetzt spielen?
ui-lineup = Deine Aufstellung, ab dem ersten Brett
ui-lineup-due = Abzugeben bis:
ui-lineup-given = Deine Aufstellung ist abgegeben. Sie bleibt geheim und lässt sich ändern, bis die des anderen Teams da ist.
ui-give-lineup = Aufstellung abgeben
ui-board = Brett
ui-call-off = Absagen
ui-challenge = Herausfordern
ui-new-challenge = Ein neues Duell
ui-opponent = Gegenüber
ui-anyone = Wer will
ui-best-of = Best-of
ui-terms = Regeln und Uhr
ui-terms-official = Offiziell: je 15 Minuten
ui-terms-quick = 5 Minuten und 5 Sekunden je Zug
ui-terms-slow = Ein Tag je Zug
ui-terms-own = Wie am Tisch des Clubs
ui-sent = Gesendet.
ui-tournaments = Turniere
ui-no-tournaments = Es gab noch kein Turnier.
ui-no-tournament = Dieser Club hat kein Turnier mit dieser Nummer.
ui-enter = Teilnehmen
ui-enter-team = Ein Team melden
ui-team-name = Name des Teams
ui-squad = Seine weiteren Mitglieder. Du führst es an.
ui-step-out = Zurückziehen
ui-step-out-sure = Aus diesem Turnier aussteigen? Du verlierst alles, was du darin noch zu spielen hast.
ui-begin = Turnier starten
ui-begin-sure = Die Meldung schließen und die erste Runde beginnen?
ui-publish = Öffentlich machen
ui-unpublish = Nicht mehr öffentlich
ui-unpublish-sure = Die öffentliche Adresse führt dann ins Leere, und eine spätere wird anders lauten.
ui-public-page = Die öffentliche Seite
ui-standings = Tabelle
ui-rounds = Runden
ui-round = Runde
ui-stage = Phase
ui-cross-table = Kreuztabelle
ui-wall = Live
ui-no-wall = Gerade wird kein Spiel gespielt.
ui-all-boards = Alle Bretter
ui-enlarge = Vergrößern
ui-not-begun = Die Beteiligten werden aufgerufen.
ui-about = Details
ui-entrants = Gemeldet
ui-no-entrants = Noch hat sich niemand gemeldet.
ui-referees = Turnierleitung
ui-rulings = Entscheidungen
ui-podium = Die ersten Plätze
ui-to-be-known = Noch offen
ui-winner = Sieg
ui-rating = Wertung
ui-rank = Rang
ui-games = Spiele
ui-wins = Siege
ui-best = Beste Punktzahl
ui-provisional = Eine Wertung mit Fragezeichen beruht auf weniger als fünf Spielen.
ui-rating-chart = Die Wertung nach jedem gewerteten Spiel
ui-show-all = Alle zeigen
ui-no-member = Dieser Club kennt niemanden mit diesem Namen.
ui-my-page = Deine Ergebnisse
ui-this-browser = Dieser Browser
ui-other-browser = Weiteren Browser anmelden
ui-other-browser-how = Öffne diesen Link dort innerhalb von 15 Minuten. Er gilt einmal. Wer ihn benutzt, spielt in deinem Namen.
ui-link-copied = Kopiert.
ui-club-latest = Neueste Spiele
