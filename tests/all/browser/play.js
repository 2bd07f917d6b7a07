(moves) => new Promise((done) => {
  const events = new EventSource(`${location.pathname}/events`);
  let played = null;
  events.addEventListener("view", ({ data }) => {
    const { table: { game, stamp }, you: { turn } } = JSON.parse(data);
    if (game.over || (turn && game.log.length >= moves)) {
      events.close();
      done(game.log.length);
    } else if (turn && stamp !== played) {
      played = stamp;
      const { placement, squares } = turn.choices[turn.choices.length >> 1];
      // The first follower of each player is a farmer, since a tile's fields come last.
      const square = game.log.length < game.players.length ? squares.at(-1) : squares[0];
      const canSpare = game.board.seats[game.hand.seat].supply[0].count > 1;
      const follower = square && canSpare ? { position: square.position, piece: square.pieces[0] } : null;
      const body = JSON.stringify({ stamp, chosen: { placement, follower } });
      const headers = { "Content-Type": "application/json" };
      fetch(`${location.pathname}/move`, { method: "POST", headers, body });
    }
  });
})
