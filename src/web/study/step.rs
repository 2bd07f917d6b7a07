//! An action as an address writes it: `E.0.-1.2` lays a tile at a cell in its third rotation,
//! `E.0.-1.2.0` also does the first deed that is then open, and `N` moves the dragon.

use crate::game::{Action, Cell, Placement, Play, Rotation, Side, State, Tile};

pub fn of_play(tile: Tile, Placement { cell, rotation }: Placement, deed: Option<usize>) -> String {
    let deed = deed.map(|index| format!(".{index}")).unwrap_or_default();
    format!("{}.{}.{}.{}{deed}", tile.id(), cell.x, cell.y, rotation as u8)
}

pub fn write(state: &State, hand: Option<Tile>, action: Action) -> Option<String> {
    Some(match action {
        Action::Dragon(side) => side.name().to_owned(),
        Action::Tile(Play { placement, deed }) => {
            let index = state.deeds(hand?, placement).position(|it| Some(it) == deed);
            of_play(hand?, placement, index)
        }
    })
}

/// With the tile that it lays. None unless it is legal.
pub fn read(state: &State, step: &str) -> Option<(Option<Tile>, Action)> {
    let (hand, action) = match *step.split('.').collect::<Vec<_>>() {
        [side] => (None, Action::Dragon(Side::ALL.into_iter().find(|it| it.name() == side)?)),
        [tile, x, y, rotation, ref deed @ ..] if deed.len() < 2 => {
            let (tile, cell) = (Tile::from_id(tile)?, Cell::new(x.parse().ok()?, y.parse().ok()?));
            let rotation: Rotation = *tile.rotations().get(rotation.parse::<usize>().ok()?)?;
            let placement = Placement { cell, rotation };
            let deed = match deed.first() {
                Some(index) => Some(state.deeds(tile, placement).nth(index.parse().ok()?)?),
                None => None,
            };
            (Some(tile), Action::Tile(Play { placement, deed }))
        }
        _ => return None,
    };
    state.check(hand, action).is_ok().then_some((hand, action))
}
