# Rückblicke, das Analysebrett, eingelesene Spiele und die Aufgabe des Tages.

typed-move = Zug
typed-solution = Lösung
percent = { $value }{"\u00A0"}%
decimal = { $sign }{ $whole },{ $tenth }

help-review = `!review` zeigt nach einem Spiel den Verlauf der Gewinnchancen, nennt die Wendepunkte und trennt Glück von Können. `!review 3` nimmt Spiel 3, und `!review 3 Zug 20` zeigt einen Zug neben den besten. Als Antwort auf eine Datei wertet es ein Protokoll oder ein von Board Game Arena gespeichertes Spiel aus, und mit `!review starter-loses` verliert darin der Startspieler bei Gleichstand.
help-problem = `!problem` zeigt die Aufgabe des Tages, für den ganzen Club dieselbe. `!problem Lösung` löst die letzte, deren Tag vorbei ist. Mit `!problem on` lässt ein Moderator sie jeden Tag posten, und `!problem off` beendet das.
help-answer = `!answer 9b Stadt` beantwortet die Aufgabe des Tages, und nur deine erste Antwort zählt. Schick sie als Spoiler oder antworte auf der Seite, um nichts zu verraten.
overview-problem = `!problem` zeigt die Aufgabe des Tages.

## Ein Rückblick

review = *Rückblick.* Das Diagramm zeigt die Gewinnchancen Zug für Zug.
review-clean = Kein einzelner Zug hat viel verschenkt.
review-mistake = *Zug { $number }*, { $name }{ $step ->
        [yes] , mit dem Drachen
       *[no] {""}
    }: { $played } Gewinnchance statt { $best } ({ $loss } Punkte). Der bessere { $step ->
        [yes] Schritt
       *[no] Zug
    } { $why }.
review-best = *Zug { $number }*, { $name }: { $exact ->
        [yes] der beste, bis zum Ende ausgerechnet
       *[no] Ich finde nichts Besseres
    }.
review-accounts = *Glück und Können, in Punkten Vorsprung*
review-account = { $name }: Glück beim Ziehen { $luck }, Fehler { $loss }
review-how = `!review { $game } Zug { $number }` zeigt einen Zug neben den besten.
review-how-file = `!review Zug { $number }` zeigt einen Zug neben den besten.
review-page = Analysebrett: { $address }
move-rank = { $rank }{ $played ->
        [yes] {" "}(gespielt)
       *[no] {""}
    }
move-played = Gespielt
move-best = Am besten
move-obvious = Naheliegend
move-valued = { $label }: { $chance }; { $lead }
move-line = { $label }. Er { $why }.

merit-both = { $first } und { $last }
merit-frees = vollendet { $kind ->
        [road] deine Straße
        [city] deine Stadt
        [garden] deinen Garten
       *[monastery] dein Kloster
    } für { $points }{ $count ->
        [0] {""}
        [one] , befreit einen Gefolgsmann
       *[other] , befreit { $count } Gefolgsleute
    }
merit-field = gewinnt eine Wiese (derzeit { $points } mehr)
merit-joins = bereitet den Anschluss an eine fremde { $kind ->
        [road] Straße
        [city] Stadt
       *[field] Wiese
    } vor ({ $count ->
        [one] ein übriges Plättchen schafft ihn
       *[other] { $count } übrige Plättchen schaffen ihn
    })
merit-blocks = blockiert { $kind ->
        [road] eine fremde Straße
        [city] eine fremde Stadt
        [garden] einen fremden Garten
       *[monastery] ein fremdes Kloster
    } ({ $count ->
        [0] kein übriges Plättchen passt
        [one] ein übriges Plättchen passt
       *[other] { $count } übrige Plättchen passen
    }{ $other })
merit-eases = lässt { $kind ->
        [road] deine Straße
        [city] deine Stadt
        [garden] deinen Garten
       *[monastery] dein Kloster
    } leichter fertig werden ({ $count ->
        [one] ein übriges Plättchen schließt
       *[other] { $count } übrige Plättchen schließen
    } die Lücke{ $other })
merit-shuts-out = hält Gegner von deiner { $kind ->
        [road] Straße
        [city] Stadt
       *[field] Wiese
    } fern
merit-denies = gibt einem Gegner { $points } Punkte weniger
merit-keeps = spart einen Gefolgsmann ({ $count } im Vorrat)
merit-outdoes = { $why }, wie der andere, aber mit besseren Aussichten
merit-quiet = wartet ab

title-review = Rückblick
subtitle-review = Gewinnchancen
review-played = gespielt
review-better = besser
review-label = { $name }, Zug { $number }: −{ $cost }
title-move = Zug { $number }: { $name }
subtitle-move = Gewinnchance und erwarteter Vorsprung am Ende
title-solution = Lösung vom { $date }

study-waiting = Der Rückblick wartet noch auf { $ahead ->
        [one] einen anderen
       *[other] { $ahead } andere
    }.
