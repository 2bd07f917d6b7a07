//! Seeded games, and the scenes that show them.

use std::hash::{DefaultHasher, Hash, Hasher};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::game::{
    Action, Cell, Colour, Expansion, Game, Move, Placement, Play, Reach, Record, Rules, State,
    Tile, TileAction,
};
use crate::picture::{Mistake, Payment, Player, Scene, Subject};

pub fn everything() -> Rules {
    Expansion::ALL.iter().fold(Rules::default(), |rules, &expansion| rules.with(expansion))
}

/// A game of at most `moves` moves, each placed where `rank` is highest.
fn played(
    rules: Rules,
    seats: usize,
    moves: usize,
    seed: u64,
    rank: impl Fn(&State, Placement) -> i32,
) -> Game {
    let mut random = StdRng::seed_from_u64(seed);
    let mut game = Game::shuffled(rules, seats, &mut random).unwrap();
    while let Some(tile) = game.hand().filter(|_| game.turns().len() < moves) {
        let state = game.state();
        let placement = state.placements(tile).max_by_key(|&at| (rank(state, at), at)).unwrap();
        let followers: Vec<_> = state.followers(tile, placement).collect();
        let follower = followers.choose(&mut random).copied().filter(|_| random.random_bool(0.5));
        let fairy =
            state.tile_actions(tile, placement).find(|it| matches!(it, TileAction::Fairy(_)));
        let fairy = fairy.filter(|_| game.turns().len().is_multiple_of(7));
        game.play(Action::Tile(Play {
            placement,
            tile_action: follower.map(TileAction::Place).or(fairy),
        }))
        .unwrap();
        while let Some(step) = game.state().steps().choose(&mut random) {
            game.play(Action::Dragon(step.side)).unwrap();
        }
    }
    game
}

/// Tiles go where they have most neighbours, as people tend to lay them.
pub fn compact(rules: Rules, seats: usize, moves: usize, seed: u64) -> Game {
    played(rules, seats, moves, seed, |state, at| {
        let neighbours =
            state.laid().iter().filter(|laid| laid.cell.is_near(at.cell)).count() as i32;
        neighbours * 2 - i32::from(at.cell.x.abs().max(at.cell.y.abs()))
    })
}

/// Tiles go anywhere, so the map sprawls.
pub fn scattered(rules: Rules, seats: usize, moves: usize, seed: u64) -> Game {
    played(rules, seats, moves, seed, chance)
}

/// Tiles go anywhere in so many columns and rows, and outside only if they must.
pub fn within(rules: Rules, seats: usize, (columns, rows): (i16, i16)) -> Game {
    played(rules, seats, usize::MAX, 3, |state, at| {
        let holds = |length: i16, at: i16| (-length / 2..length - length / 2).contains(&at);
        let is_inside = holds(columns, at.cell.x) && holds(rows, at.cell.y);
        i32::from(is_inside) * 1000 + chance(state, at).rem_euclid(1000)
    })
}

fn chance(state: &State, at: Placement) -> i32 {
    let mut hasher = DefaultHasher::new();
    (state.laid().len(), at).hash(&mut hasher);
    hasher.finish() as i32
}

/// Tiles go as far as they can in one direction.
pub fn stretched(moves: usize, (dx, dy): (i16, i16)) -> Game {
    played(everything(), 6, moves, 1, |_, at| i32::from(at.cell.x * dx + at.cell.y * dy))
}

/// The game as it stood after the last move that brought anything.
pub fn just_scored(game: Game) -> Game {
    game.rewound(game.turns().iter().rposition(|turn| !turn.events.is_empty()).unwrap() + 1)
}

/// The game at its last step of the dragon, well into a walk, that could have eaten a piece.
pub fn walking(game: &Game) -> Option<Game> {
    let (mut replayed, mut found) = (game.rewound(0), None);
    while let Some(turn) = game.turns().get(replayed.turns().len()) {
        let taken = replayed.turn_under_way().map_or(0, |it| 1 + it.dragon.len());
        if taken > 2 && replayed.state().steps().iter().any(|step| !step.eats.is_empty()) {
            found = Some(replayed.clone());
        }
        replayed.play(turn.actions().nth(taken).unwrap()).unwrap();
    }
    found
}

/// The game before its last move that had such a choice, and the scene that numbers them.
pub fn choosing(game: &Game, reach: Reach) -> Option<(Game, Scene)> {
    game.turns().iter().enumerate().rev().find_map(|(index, turn)| {
        let before = game.rewound(index);
        let offers = |&at: &Placement| !before.state().choices(turn.tile, at, reach).is_empty();
        let placement = before.state().placements(turn.tile).find(offers)?;
        let scene = scene(&before, Subject::Choices { placement, reach });
        Some((before, scene))
    })
}

