# The web board, and `bastide play`.

## At one keyboard

keyboard-player = Player
keyboard-how = A line counts as typed by the player on turn. Begin it with a name to speak for another: `Bo: !join`. Ctrl-D quits.