study-working = Der Rückblick ist zu { $share } fertig.
study-address =
    Das Analysebrett ist unter { $address }
    Strg-C beendet.

## `bastide replay`

laid-at = Plättchen { $tile }, Stelle { $spot } bei x { $x }, y { $y }.
tile-name = { $id } ({ $parts })
tile-part = { $kind ->
        [monastery] Kloster
        [city] { $count ->
            [one] Stadt
           *[other] { $count } Städte
        }
       *[road] { $count ->
            [one] Straße
           *[other] { $count } Straßen
        }
    }

## Die Aufgabe des Tages

problem-player = { $seat ->
        [0] Rot
        [1] Blau
        [2] Gelb
        [3] Grün
        [4] Schwarz
       *[5] Rosa
    }
problem = *Die Aufgabe vom { $date }.* Ein Zug ist für { $name } klar der beste.{ $count ->
        [0] {""}
        [one] {" "}Bisher eine Antwort.
       *[other] {" "}Bisher { $count } Antworten.
    }
problem-how = Antworte mit Stelle, Drehung und Gebiet, etwa { $example }, am besten als Spoiler. Deine erste Antwort zählt, und die Lösung folgt am Ende des Tages (UTC).
problem-page = Oder antworte ungesehen: { $address }
problem-daily = { $on ->
        [yes] Ab morgen poste ich hier die Aufgabe des Tages, um Mitternacht UTC. `!problem off` beendet das.
       *[no] Ich poste die Aufgabe des Tages nur, wenn jemand `!problem` tippt.
    }
answer-taken = { $repeat ->
        [yes] Nur deine erste Antwort zählt.
       *[no] Deine Antwort ist notiert.
    }
answer-best = Das ist der beste von { $of } Zügen: Rang 1, ohne Verlust! Deine Serie: { $streak ->
        [one] { $streak } Tag
       *[other] { $streak } Tage
    }.
answer-rank = Die Antwort hat Rang { $rank } von { $of } Zügen und kostet { $cost } Gewinnchance ({ $loss } Punkte).
answer-unclear = Was davon ist deine Antwort für { $command }: { $choices }?
solution = *Die Lösung vom { $date }* ist { $best }: Der Zug { $why }. Das naheliegende { $obvious } kommt daneben auf { $loss } Punkte.
solver = { $name } ({ $streak ->
        [one] { $streak } Tag
       *[other] { $streak } Tage in Folge
    })
solvers = Antworten: { $count }. { $any ->
        [yes] Gelöst von { $names }.
       *[no] Niemand hat sie gefunden.
    }

## Ablehnungen

study-refused = Das geht nicht. { $why }
nothing-to-review = `!review` blickt auf ein Spiel zurück, wenn es zu Ende ist, oder auf eine Datei, wenn du damit auf sie antwortest.
too-many-reviews = Ich arbeite noch an den anderen Auswertungen dieses Raums. Frag gleich noch einmal.
no-such-move = { $count ->
        [0] Dieses Spiel hat keinen Zug, den ich auswerten könnte.
       *[other] Die Züge dieses Spiels tragen die Nummern 1 bis { $count }.
    }
study-being-played = Dieses Spiel läuft noch, an einem Tisch, der keine Tipps erlaubt.
study-failed = Bei mir ist etwas schiefgegangen. Die Ursache steht im Log des Betreibers.
file-not-downloaded = Ich konnte diese Nachricht oder ihre Datei nicht herunterladen. Schick sie noch einmal.
file-too-large = Ich lese Dateien bis { $most } MiB, und diese ist größer.
record-too-large = Ein Spielprotokoll hat höchstens { $most } MiB, und diese Datei ist größer.
file-not-text = Diese Datei ist kein UTF-8-Text. Speichere die Replay-Seite als HTML oder das Log als JSON.
file-no-game = Diese Datei enthält kein Spiel. Ich lese Protokolle sowie Replay-Seiten und Logs von Carcassonne auf Board Game Arena.
file-cut = Diese Datei ist abgeschnitten. Speichere sie noch einmal, wenn die Seite geladen ist.
file-expansion = Dieses Spiel hat eine Erweiterung, und von Board Game Arena kann ich nur das Grundspiel lesen.
file-gap = Das Log dieses Spiels hat vor Zug { $number } eine Lücke.
file-scores = Die Datei gibt { $name } { $stated } Punkte, aber ihre Züge ergeben nach den modernen Regeln { $counted }. Das Spiel hatte andere Regeln, oder sein Log hat eine Lücke.
file-damaged = Diese Datei hat einen Fehler: { $cause }
no-problem = Heute gibt es noch keine Aufgabe. `!problem` stellt sie.
problem-over = Das war die Aufgabe vom { $date }, und ihr Tag ist vorbei. `!problem` zeigt die heutige, die du noch beantworten kannst.
no-solution = Eine Lösung gibt es am Ende ihres Tages (UTC), und noch gibt es keine.

