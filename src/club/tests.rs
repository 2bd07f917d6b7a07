//! Whole tournaments of every format, with withdrawals and absences.

use std::collections::BTreeSet;
use std::time::Instant;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::tournament::Entrant;
use super::{FixtureResult, Format, Pairing, Tournament};
use crate::table::{Options, Person};

fn tournament(format: Format, players: usize, planned_rounds: u32) -> Tournament {
    let person = |seed: usize| Person { id: seed.to_string(), name: seed.to_string() };
    let entrants =
        (0..players).map(|seed| Entrant { person: person(seed), has_withdrawn: false }).collect();
    let (runner, options) = (String::new(), Options::default());
    let mut tournament = Tournament {
        format,
        runner,
        options,
        entrants,
        rounds: Vec::new(),
        planned_rounds,
        is_finished: false,
    };
    tournament.seed(|_| 1500);
    tournament
}

/// `trouble` is the chance that a game is not played, and that someone withdraws after a round.
fn play_round(tournament: &mut Tournament, trouble: f64, rng: &mut StdRng) {
    for pairing in tournament.open_pairings() {
        let winner = Some(rng.random_range(0..2));
        pairing.result = Some(if rng.random_bool(trouble) {
            FixtureResult::walkover(winner.filter(|_| rng.random_bool(0.7)))
        } else {
            FixtureResult { winner, difference: rng.random_range(0..40), was_played: true }
        });
    }
    let leaver = rng.random_range(0..tournament.entrants.len());
    tournament.entrants[leaver].has_withdrawn |= rng.random_bool(trouble);
}

fn have_met(games: &[Pairing], a: usize, b: usize) -> bool {
    games
        .iter()
        .any(|it| (it.first, it.second) == (a, Some(b)) || (it.first, it.second) == (b, Some(a)))
}

/// By trying every way.
fn can_pair_afresh(players: &[usize], earlier: &[Pairing], bye_for: &[usize]) -> bool {
    let Some((&first, rest)) = players.split_first() else { return true };
    let without = |other| rest.iter().copied().filter(|&it| it != other).collect::<Vec<_>>();
    players.len() % 2 == 1 && bye_for.contains(&first) && can_pair_afresh(rest, earlier, &[])
        || rest.iter().any(|&other| {
            !have_met(earlier, first, other) && can_pair_afresh(&without(other), earlier, bye_for)
        })
}

fn check_round(tournament: &Tournament) {
    let (round, earlier) = tournament.rounds.split_last().unwrap();
    let earlier = earlier.concat();
    let seated: Vec<usize> = round.iter().flat_map(Pairing::seeds).collect();
    assert_eq!(seated.iter().collect::<BTreeSet<_>>().len(), seated.len(), "nobody plays twice");
    let byes = |seed| earlier.iter().filter(|it| it.first == seed && it.second.is_none()).count();
    let fewest = seated.iter().map(|&it| byes(it)).min().unwrap();
    assert!(round.iter().filter(|it| it.second.is_none()).all(|it| byes(it.first) == fewest));
    let repeats =
        round.iter().any(|it| it.second.is_some_and(|second| have_met(&earlier, it.first, second)));
    if tournament.format == Format::Swiss {
        let active = tournament.entrants.iter().filter(|it| !it.has_withdrawn).count();
        let owed: Vec<usize> = seated.iter().copied().filter(|&it| byes(it) == fewest).collect();
        assert_eq!(seated.len(), active);
        assert!(!repeats || !can_pair_afresh(&seated, &earlier, &owed), "{round:?}");
    } else {
        assert!(!repeats);
    }
}

fn check_standings(tournament: &Tournament) {
    let mut count = vec![(0, 0, 0); tournament.entrants.len()];
    let games = tournament.rounds.concat();
    for (game, seed) in games.iter().flat_map(|game| game.seeds().map(move |seed| (game, seed))) {
        let has_won = game.winner() == Some(seed);
        count[seed].0 += u32::from(has_won);
        count[seed].2 += i64::from(game.result.unwrap().difference) * if has_won { 1 } else { -1 };
    }
    for (a, b) in games.iter().filter_map(|game| Some((game.first, game.second?))) {
        (count[a].1, count[b].1) = (count[a].1 + count[b].0, count[b].1 + count[a].0);
    }
    let rows = tournament.standings();
    assert!(rows.len() == count.len() && rows.is_sorted_by_key(|row| row.rank));
    for row in rows {
        assert_eq!((row.wins, row.opponent_wins, row.point_difference), count[row.seed]);
        assert_eq!(row.rank, 1 + count.iter().filter(|&&other| other > count[row.seed]).count());
    }
}

#[test]
fn every_format_ends_and_keeps_its_rules_with_any_number_of_players() {
    let rng = &mut StdRng::seed_from_u64(1);
    for (format, players) in
        Format::ALL.iter().copied().flat_map(|it| (2..=64).map(move |players| (it, players)))
    {
        // Small Swiss tournaments get more rounds than they have fresh pairings for.
        let rounds = if format == Format::Swiss && players <= 10 { 12 } else { 0 };
        let mut tournament = tournament(format, players, rounds);
        let trouble = if players % 3 == 0 { 0.0 } else { 0.1 };
        tournament.advance();
        while !tournament.is_finished {
            assert!(tournament.rounds.len() <= 63);
            check_round(&tournament);
            play_round(&mut tournament, trouble, rng);
            tournament.advance();
        }
        check_standings(&tournament);
        let games = tournament.rounds.iter().flatten().filter(|it| it.second.is_some()).count();
        match format {
            Format::League => assert_eq!(games, players * (players - 1) / 2),
            Format::Knockout => assert_eq!(games, players - 1),
            Format::Swiss => {}
        }
    }
}

#[test]
fn swiss_pairs_equal_scores_and_evens_out_who_starts() {
    let (mut tournament, rng) = (tournament(Format::Swiss, 64, 0), &mut StdRng::seed_from_u64(2));
    for _ in 0..6 {
        tournament.advance();
        let rows = tournament.standings();
        let wins = |seed| rows.iter().find(|row| row.seed == seed).unwrap().wins;
        assert!(tournament.open_pairings().all(|it| wins(it.first) == wins(it.second.unwrap())));
        play_round(&mut tournament, 0.0, rng);
    }
    let starts = |seed| tournament.rounds.iter().flatten().filter(|it| it.first == seed).count();
    assert!((0..64).all(|seed| (2..=4).contains(&starts(seed))));
}

#[test]
fn the_best_seeds_get_the_byes_and_meet_last() {
    assert_eq!(super::pairing::bracket(6), [(0, None), (3, Some(4)), (1, None), (2, Some(5))]);
}

#[test]
#[ignore = "measures; run it alone"]
fn time_swiss_pairing() {
    let (mut tournament, rng) = (tournament(Format::Swiss, 64, 20), &mut StdRng::seed_from_u64(3));
    let round = |_| {
        let began = Instant::now();
        tournament.advance();
        let taken = began.elapsed();
        play_round(&mut tournament, 0.0, rng);
        taken
    };
    println!("The slowest of 20 rounds of 64 players: {:?}", (0..20).map(round).max().unwrap());
}
