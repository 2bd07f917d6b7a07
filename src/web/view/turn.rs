//! Every legal move, for the browser of the player on turn.

use std::collections::BTreeMap;

use serde::Serialize;

use super::features::site_at;
use super::{Figure, Point, Runs, board};
use crate::chat::describe::place;
use crate::chat::{self, Voice};
use crate::computer;
use crate::game::{
    Action, Cell, Follower, Kind, Piece, Placement, Play, Position, Reach, Segment, Site, Tile,
    TileAction,
};
use crate::picture::anchor;
use crate::table::{Person, SpecialAction, Table, TableGame};
use crate::web::art;
use crate::web::chosen::Chosen;
use crate::words::{Line, say};

/// While the dragon walks it has only the hint, since the steps are there for all to see.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Turn {
    /// By face, then by position.
    anchors: Vec<Vec<Point>>,
    /// By position, then by piece.
    figures: Vec<BTreeMap<&'static str, Figure>>,
    choices: Vec<Choice>,
    /// Those of all the choices, each once.
    targets: Vec<Target>,
    hint: Option<Hint>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Choice {
    placement: Placement,
    face: u8,
    squares: Vec<Square>,
    specials: Vec<Offer>,
}

/// A position where a piece may stand.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Square {
    position: Position,
    pieces: Vec<Piece>,
    label: String,
}

/// Something to do in place of a follower. Its name has the messages `ui-do-` and `ui-pick-`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Offer {
    name: &'static str,
    art: String,
    /// Indexes into the turn's. A recall has none.
    targets: Vec<usize>,
}

/// A place that the fairy, the princess or a portal may reach.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Target {
    cell: Cell,
    at: Point,
    /// A portal has one for each piece that may go there.
    ways: Vec<Way>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Way {
    #[serde(rename = "tileAction")]
    tile_action: TileAction,
    art: String,
    label: Runs,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Hint {
    chosen: Chosen,
    why: Runs,
}

/// None unless they are on turn.
pub fn turn(table: &Table, table_game: &TableGame, me: &Person) -> Option<Turn> {
    let (player, game) = (table_game.player(table_game.decider()?), table_game.game());
    if !(player.is(&me.id) && player.is_present()) {
        return None;
    }
    let hint = table.hint().map(|chosen| {
        let why = Voice::new(table).why(computer::explain(game.state(), game.hand(), chosen));
        Hint { chosen: chosen.into(), why: say!(table.language(), "page-hint", why = why).into() }
    });
    let Some(tile) = game.hand() else { return Some(Turn { hint, ..Turn::default() }) };
    let mut lister = Lister { table, table_game, tile, reached: Vec::new(), targets: Vec::new() };
    let figures = |(_, Segment { kind, .. }): (Position, Segment)| {
        Piece::ALL.iter().map(|&piece| (piece.name(), lister.figure(piece, kind))).collect()
    };
    let anchors =
        |&rotation| tile.positions().map(|(at, _)| anchor(tile, rotation, at).into()).collect();
    Some(Turn {
        anchors: tile.rotations().iter().map(anchors).collect(),
        figures: tile.positions().map(figures).collect(),
        choices: game
            .state()
            .placements(tile)
            .filter(|&at| !table_game.misleads_at(at))
            .map(|at| lister.choice(at))
            .collect(),
        targets: lister.targets,
        hint,
    })
}

/// The point is in hundredths of a tile.
pub fn portal_target(table: &Table, placement: Placement, x: i16, y: i16) -> Option<Target> {
    let table_game = table.table_game()?;
    let ((_, tile), state) = (table_game.turn()?, table_game.game().state());
    state.placements(tile).find(|&it| it == placement)?;
    let lister = Lister { table, table_game, tile, reached: Vec::new(), targets: Vec::new() };
    lister.target(placement, Reach::Portal, site_at(state, x, y)?).filter(|it| !it.ways.is_empty())
}

struct Lister<'a> {
    table: &'a Table,
    table_game: &'a TableGame,
    tile: Tile,
    /// What each of the targets is.
    reached: Vec<(Reach, Site)>,
    targets: Vec<Target>,
}

