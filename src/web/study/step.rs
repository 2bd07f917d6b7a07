//! An action as an address writes it: `E.0.-1.2` lays a tile at a cell in its third rotation,
//! `E.0.-1.2.0` also does the first tile action that is then open, and `N` moves the dragon.

use crate::game::{Action, Cell, Game, Placement, Play, Rotation, Side, State, Tile};

pub fn of_play(
    tile: Tile,
    Placement { cell, rotation }: Placement,
    tile_action: Option<usize>,
) -> String {
    let tile_action = tile_action.map(|index| format!(".{index}")).unwrap_or_default();
    format!("{}.{}.{}.{}{tile_action}", tile.id(), cell.x, cell.y, rotation as u8)
}

pub fn write(state: &State, hand: Option<Tile>, action: Action) -> Option<String> {
    Some(match action {
        Action::Dragon(side) => side.name().to_owned(),
        Action::Tile(Play { placement, tile_action }) => {
            let index = state.tile_actions(hand?, placement).position(|it| Some(it) == tile_action);
            of_play(hand?, placement, index)
        }
    })
}

/// With the tile that it lays. None unless it is legal.
pub fn read(state: &State, step: &str) -> Option<(Option<Tile>, Action)> {
    let (hand, action) = match *step.split('.').collect::<Vec<_>>() {
        [side] => (None, Action::Dragon(Side::ALL.into_iter().find(|it| it.name() == side)?)),
        [tile, x, y, rotation, ref tile_action @ ..] if tile_action.len() < 2 => {
            let (tile, cell) = (Tile::from_id(tile)?, Cell::new(x.parse().ok()?, y.parse().ok()?));
            let rotation: Rotation = *tile.rotations().get(rotation.parse::<usize>().ok()?)?;
            let placement = Placement { cell, rotation };
            let tile_action = match tile_action.first() {
                Some(index) => Some(state.tile_actions(tile, placement).nth(index.parse().ok()?)?),
                None => None,
            };
            (Some(tile), Action::Tile(Play { placement, tile_action }))
        }
        _ => return None,
    };
    state.check(hand, action).is_ok().then_some((hand, action))
}

/// The steps from the start of a game's move to one of its actions, both by their indexes. A step
/// of the dragon that leaves no choice takes itself.
pub fn leading_to(game: &Game, turn: usize, action: usize) -> Option<Vec<String>> {
    let (made, mut game, mut steps) = (game.turns().get(turn)?, game.rewound(turn), Vec::new());
    let mut taken = 0;
    while taken < action {
        let next = made.actions().nth(taken)?;
        steps.push(write(game.state(), game.hand(), next)?);
        taken = game.play(next).ok()?.actions().count();
    }
    Some(steps)
}
