# The names of the commands, which are understood in every room.

command-join = mitspielen beitreten
command-leave = verlassen
command-resign = aufgeben
command-option = option optionen
command-start = starten
command-place = legen zug
command-board = spielfeld brett
command-help = hilfe
command-rules = regeln
command-score = punkte
command-tiles = plättchen plaettchen
command-fields = wiesen
command-record = protokoll
command-add = hinzufügen
command-unseat = ersetzen
command-hint = tipp
command-review = rückblick
command-undo = zurücknehmen rückgängig
command-reset = abbrechen
command-accept = annehmen
command-refuse = ablehnen
command-clock = uhr
command-rematch = revanche
command-ratings = rangliste
command-stats = statistik
command-language = sprache
command-web = web
command-link = verbinden
command-table = tisch
command-tables = tische
command-games = spiele
command-guest = gast
command-pause = pause
command-resume = fortsetzen
command-duel = duell
command-tournament = turnier
command-enter = anmelden
command-withdraw = abmelden
command-standings = tabelle
command-text = text
command-spots = stellen
command-features = gebiete
command-zoom = zoom
command-learn = lernen
command-problem = aufgabe
command-answer = antwort

## The topics of `!rules`

chapter-roads = Straßen
chapter-cities = Städte Staedte
chapter-monasteries = Klöster Kloester
chapter-fields = Wiesen Bauern
chapter-end = Ende
command-ready = bereit
command-members = mitglieder
