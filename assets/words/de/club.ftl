# The club: its tables, its history, its ratings and its browsers.

## Ratings and the web board

ratings-heading = { $any ->
        [yes] *Rangliste dieses Raums*
       *[no] In diesem Club ist noch kein Spiel für die Rangliste zu Ende gegangen.
    }
rating = { $place }. { $name }: *{ $rating }* ({ $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    })
stats =
    { $name }: { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    }, { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }, Bestwert { $best }, Wertungszahl { $rating }.
    Punkte insgesamt: { $total } = { $parts }
web-address =
    Zuschauen oder mitspielen kannst du unter { $address }
    Um dort zu ziehen, tippe hier `!link` mit dem Code, den die Seite zeigt.
web-off = Hier gibt es kein Web-Spielfeld. Dafür braucht die Konfiguration des Bots einen Abschnitt `[web]`.
web-reset = Alle alten Adressen dieses Clubs gelten nicht mehr. Verbundene Browser bleiben verbunden, und `!web` nennt die neue Adresse jedes Tisches.
linked = Dieser Browser zieht jetzt für dich. Ist es nicht deiner, trenne ihn mit `!link off`.
unlinked = { $count ->
        [0] Kein Browser hat für dich gezogen.
        [one] Dein Browser ist getrennt.
       *[other] Deine { $count } Browser sind getrennt.
    }
no-own-career = Du hast in diesem Club noch kein Spiel beendet.
no-career = { $name } hat in diesem Club kein Spiel beendet.

unknown-code = Dieser Code ist unbekannt, verbraucht oder abgelaufen. Tippe den, den die Seite jetzt zeigt.
guest = Gast
anonymous = Anonym
admitted = { $name } darf jetzt vom Browser aus an { $table } spielen. Ein Spiel mit Gast wird nicht gewertet. `!guest off { $typed }` schickt den Gast fort.
admitted-where = { $here ->
        [yes] diesem Tisch
       *[no] { $number ->
            [0] dem Tisch des Clubs
           *[other] Tisch { $number }
        }
    }
guest-name-taken = Ein anderer Gast dieses Clubs heißt schon { $name }. Schreib einen anderen Namen hinter den Code. Soll dieser Gast in diesen Browser umziehen, schreib seinen Namen.
dismissed = { $name } spielt hier nicht mehr mit.
not-host = nur das Mitglied, das diesen Gast eingelassen hat, kann ihn umsetzen oder wegschicken, oder die Moderation.
no-such-guest = Kein Gast dieses Clubs heißt { $name }. `!members` nennt alle.
members-code = Dieser Code verbindet den Browser eines Mitglieds, das ihn selbst mit `!link` sendet. Ein Gast wählt auf der Seite das Spielen als Gast und erhält einen anderen Code.
guests-code = Dieser Code bittet um einen Gastplatz für { $name }. Sende ihn mit `!guest`. Mit `!link` würde dieser Browser für dich ziehen.

## Tables

room-topic = Ein Carcassonne-Tisch { $named ->
        [yes] des Clubs { $club }
       *[no] deines Clubs
    }. Seine Mitglieder dürfen zum Spielen oder Zuschauen hereinkommen.
table-ready = Der Tisch von { $names } ist bereit, und jedes Mitglied darf herein: { $link }
table-welcome =
    Dies ist ein Tisch des Clubs { $link }
    `!join` nimmt Platz, und `!start` beginnt. Alles Weitere steht unter `!help`.
table-farewell = Dieser Tisch ist lange nicht benutzt worden, darum gehe ich. Seine Spiele bleiben im Club: { $link }
room-refused = ⚠️ Mein Server legt für diesen Tisch keinen Raum an. Spielt am Tisch des Clubs, oder fragt, wer den Bot betreibt.
room-delayed = Mein Server lässt mich warten, bevor ich noch einen Raum anlege. Der Tisch öffnet von selbst; Wartezeit etwa { $time }.
invite-failed = ⚠️ { $refused ->
        [yes] Der Server lehnt meine Einladung für { $name } ab
       *[no] Meine Einladung für { $name } verzögert sich
    }. Jedes Clubmitglied kann selbst hereinkommen: { $link }
invite-declined = { $name } hat meine Einladung an den Tisch abgelehnt, kann aber noch hereinkommen: { $link }
table-started = ▶️ An Tisch { $number } spielen jetzt { $names }: { $link }
table-ended = 🏁 Spiel { $number }: { $result }
tables-heading = *Die Tische dieses Clubs*
table-line = { $number ->
        [0] Der Clubtisch
       *[other] Tisch { $number }
    }: { $state } · { $link }
table-planned = Tisch { $number }: { $state } · sein Raum wird gerade angelegt
table-playing = { $scores }; { $name } ist am Zug
table-seated = am Tisch: { $names }
table-kept = reserviert für { $names }
table-calling = { $names } · { $occasion }{ $any ->
        [yes] {" "}· es fehlt noch { $awaited }
       *[no] {""}
    }
