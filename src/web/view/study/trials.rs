//! Moves that can be tried on the analysis board, and the computer's best ones.

use serde::Serialize;

use crate::chat::{Voice, describe, study};
use crate::computer::study::{Analysis, RatedAction, contrast};
use crate::game::{Action, Cell, Game, Piece, Placement, Play, Site, Tile, TileAction};
use crate::picture::anchor;
use crate::table::Table;
use crate::web::art;
use crate::web::study::step;
use crate::web::view::{Figure, Point, Runs, board};
use crate::words::{Line, say};

/// How many of the best moves have a rank.
pub const RANKED: usize = 5;

/// The moves that are shown wherever they rank.
#[derive(Clone, Copy)]
pub struct Marked {
    pub played: Option<Action>,
    /// That of a problem.
    pub obvious: Option<Action>,
}

/// An action, as the map shows it before it is taken.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Trial {
    /// As an address has it.
    step: String,
    label: String,
    cell: Cell,
    /// The tile as it would lie, or the dragon.
    figure: Figure,
    mark: Option<Marker>,
}

/// The piece that a tile action moves, and where to.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Marker {
    art: String,
    cell: Cell,
    at: Point,
}

/// For each rotation that fits a cell, the tile alone and then with each tile action.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Trials(Vec<Vec<Trial>>);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Candidates {
    moves: Vec<Candidate>,
    /// The empty cells that the best move's reason counts tiles for.
    holes: Vec<Cell>,
    /// False while better figures are to come.
    is_final: bool,
    is_exact: bool,
    /// Whether it goes beyond the review.
    is_deeper: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Candidate {
    trial: Trial,
    /// None for a move that was played, and is not among the best.
    rank: Option<usize>,
    played: bool,
    obvious: bool,
    chance: String,
    lead: String,
    why: Runs,
}

pub fn trials(table: &Table, game: &Game, cell: Cell) -> Option<Trials> {
    let (state, tile) = (game.state(), game.hand()?);
    let ways = |placement: Placement| {
        let tile_actions =
            [None].into_iter().chain(state.tile_actions(tile, placement).enumerate().map(Some));
        let way = |tile_action: Option<(usize, TileAction)>| {
            let (index, tile_action) = tile_action.unzip();
            play(
                table,
                game,
                Play { placement, tile_action },
                step::of_play(tile, placement, index),
            )
        };
        tile_actions.filter_map(way).collect()
    };
    Some(Trials(state.placements(tile).filter(|it| it.cell == cell).map(ways).collect()))
}

pub fn candidates(
    table: &Table,
    game: &Game,
    analysis: &Analysis,
    Marked { played, obvious }: Marked,
    (is_final, is_deeper): (bool, bool),
) -> Option<Candidates> {
    let (voice, language, state, hand) =
        (Voice::new(table), table.language(), game.state(), game.hand());
    let best = analysis.moves.first().map(|it| it.action);
    let pair =
        best.zip(obvious.or(played)).filter(|(best, other)| best != other && !analysis.is_exact());
    let candidate = |(index, it): (usize, &RatedAction)| {
        let why = voice.draws(it).unwrap_or_else(|| match pair.filter(|_| index == 0) {
            Some(pair) => voice.merits(state, hand, pair.into()),
            None => voice.aim(state, hand, it.action),
        });
        Some(Candidate {
            trial: trial(table, game, it.action)?,
            rank: (index < RANKED).then_some(index + 1),
            played: played == Some(it.action),
            obvious: obvious == Some(it.action),
            chance: study::percent(language, it.chance).plain(),
            lead: study::points(language, it.lead).plain(),
            why: why.into(),
        })
    };
    let reasons = pair.into_iter().flat_map(|(best, other)| contrast(state, hand, best, other));
    Some(Candidates {
        moves: analysis.moves.iter().enumerate().map(candidate).collect::<Option<_>>()?,
        holes: reasons.filter_map(|it| it.hole()).collect(),
        is_final,
        is_exact: analysis.is_exact(),
        is_deeper,
    })
}

pub(super) fn trial(table: &Table, game: &Game, action: Action) -> Option<Trial> {
    let step = step::write(game.state(), game.hand(), action)?;
    let side = match action {
        Action::Tile(chosen) => return play(table, game, chosen, step),
        Action::Dragon(side) => side,
    };
    let label = say!(table.language(), "page-dragon-step", side = side.name()).plain();
    let figure = Figure { art: art::figure("dragon"), label: label.clone() };
    Some(Trial { step, label, cell: game.state().dragon()?.beside(side), figure, mark: None })
}

fn play(table: &Table, game: &Game, chosen: Play, step: String) -> Option<Trial> {
    let (language, tile, at) = (table.language(), game.hand()?, chosen.placement);
    let (label, mark) = match chosen.tile_action {
        Some(done) => tile_action(table, game, (tile, at), done)?,
        None => (say!(language, "ui-no-follower"), None),
    };
    let figure = board::face(language, tile, at.rotation);
    Some(Trial { step, label: label.plain(), cell: at.cell, figure, mark })
}

fn tile_action(
    table: &Table,
    game: &Game,
    (tile, at): (Tile, Placement),
    tile_action: TileAction,
) -> Option<(Line, Option<Marker>)> {
    let (language, state) = (table.language(), game.state());
    let (Site { cell, position }, piece): (Site, Option<Piece>) = match tile_action {
        TileAction::Recall => return Some((say!(language, "ui-do-recall"), None)),
        TileAction::Place(it) => (Site { cell: at.cell, position: it.position }, Some(it.piece)),
        TileAction::Portal(cell, it) => (Site { cell, position: it.position }, Some(it.piece)),
        TileAction::Fairy(site) | TileAction::Princess(site) => (site, None),
    };
    let (under, rotation) = state.at(cell).map_or((tile, at.rotation), |it| (it.tile, it.rotation));
    let segment = under.segments().get(position.index())?;
    let (colour, reach) = (table.table_game()?.player(state.to_move()).colour, tile_action.reach());
    let role = piece.map(|piece| board::role(language, piece, segment.kind));
    let words = match reach {
        Some((reach, _)) => vec![
            Some(say!(language, format!("ui-do-{}", reach.name()))),
            role,
            Some(say!(language, "on-feature", kind = segment.kind.name())),
            Some(describe::place(language, cell)),
        ],
        None => {
            let describer = Voice::new(table).describer(table.table_game()?, None).of(state);
            vec![role, describer.squares(tile, at).names.into_iter().nth(position.index())]
        }
    };
    let art = match piece {
        Some(piece) => art::piece(piece, colour, segment.kind),
        None => art::figure(reach?.0.name()),
    };
    let mark = Marker { art, cell, at: anchor(under, rotation, position).into() };
    Some((Line::join(words.into_iter().flatten(), ", "), Some(mark)))
}
