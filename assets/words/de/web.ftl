# The web board.