impl Lister<'_> {
    fn figure(&self, piece: Piece, on: Kind) -> Figure {
        let colour = self.table_game.player(self.table_game.game().state().to_move()).colour;
        let label = board::role(self.table.language(), piece, on).plain();
        Figure { art: art::piece(piece, colour, on), label }
    }

    fn choice(&mut self, placement: Placement) -> Choice {
        let (state, tile) = (self.table_game.game().state(), self.tile);
        let play = |follower| Play { placement, tile_action: Some(TileAction::Place(follower)) };
        let followers: Vec<Follower> = state
            .followers(tile, placement)
            .filter(|&it| !self.table_game.misleads(play(it)))
            .collect();
        let describer = Voice::new(self.table).describer(self.table_game, Some(state.to_move()));
        let square = |((position, _), name): (_, Line)| {
            let here = followers.iter().filter(|follower| follower.position == position);
            let pieces: Vec<Piece> = here.map(|follower| follower.piece).collect();
            pieces.first()?;
            Some(Square { position, pieces, label: name.plain() })
        };
        let squares = tile
            .positions()
            .zip(describer.squares(tile, placement).names)
            .filter_map(square)
            .collect();
        let specials = chat::specials(state, tile, placement).into_iter();
        let specials = specials.map(|special| self.offer(placement, special)).collect();
        Choice { placement, face: placement.rotation as u8, squares, specials }
    }

    fn offer(&mut self, at: Placement, special: SpecialAction) -> Offer {
        let name = special.name();
        let SpecialAction::Far(reach, _) = special else {
            let art = self.figure(Piece::Abbot, Kind::Monastery).art;
            return Offer { name, art, targets: Vec::new() };
        };
        let mut sites = self.table_game.game().state().choices(self.tile, at, reach);
        // A hint may take a portal to another tile of a feature than the one that has its number.
        if let Some(Action::Tile(play)) = self.table.hint()
            && let Some((hinted, site)) = play.tile_action.and_then(TileAction::reach)
            && (play.placement, hinted) == (at, reach)
            && !sites.contains(&site)
        {
            sites.push(site);
        }
        let targets = sites.into_iter().filter_map(|site| self.index(at, reach, site)).collect();
        Offer { name, art: art::figure(name), targets }
    }

    fn index(&mut self, at: Placement, reach: Reach, site: Site) -> Option<usize> {
        self.reached.iter().position(|&it| it == (reach, site)).or_else(|| {
            self.targets.push(self.target(at, reach, site)?);
            self.reached.push((reach, site));
            Some(self.targets.len() - 1)
        })
    }

    fn target(&self, placement: Placement, reach: Reach, site: Site) -> Option<Target> {
        let (language, state) = (self.table.language(), self.table_game.game().state());
        let laid = state.at(site.cell)?;
        let segment = laid.tile.segments().get(site.position.index())?;
        let standing = state.standing().iter().find(|it| it.site() == site);
        let way = |tile_action: TileAction| {
            let (art, who) = match tile_action {
                TileAction::Portal(_, Follower { piece, .. }) => {
                    let Figure { art, label } = self.figure(piece, segment.kind);
                    (art, Line::text(&label))
                }
                _ => (
                    art::figure(reach.name()),
                    Voice::new(self.table).pieces(self.table_game, &[*standing?]),
                ),
            };
            let on = say!(language, "on-feature", kind = segment.kind.name());
            let label = Line::join([who, on, place(language, site.cell)], ", ");
            Some(Way { tile_action, art, label: label.into() })
        };
        let tile_actions = state.tile_actions(self.tile, placement);
        let ways = tile_actions
            .filter(|tile_action| tile_action.reach() == Some((reach, site)))
            .filter_map(way)
            .collect();
        Some(Target {
            cell: site.cell,
            at: anchor(laid.tile, laid.rotation, site.position).into(),
            ways,
        })
    }
}