table-free = frei
tables-more = … und { $count } weitere.
tables-how = `!table` öffnet einen weiteren; nenne dazu, wer eingeladen werden soll.
tables-waiting = *Anderswo warten diese Spiele auf deinen Zug*
no-such-member = Niemand in diesem Club heißt { $name }.
ambiguous-name = Mehrere Mitglieder heißen { $name }. Meinst du { $ids }?
too-many-names = Du kannst höchstens { $most } Personen nennen. Die übrigen Mitglieder können selbst hereinkommen.
too-many-own-tables = Du hast { $most } Tische geöffnet, mehr geht nicht. `!tables` zeigt sie; ein Tisch schließt nach einer Woche Ruhe.
too-many-tables = Dieser Club hat { $most } offene Tische, mehr geht nicht. `!tables` zeigt sie; ein Tisch schließt nach einer Woche Ruhe.

## Finished games

games-none = In diesem Club ist noch kein Spiel zu Ende gegangen.
games-heading = *Die letzten Spiele dieses Clubs*
games-of = *Die letzten Spiele von { $names }*
game-line = { $number }. { $result }
game-finish = { $won ->
        [yes] 🏆{" "}
       *[no] {""}
    }{ $name } { $points }{ $status ->
        [resigned] {" "}(aufgegeben)
        [left] {" "}(gegangen)
        [time] {" "}(Zeit überschritten)
        [absent] {" "}(ferngeblieben)
        [ruling] {" "}(durch Entscheidung)
       *[playing] {""}
    }
games-how = `!record { $number }` speichert ein Spiel, und `!review { $number }` wertet es aus.
no-such-game = { $count ->
        [0] In diesem Club ist noch kein Spiel zu Ende gegangen.
       *[other] Die Spiele dieses Clubs tragen die Nummern 1 bis { $count }. `!games` zeigt die letzten.
    }

## `!text`

text-set = { $on ->
        [yes] In diesem Club kommen deine Züge jetzt auch in Worten. `!board` zeigt den aktuellen, und `!text aus` beendet das.
       *[no] Deine Züge kommen jetzt nur als Bild. `!spots` beschreibt weiterhin einen in Worten.
    }
typed-reset = erneuern
not-member = Das dürfen nur Mitglieder dieses Clubs. Mitglied ist, wer im Raum des Clubs ist.
not-moderator = Das darf nur die Moderation dieses Clubs.
new-member = Willkommen im Club! Ich leite hier *Carcassonne*. { $playing ->
        [yes] Gerade läuft ein Spiel: `!board` zeigt es, und `!table` öffnet einen weiteren Tisch.
       *[no] `!join` nimmt Platz, und `!learn` bringt dir das Spiel bei.
    } Alles Weitere steht unter `!help`.
members-heading = *Die Leute dieses Clubs*
members-moderators = Moderation ({ $count }): { $names }
members-others = Weitere Mitglieder ({ $count }): { $names }
members-guests = Gäste ({ $count }): { $names }
which-guest = nenne den Gast, wie in `!guest off Sam`. `!members` zeigt alle.
sign-in-link = { $named ->
        [yes] Anmelden bei *{ $club }*
       *[no] Anmelden
    }: { $address }
sign-in-once = { $count ->
        [one] Der Link
       *[other] Jeder Link
    } gilt einmal und 15 Minuten lang. Wer ihn benutzt, spielt in deinem Namen, also behalte ihn für dich.
sign-in-in-private = Schick mir `!link` in einem Direktchat, dann gebe ich dir einen Link zum Anmelden. Hier brauchst du dazu den Code von der Seite.
enrolled = { $known ->
        [yes] { $name } ist jetzt in einem weiteren Browser angemeldet.
       *[no] { $name } ist jetzt Mitglied dieses Clubs und spielt im Browser.
    }
application-declined = Die Anfrage von { $name } ist abgelehnt.
no-applicant = Keine Anfrage und kein Gast hat den Code oder den Namen { $name }. Wer beitreten will, fragt auf der Seite des Clubs an, zu der `!web` führt.
which-applicant = Mehrere Anfragen tragen den Namen { $name }. Frag nach dem Code und gib ihn an: { $codes }.
applicants-code = Mit diesem Code bittet { $name } um Aufnahme. Die Moderation antwortet mit `!admit CODE`.
member-name-taken = Dieser Club kennt schon jemanden namens { $name }. Ist es dasselbe Mitglied ohne Konto, schreib `!admit { $code } { $name }`. Sonst setze einen anderen Namen hinter den Code.
guest-is-playing = { $name } spielt gerade als Gast. Warte mit der Aufnahme, bis das Spiel vorbei ist.
table-idle = unbenutzt, zuletzt für { $names }
sign-in-this-chat = dieser Direktchat
