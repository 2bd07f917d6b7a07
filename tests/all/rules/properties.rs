//! Seeded random games under every mix of options.

use bastide::game::{
    Cell, Expansion, Follower, Game, Move, Piece, Placement, Record, Rotation, RuleSet, Rules, Tile,
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};

use super::flood_fill::Scorer;

/// Each rule set with each mix of expansions, at the smallest and the largest table.
pub fn tables() -> impl Iterator<Item = (Game, StdRng)> {
    let mixes = RuleSet::ALL.iter().flat_map(|&set| {
        (0..8).map(move |mix| {
            let chosen = (0..3).filter(|bit| mix & 1 << bit != 0).map(|bit| Expansion::ALL[bit]);
            chosen.fold(Rules::new(set), Rules::with)
        })
    });
    let tables = mixes.flat_map(|rules| [(rules, 2), (rules, rules.most_seats())]);
    tables.zip(0..).map(|((rules, seats), seed)| {
        let mut rng = StdRng::seed_from_u64(seed);
        (Game::shuffled(rules, seats, &mut rng).unwrap(), rng)
    })
}

fn names(game: &Game) -> Vec<String> {
    game.state().seats().map(|seat| format!("P{}", seat.index())).collect()
}

/// Builders and pigs are rarely legal, so they are taken whenever they are.
fn random_move(game: &Game, tile: Tile, rng: &mut StdRng) -> Move {
    let placement = game.state().placements(tile).choose(rng).unwrap();
    let followers = || game.state().followers(tile, placement);
    let helper = followers().filter(|it| it.piece.strength() == 0).choose(rng);
    let follower = helper.or(followers().choose(rng).filter(|_| rng.random_bool(0.5)));
    Move { placement, follower }
}

fn played_out(mut game: Game, rng: &mut StdRng) -> Game {
    while let Some(tile) = game.hand() {
        game.play(random_move(&game, tile, rng)).unwrap();
    }
    game
}

#[test]
fn the_engine_agrees_with_the_flood_fill_after_every_move() {
    for (mut game, mut rng) in tables() {
        let record = played_out(game.clone(), &mut rng).record(names(&game));
        let mut scorer = Scorer::new(&record);
        for (index, turn) in record.replay().unwrap().turns().iter().enumerate() {
            let (before, context) = (*game.state(), format!("move {index} of {record:?}"));
            assert_eq!(before.to_move().index(), scorer.seat, "{context}");
            if turn.tile.expansion() != Some(Expansion::River) {
                let spots = before.spots(turn.tile).into_iter().map(|it| (it.cell.y, it.cell.x));
                assert!(spots.eq(scorer.spots(turn.tile)), "{context}");
            }
            let free = scorer.play(&record, index);
            if before.supply(turn.seat, Piece::Follower) > 0 {
                let offered = (before.followers(turn.tile, turn.played.placement))
                    .filter(|it| it.piece == Piece::Follower);
                assert!(offered.map(|it| it.position.index()).eq(free), "{context}");
            }
            game.play(turn.played).unwrap();
            let state = game.state();
            assert_eq!(state.scores(), scorer.scores, "{context}");
            assert_eq!(*state.final_scores(), scorer.final_scores(), "{context}");
            for (seat, &piece) in state.seats().flat_map(|s| Piece::ALL.iter().map(move |p| (s, p)))
            {
                let out = state.standing().iter().filter(|it| (it.seat, it.piece) == (seat, piece));
                let out = out.count() as u8;
                assert_eq!(out, scorer.on_board(seat.index(), piece.name()), "{context}");
                assert_eq!(out + state.supply(seat, piece), state.rules().pieces(piece));
            }
        }
        assert!(game.is_finished());
    }
}

#[test]
fn a_move_is_accepted_if_it_is_offered_and_otherwise_changes_nothing() {
    for (mut game, mut rng) in tables() {
        while let Some(tile) = game.hand() {
            let near = game.state().laid().iter().choose(&mut rng).unwrap().cell;
            let cell =
                Cell::new(near.x + rng.random_range(-1..=1), near.y + rng.random_range(-1..=1));
            let rotation = *tile.rotations().iter().choose(&mut rng).unwrap();
            let legal = random_move(&game, tile, &mut rng);
            for placement in [Placement { cell, rotation }, legal.placement] {
                let any_tile = Tile::all().choose(&mut rng).unwrap();
                let position = any_tile.positions().choose(&mut rng).unwrap().0;
                let piece = *Piece::ALL.iter().choose(&mut rng).unwrap();
                let follower = Follower { position, piece };
                let offered = game.state().followers(tile, placement).any(|it| it == follower);
                let mut tried = game.clone();
                let accepted = tried.play(Move { placement, follower: Some(follower) }).is_ok();
                assert_eq!(accepted, offered);
                assert!(accepted || tried == game);
            }
            game.play(legal).unwrap();
        }
    }
}

#[test]
fn a_record_survives_the_round_trip_and_awards_add_up() {
    for (game, mut rng) in tables() {
        let game = played_out(game, &mut rng);
        for game in [game.rewound(rng.random_range(0..70)), game] {
            let json = serde_json::to_vec(&game.record_with_deck(names(&game))).unwrap();
            assert_eq!(Record::from_bytes(&json).unwrap().replay().unwrap(), game);

            let public = game.record(names(&game));
            let drawn: usize = game.turns().iter().map(|turn| 1 + turn.discarded.len()).sum();
            assert_eq!(public.deck.len(), drawn + usize::from(!game.is_finished()));
            assert_eq!(public.replay().unwrap().state(), game.state());

            for seat in game.state().seats() {
                let theirs = game.awards().into_iter().filter(|award| award.to.contains(seat));
                let sum: u16 = theirs.map(|award| award.reason.points()).sum();
                assert_eq!(sum, game.state().final_scores()[seat.index()]);
            }
        }
    }
}

#[test]
fn a_map_stretched_as_far_as_the_tiles_allow_still_plays() {
    for (mut game, _) in tables() {
        while let Some(tile) = game.hand() {
            let furthest = |it: &Placement| (it.cell.x, it.rotation == Rotation::R0);
            let placement = game.state().placements(tile).max_by_key(furthest).unwrap();
            game.play(Move { placement, follower: None }).unwrap();
        }
        assert!(game.is_finished());
        assert!(game.state().laid().iter().any(|laid| laid.cell.x > 35));
    }
}
