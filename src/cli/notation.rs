//! Moves as the command line prints them.

use anyhow::Context;

use crate::computer::{self, Budget, Level};
use crate::game::{Action, Cell, Game, RecordedMove, RecordedSite};

/// The move that an action makes or goes on with. A record's move has its whole walk, so the
/// computer steps for everyone.
pub fn whole_move(mut game: Game, mut action: Action) -> anyhow::Result<RecordedMove> {
    let moves = game.turns().len();
    loop {
        game.play(action)?;
        if game.turns().len() > moves {
            return Ok(game.record(Vec::new()).moves.swap_remove(moves));
        }
        // `hard` weighs every walk, and leaves nothing to chance.
        let (budget, rng) = (Budget::Effort(0), &mut rand::rng());
        let step = computer::decide(game.state(), None, Level::Hard, budget, rng);
        action = step.context("the dragon has no step")?;
    }
}

pub fn in_words(recorded: &RecordedMove) -> String {
    let RecordedMove { tile, x, y, rotation, dragon, .. } = recorded;
    let walk =
        if dragon.is_empty() { String::new() } else { format!(", dragon {}", dragon.join(" ")) };
    format!("{tile} at x {x}, y {y}, rotation {rotation}, {}{walk}", tile_action_in_words(recorded))
}

fn tile_action_in_words(recorded: &RecordedMove) -> String {
    let site =
        |RecordedSite { x, y, follower }: &RecordedSite| format!("{follower} at x {x}, y {y}");
    let piece = recorded.piece.as_deref().unwrap_or("follower");
    match recorded {
        RecordedMove { follower: Some(on), portal: Some(Cell { x, y }), .. } => {
            format!("{piece} through the portal on {on} at x {x}, y {y}")
        }
        RecordedMove { follower: Some(on), .. } => format!("{piece} on {on}"),
        RecordedMove { fairy: Some(to), .. } => format!("fairy to {}", site(to)),
        RecordedMove { princess: Some(on), .. } => format!("princess against {}", site(on)),
        RecordedMove { recall: true, .. } => "recall the abbot".to_owned(),
        _ => "no follower".to_owned(),
    }
}

/// For a table's cell: `2,-1 90° city:N big`.
pub fn in_short(recorded: &RecordedMove) -> String {
    let RecordedMove { x, y, rotation, follower, piece, portal, fairy, princess, dragon, .. } =
        recorded;
    let far = |name, it: &RecordedSite| format!("{name} {},{} {}", it.x, it.y, it.follower);
    let parts = [
        Some(format!("{x},{y} {rotation}°")),
        portal.map(|Cell { x, y }| format!("portal {x},{y}")),
        follower.clone(),
        piece.clone(),
        recorded.recall.then(|| "recall".into()),
        fairy.as_ref().map(|it| far("fairy", it)),
        princess.as_ref().map(|it| far("princess", it)),
        (!dragon.is_empty()).then(|| format!("dragon {}", dragon.concat())),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
