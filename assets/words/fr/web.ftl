# The web board, and `bastide play`.

## At one keyboard

keyboard-player = Joueur
keyboard-how = Chaque ligne est attribuée au joueur dont c'est le tour. Pour parler au nom d'un autre, commence par son nom : `Bo: !join`. Ctrl-D pour quitter.
