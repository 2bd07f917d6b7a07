# The names of the commands, which are understood in every room.

command-join = join
command-leave = leave
command-resign = resign
command-option = option options
command-start = start
command-place = place move
command-board = board
command-help = help
command-rules = rules
command-score = score
command-tiles = tiles
command-fields = fields farms
command-record = record
command-add = add
command-unseat = unseat
command-hint = hint
command-review = review
command-undo = undo
command-reset = reset
command-accept = accept
command-refuse = refuse
command-clock = clock
command-rematch = rematch
command-ratings = ratings top
command-stats = stats
command-language = language
command-web = web
command-link = link
command-table = table
command-tables = tables
command-games = games history
command-guest = guest
command-pause = pause
command-resume = resume
command-duel = duel
command-tournament = tournament
command-enter = enter
command-withdraw = withdraw
command-standings = standings
command-text = text
command-spots = spots
command-features = features
command-zoom = zoom
command-learn = learn
command-problem = problem
command-answer = answer

## The topics of `!rules`

chapter-roads = roads
chapter-cities = cities
chapter-monasteries = monasteries cloisters
chapter-fields = fields farms farmers
chapter-end = end
command-ready = ready
command-members = members
