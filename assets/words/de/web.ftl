# The web board, and `bastide play`.

## At one keyboard

keyboard-player = Spieler
keyboard-how = Jede Zeile gilt als Eingabe dessen, der am Zug ist. Für jemand anderen beginnt sie mit dem Namen: `Bo: !join`. Strg-D beendet.
