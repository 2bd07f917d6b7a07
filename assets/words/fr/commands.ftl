# The names of the commands, which are understood in every room.

command-join = rejoindre
command-leave = quitter
command-resign = abandonner abandon
command-option = option options
command-start = commencer démarrer
command-place = poser coup
command-board = plateau
command-help = aide
command-rules = règles
command-score = score
command-tiles = tuiles pioche
command-fields = prairies champs
command-record = enregistrer
command-add = ajouter
command-unseat = remplacer
command-hint = conseil
command-review = bilan
command-undo = annuler
command-reset = arrêter
command-accept = accepter
command-refuse = refuser
command-clock = pendule
command-rematch = revanche
command-ratings = classement
command-stats = statistiques
command-language = langue
command-web = web
command-link = lier
command-table = table
command-tables = tables
command-games = parties historique
command-guest = invité
command-pause = pause
command-resume = reprendre
command-duel = duel
command-tournament = tournoi
command-enter = participer
command-withdraw = forfait
command-standings = résultats
command-text = texte
command-spots = emplacements
command-features = zones
command-zoom = zoom
command-learn = apprendre
command-problem = problème
command-answer = réponse

## The topics of `!rules`

chapter-roads = routes chemins
chapter-cities = villes
chapter-monasteries = monastères abbayes
chapter-fields = prairies champs paysans
chapter-end = fin
command-ready = prêt prête
command-members = membres
