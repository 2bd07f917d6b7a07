//! Counts of legal moves to a fixed depth, so that a changed engine is the same engine.

use bastide::game::{Expansion, Game, Rules, State, Tile};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

/// The ways to play these tiles in order, and the sum of all the totals that they end in.
fn count(state: &State, tiles: &[Tile]) -> (u64, u64) {
    let Some((&tile, rest)) = tiles.split_first() else {
        return (1, state.final_scores().iter().copied().map(u64::from).sum());
    };
    state.moves(tile).fold((0, 0), |(ways, points), chosen| {
        let mut after = *state;
        after.play(tile, chosen, |_| ()).unwrap();
        let more = count(&after, rest);
        (ways + more.0, points + more.1)
    })
}

/// Counts `depth` moves deep, after `moves` seeded ones.
fn count_after(expansions: &[Expansion], moves: usize, depth: usize) -> (u64, u64) {
    let rules = expansions.iter().copied().fold(Rules::default(), Rules::with);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(moves as u64);
    let mut game = Game::shuffled(rules, 3, &mut rng).unwrap();
    for _ in 0..moves {
        let mut legal: Vec<_> = game.state().moves(game.hand().unwrap()).collect();
        legal.sort_by_key(|it| (it.placement, it.follower.map(|it| (it.position, it.piece as u8))));
        game.play(*legal.choose(&mut rng).unwrap()).unwrap();
    }
    let names = || vec![String::new(); 3];
    let to_come = &game.record_with_deck(names()).deck[game.record(names()).deck.len() - 1..];
    let tiles: Vec<Tile> = to_come[..depth].iter().map(|id| Tile::from_id(id).unwrap()).collect();
    count(game.state(), &tiles)
}

#[test]
fn the_counts_of_legal_moves_are_those_of_the_first_release() {
    use Expansion::{Inns, River, Traders};
    let counts = [
        count_after(&[], 0, 3),
        count_after(&[], 14, 2),
        count_after(&[], 60, 2),
        count_after(&[River], 0, 4),
        count_after(&[Inns], 9, 2),
        count_after(&[Traders], 12, 2),
        count_after(&[River, Inns, Traders], 18, 2),
        count_after(&[River, Inns, Traders], 110, 2),
    ];
    assert_eq!(
        counts,
        [
            (8682, 30103),
            (2804, 71543),
            (979, 43217),
            (46, 28),
            (1352, 7903),
            (6645, 89978),
            (7541, 119_525),
            (4481, 453_511)
        ]
    );
}