## Die Seite

page-to-decide = Zug { $number }: { $name } { $step ->
        [yes] zieht den Drachen
       *[no] ist dran
    }
page-line-ends = Das Spiel ist zu Ende
page-dragon-step = Der Drache zieht nach { $side ->
        [N] Norden
        [E] Osten
        [S] Süden
       *[W] Westen
    }
page-odds = { $count ->
        [0] *Keines* der { $left } noch zu ziehenden Plättchen passt hier.
       *[other] Plättchen, die hier passen: *{ $count } von { $left }*. Das nächste ist zu *{ $next }* eines davon. Wer am Zug ist, zieht zu *{ $first }* vor allen anderen eines, und zu *{ $ever }* vor dem Ende.
    }
page-luck = Dieses Plättchen war *{ $luck }* Punkte wert, verglichen mit einem durchschnittlichen.
page-composing = Ich suche die Aufgabe des Tages…
page-link-to-answer = Um hier zu antworten, verbinde zuerst diesen Browser mit dir: Geh zurück zum Tisch und wähle „Hier spielen“.
page-answer-first = Die besten Züge erscheinen, sobald du geantwortet hast.
page-answered = Nur deine erste Antwort zählt.
page-problem-over = Der Tag dieser Aufgabe ist vorbei.
page-being-played = Dieses Spiel läuft noch, und sein Tisch hat die Option „Tipps“ nicht eingeschaltet.
page-no-such-position = Diese Adresse nennt keine Stellung des Spiels.
page-no-such-problem = Dieser Club hat für diesen Tag keine Aufgabe.

ui-study = Analysebrett
ui-club-study = Analysieren
ui-club-problem = Die Aufgabe des Tages
ui-study-chart = Gespielte Züge, entlang des Diagramms der Chancen
ui-study-best = Beste Züge
ui-study-values = Gewinnchance und Vorsprung am Ende
ui-study-played = Gespielt
ui-study-yours = Deine Antwort
ui-study-turning = Wendepunkte
ui-study-clean = Kein einzelner Zug hat viel verschenkt.
ui-study-box = Übrige Plättchen
ui-study-box-how = wähle eines zum Ausprobieren
ui-study-takes = das Plättchen passt
ui-study-gap = Lücke
ui-study-deed = Was mit dem Plättchen geschieht
ui-study-pick = Wähle eine Stelle für dieses Plättchen.
ui-study-try = Testen
ui-study-answer = Antworten
ui-study-follow = Den besten Zug spielen
ui-study-return = Zurück zum Spiel
ui-study-share = Adresse der Stellung kopieren
ui-study-copied = Kopiert.
ui-study-earlier = Die Aufgabe davor
earlier = vorher
ui-earlier = Vorher

## Exact endgames, and the board

typed-starter-loses = startspieler-verliert
merit-not = {" "}statt { $other }
merit-gains = bringt nach jetzigem Stand { $points ->
        [one] einen Punkt
       *[other] { $points } Punkte
    } mehr
review-mistake-exact = *Zug { $number }*, { $name }: genau { $played } Gewinnchance, wo der beste { $best } hatte ({ $loss } Punkte). Der bessere Zug { $better }. Der gespielte Zug { $worse }.
draws-result = { $kind ->
        [won] gewinnt
        [lost] verliert
       *[open] hat { $chance }
    }
draws-tile = { $copies ->
        [1] { $tile }
       *[other] { $copies } × { $tile }
    }
draws-group = { $result }, wenn { $tiles } als Nächstes kommt
draws-any = { $result } bei jedem nächsten Plättchen
draws-none = beendet das Spiel mit einem Abstand von { $lead }
file-too-many = Ein Archiv enthält höchstens { $most } Dateien und 256 MiB, und dieses hat mehr.
page-odds-next = Von den { $left } Plättchen, die als Nächstes kommen können, passen hier *{ $count }*. Das ist eine Chance von *{ $next }*. Die anderen kommen erst später.
page-solution = *Die Lösung vom { $date }* ist mit 1 markiert: Der Zug { $why }. Der naheliegende Zug, mit ? markiert, kommt daneben auf { $loss } Punkte.
ui-study-obvious = Naheliegend
ui-study-refining = Ich denke noch nach…
ui-study-exact = Diese Chancen sind exakt: Jedes Plättchen und jeder Zug ist bis zum Ende ausgerechnet.
ui-study-deeper = Tiefer suchen
ui-study-beyond = Das geht über den Rückblick hinaus, der bleibt, wie er ist.
ui-study-hole = Ein Ring markiert die Lücke, von der die Begründung des besten Zuges spricht.
ui-study-edit = Diese Stellung bearbeiten
ended-early = Das Spiel endete, als { $name } { $cause ->
        [resigned] aufgab
        [time] die Zeit überschritt
       *[other] kampflos verlor
    }.
ui-study-in-game = Im Spiel