/// A game from its moves, as a record writes them, with `hand` to play.
pub fn recorded(moves: serde_json::Value, hand: &str) -> Game {
    let mut deck: Vec<_> = moves.as_array().unwrap().iter().map(|it| it["tile"].clone()).collect();
    deck.push(hand.into());
    let record =
        serde_json::json!({"format": 1, "players": ["a", "b"], "deck": deck, "moves": moves});
    serde_json::from_value::<Record>(record).unwrap().replay().unwrap()
}

pub fn scene(game: &Game, subject: Subject) -> Scene {
    let names = ["Red", "Blue", "Yellow, with a very long name", "Зелёный", "Black", "Rosé"];
    let player = |(name, &colour): (&str, &Colour)| Player {
        name: name.to_owned(),
        id: format!("@{}:example.org", colour.name()),
        colour,
        clock: None,
    };
    let players: Vec<Player> =
        names.into_iter().zip(Colour::ALL).map(player).take(game.state().scores().len()).collect();
    Scene {
        record: game.record(players.iter().map(|player| player.id.clone()).collect()),
        title: format!("{} to play", players[game.state().decider().index()].name),
        subtitle: format!("{} tiles left", game.state().tiles_left()),
        players,
        subject,
    }
}

pub fn turn(game: &Game) -> Scene {
    scene(
        game,
        Subject::Turn { news_from: game.turns().len().saturating_sub(game.state().scores().len()) },
    )
}

pub fn close_up(game: &Game, spot: usize) -> Scene {
    scene(game, Subject::CloseUp { spot, rotation: None, no_follower: "kein Gefolgsmann".into() })
}

pub fn end(game: &Game) -> Scene {
    let mut ranking: Vec<_> = game.state().seats().collect();
    ranking.sort_by_key(|seat| std::cmp::Reverse(game.state().final_scores()[seat.index()]));
    let headings = ["Routes", "Villes", "Abbayes", "Champs", "Marchandises", "Fée", "Titres"]
        .map(String::from)
        .into();
    scene(game, Subject::End { winners: vec![ranking[0]], ranking, headings })
}

/// Charts each player's share of the points, and calls the moves with most neighbours the costliest:
/// their panels are the fullest.
pub fn review(game: &Game) -> Scene {
    let (moves, seats) = (game.turns().len(), game.state().scores().len());
    let shares = |moves| {
        let scores = game.rewound(moves).state().final_scores().to_vec();
        let total = f32::from(scores.iter().sum::<u16>()) + seats as f32;
        scores.iter().map(|&score| f32::from(score + 1) / total).collect()
    };
    let crowd = |at: Placement, turn: usize| {
        game.state().laid()[..=turn].iter().filter(|laid| laid.cell.is_near(at.cell)).count()
    };
    let mut turns: Vec<usize> = (0..moves).collect();
    turns.sort_by_key(|&turn| crowd(game.turns()[turn].play.placement, turn));
    let mistake = |turn: usize| {
        let tile: Tile = game.turns()[turn].tile;
        let placement = game
            .rewound(turn)
            .state()
            .placements(tile)
            .max_by_key(|&at| (crowd(at, turn), at))
            .unwrap();
        Mistake {
            hole: None,
            turn,
            action: 0,
            better: Move { placement, follower: None }.into(),
            label: format!("Red, move {}: −9", turn + 1),
        }
    };
    let (chances, mistakes) = (
        (0..=moves).map(shares).collect(),
        turns.into_iter().rev().take(seats).map(mistake).collect(),
    );
    scene(
        game,
        Subject::Review { chances, mistakes, played: "Played".into(), better: "Better".into() },
    )
}

/// Every subject that the game has something to show for, by name.
pub fn scenes(game: &Game) -> Vec<(&'static str, Scene)> {
    let mut scenes = vec![
        ("turn", turn(game)),
        ("end", end(game)),
        ("tiles", scene(game, Subject::Tiles)),
        ("fields", scene(game, Subject::Fields)),
        ("review", review(game)),
        ("example", scene(game, Subject::Example(Payment::End))),
        ("zoom", scene(game, Subject::Zoom { centre: Cell::default() })),
    ];
    if game.state().rules().has(Expansion::Dragon) {
        scenes.extend(walking(game).map(|game| ("walk", turn(&game))));
        scenes.extend(Reach::ALL.iter().filter_map(|&it| Some((it.name(), choosing(game, it)?.1))));
    }
    let spots = game.hand().map(|tile| game.state().spots(tile)).unwrap_or_default();
    let busiest = (1..).zip(&spots).max_by_key(|(_, spot)| spot.rotations().len());
    scenes.extend(busiest.map(|(number, _)| ("close-up", close_up(game, number))));
    scenes
}
