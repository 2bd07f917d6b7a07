# `!learn`. Each step's words hold for the script in assets/lesson.json.

lesson-welcome = *Dein erstes Spiel*, in acht Zügen. Wir legen abwechselnd Plättchen zu einer Karte und besetzen ihre Straßen, Städte, Klöster und Wiesen mit je sieben Gefolgsleuten. Die meisten Punkte gewinnen. Du spielst Rot.
lesson-step = *Schritt { $number } von { $of }.* { $text }
lesson-lay = Ein Plättchen muss an jede Seite passen, die es berührt. An die nummerierten Stellen passt deines. Führe die Straße nach Osten weiter und besetze sie mit einem Gefolgsmann: Auf einer Straße ist er ein Wegelagerer.
lesson-road = Im Westen schließt jetzt ein Dorf deine Straße. Schließe mit diesem Dorf auch das Ende im Osten. Eine fertige Straße bringt 1 Punkt pro Plättchen, und dein Wegelagerer kehrt zurück.
lesson-city = Die Stadt im Norden hat ein Wappen, eine Lücke und gehört niemandem. Schließe und besetze sie im selben Zug, mit einem Ritter. Eine fertige Stadt bringt 2 pro Plättchen und pro Wappen.{ $set ->
        [modern] {""}
       *[other] {" "}Eine Stadt aus nur zwei Plättchen bringt insgesamt 2.
    }
lesson-monk = Dieses Plättchen hat ein Kloster. Lege es südlich vom Startplättchen, mit einem Mönch. Es ist fertig, wenn alle 8 Plättchen ringsum liegen.
lesson-rival = Mein Ritter hält eine Stadt im Westen, also darfst du dort keinen Gefolgsmann setzen. Aber du darfst daneben eine eigene Stadt beginnen und beide später verbinden. Setze dort einen Ritter.
lesson-share = Verbinde jetzt die beiden Städte. Wer in einer fertigen Stadt die meisten Gefolgsleute hat, bekommt ihre Punkte. Mit je einem Ritter bekommen wir sie beide voll.
lesson-farmer = Ein Gefolgsmann auf einer Wiese ist ein Bauer und kehrt nie zurück. Am Ende { $set ->
        [old] bringt jede fertige Stadt dem 4, der rings um sie die meisten Bauern hat.
       *[other] bringt eine Wiese 3 für jede fertige Stadt, an die sie grenzt.
    } Die Wiese um dein Kloster grenzt an zwei. Besetze sie.
lesson-monastery = Um dein Kloster fehlt noch ein Plättchen. Lege es dorthin, für 9 Punkte.
lesson-end = *Das letzte Plättchen liegt,* jetzt wird der Rest gewertet. Dein Bauer bringt *{ $points }*: { $cities } fertige Städte × { $rate }. Meine unfertige Straße bringt noch 1 pro Plättchen. Ein echtes Spiel geht genauso, mit 72 Plättchen.
lesson-type = Tippe { $typed }{ $first ->
        [yes] : die Nummer der Stelle, den Buchstaben der Drehung und wohin der Gefolgsmann kommt.
       *[no] .
    }
lesson-click = Wähle Stelle { $spot }, drehe das Plättchen{ $kind ->
        [none] {" "}und bestätige ohne Gefolgsmann.
        [road] , wähle das Kästchen auf der Straße und bestätige.
        [city] , wähle das Kästchen in der Stadt und bestätige.
        [monastery] , wähle das Kästchen auf dem Kloster und bestätige.
       *[field] , wähle das Kästchen auf der Wiese und bestätige.
    } Tipp legt es für dich.
lesson-set-aside = Dein Zug war erlaubt{ $points ->
        [0] {""}
        [one] {" "}und { $points } Punkt wert
       *[other] {" "}und { $points } Punkte wert
    }. Im echten Spiel bliebe er liegen, aber die Lektion braucht ihren eigenen, also habe ich den für dich gespielt.
lesson-next = `!start leicht` beginnt eines gegen den Computer, `!join` nimmt einen Platz mit anderen, und `!rules` fasst alles zusammen.
lesson-left = Die Lektion ist beendet. `!learn` beginnt sie von vorn, und `!join` nimmt einen Platz für ein Spiel.
lesson-closed = Ich habe die Lektion beendet, um Platz für dein Spiel zu machen. `!learn` beginnt sie später von vorn.
lesson-expired = Die Lektion wartet seit einer halben Stunde, also habe ich den Tisch geräumt. `!learn` beginnt sie von vorn.
lesson-needs-table = Die Lektion braucht einen Tisch für sich. `!table` öffnet dir einen, und dort geht `!learn`.
subtitle-lesson = Schritt { $number } von { $of }
