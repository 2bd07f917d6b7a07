(moves, wanted) => new Promise((done) => {
  const events = new EventSource(`${location.pathname}/events`);
  let played = null;
  events.addEventListener("view", ({ data }) => {
    const { table: { game, stamp }, you: { turn } } = JSON.parse(data);
    if (game.over || (turn && (wanted ? wanted(game, turn) : game.log.length >= moves && !game.walk))) {
      events.close();
      done(game.board.tiles.length - 1);
    } else if (turn && stamp !== played) {
      played = stamp;
      const body = JSON.stringify({ stamp, chosen: game.walk ? step(game.walk) : tile(game, turn) });
      const headers = { "Content-Type": "application/json" };
      fetch(`${location.pathname}/move`, { method: "POST", headers, body });
    }
  });
  const step = ({ steps }) => ({ dragon: (steps.find((it) => !it.eats) ?? steps[0]).side });
  const tile = (game, turn) => {
    const { placement, squares } = turn.choices[turn.choices.length >> 1];
    // The first follower of each player is a farmer, since a tile's fields come last.
    const square = game.log.length < game.players.length ? squares.at(-1) : squares[0];
    const abbots = squares.find((it) => it.pieces.includes("abbot"));
    if (abbots) return { placement, follower: { position: abbots.position, piece: "abbot" } };
    const canSpare = game.board.seats[game.seat].supply[0].count > 1;
    const follower = square && canSpare ? { position: square.position, piece: square.pieces[0] } : null;
    return { placement, follower };
  };
})
