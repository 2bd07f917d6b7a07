//! A position that is set up by hand, as an address writes it.

use serde::Deserialize;

use crate::game::{Cell, Game, Impossible, RuleSet, Seat, SetTile, Setup, Ties, Tile};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Layout {
    /// The tiles on the map, with `_` between them. `E.0.-1.2` lies at a cell in its third rotation,
    /// and `E.0.-1.2.1.0` has a follower of seat 1 on its first position.
    pub setup: Option<String>,
    /// By seat, with `_` between them.
    scores: String,
    turn: usize,
    /// The ids of the tiles that are discarded, with `_` between them.
    out: String,
    hand: Option<String>,
    rules: Option<String>,
    ties: Ties,
}

pub enum Fault {
    Unreadable,
    Impossible(Impossible),
    HandSpent,
    HandFitsNowhere,
}

impl Layout {
    /// None if the game has an expansion.
    pub fn query_of(game: &Game) -> Option<String> {
        let (setup, state) = (Setup::of(game.state())?, game.state());
        let tile = |it: &SetTile| {
            let follower = it
                .follower
                .map(|(seat, position)| format!(".{}.{}", seat.index(), position.index()));
            format!(
                "{}.{}.{}.{}{}",
                it.tile.id(),
                it.cell.x,
                it.cell.y,
                it.rotation as u8,
                follower.unwrap_or_default()
            )
        };
        let fields = [
            ("setup", setup.tiles.iter().map(tile).collect::<Vec<_>>().join("_")),
            ("scores", setup.scores.iter().map(u16::to_string).collect::<Vec<_>>().join("_")),
            ("turn", setup.to_move.index().to_string()),
            ("out", setup.discarded.iter().map(|it| it.id()).collect::<Vec<_>>().join("_")),
            ("hand", game.hand().map_or("", Tile::id).into()),
            ("rules", state.rules().set.name().into()),
            ("ties", if state.ties() == Ties::StarterLoses { "starter_loses" } else { "" }.into()),
        ];
        let given = fields.iter().filter(|it| !it.1.is_empty());
        Some(given.map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join("&"))
    }

    /// Its deck has the tile in hand alone, if there is one.
    pub fn game(&self) -> Result<Game, Fault> {
        let (setup, set, hand) = self.read().ok_or(Fault::Unreadable)?;
        let mut state = setup.state(set).map_err(Fault::Impossible)?;
        state.set_ties(self.ties);
        if hand.is_some_and(|tile| state.left(tile) > 0 && state.moves(tile).next().is_none()) {
            return Err(Fault::HandFitsNowhere);
        }
        Game::set_up(state, hand.into_iter().collect()).ok_or(Fault::HandSpent)
    }

    fn read(&self) -> Option<(Setup, RuleSet, Option<Tile>)> {
        let setup = Setup {
            to_move: seat(self.turn)?,
            scores: self
                .scores
                .split_terminator('_')
                .map(|it| it.parse().ok())
                .collect::<Option<_>>()?,
            discarded: self.out.split_terminator('_').map(Tile::from_id).collect::<Option<_>>()?,
            tiles: self
                .setup
                .as_deref()?
                .split_terminator('_')
                .map(set_tile)
                .collect::<Option<_>>()?,
        };
        let named = |name: &str| RuleSet::ALL.iter().copied().find(|it| it.name() == name);
        let hand = self.hand.as_deref().map_or(Some(None), |id| Tile::from_id(id).map(Some))?;
        Some((setup, self.rules.as_deref().map_or(Some(RuleSet::default()), named)?, hand))
    }
}

fn seat(index: usize) -> Option<Seat> {
    Seat::all(Seat::MAX).nth(index)
}

fn set_tile(text: &str) -> Option<SetTile> {
    let [id, x, y, rotation, ref follower @ ..] = text.split('.').collect::<Vec<_>>()[..] else {
        return None;
    };
    let (tile, cell) = (Tile::from_id(id)?, Cell::new(x.parse().ok()?, y.parse().ok()?));
    let follower = match follower {
        [] => None,
        [owner, position] => {
            Some((seat(owner.parse().ok()?)?, tile.positions().nth(position.parse().ok()?)?.0))
        }
        _ => return None,
    };
    Some(SetTile {
        tile,
        cell,
        rotation: *tile.rotations().get(rotation.parse::<usize>().ok()?)?,
        follower,
    })
}
