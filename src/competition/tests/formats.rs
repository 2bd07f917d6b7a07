//! Each format and tie-break, on cases that can be worked out by hand.

use std::time::Instant;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::{better_seed_wins, plan, play_out, play_round, read};
use crate::competition::{Format, Groups, Plan, Score, Stage};

fn ranks(plan: &Plan) -> Vec<(&str, usize)> {
    plan.progress().unwrap().stages[0]
        .rows
        .iter()
        .map(|it| (&*plan.entrants[it.seed].name, it.rank))
        .collect()
}

#[test]
fn the_best_seeds_get_the_byes_and_meet_last() {
    let mut plan = plan(Format::Knockout, 6);
    plan.stages[0].third_place = true;
    let (rounds, progress) = play_out(&mut plan);
    assert_eq!(rounds, [[[3, 4], [2, 5]], [[0, 3], [1, 2]], [[0, 1], [2, 3]]]);
    assert_eq!((progress.podium, progress.champions), (vec![0, 1, 2], vec![0]));
    assert_eq!(ranks(&plan).iter().map(|it| it.1).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 5]);
}

#[test]
fn the_rest_of_a_round_is_paired_round_its_results() {
    let plan = read(
        r#"entrants = ["A", "B", "C", "D", "E", "F"]
        [[stage]]
        format = "knockout"
        results = [{ round = 1, sides = ["A", "F"], score = [1, 0] }]"#,
    );
    let progress = plan.progress().unwrap();
    let byes = progress.stage().pairings.iter().filter(|it| it.second.is_none()).map(|it| it.first);
    assert_eq!(byes.collect::<Vec<_>>(), [1, 2]);
    assert!(progress.due(0).map(|it| (it.has(3), it.has(4))).eq([(true, true)]));
}

#[test]
fn a_champion_who_kept_a_place_that_nobody_came_for_ranks_first() {
    let plan = read(
        r#"entrants = ["A", "B", "C", "D"]
        [[stage]]
        format = "knockout"
        results = [
          { round = 1, sides = ["A", "D"], score = [0, 0], absent = ["A", "D"] },
          { round = 1, sides = ["B", "C"], score = [1, 0] },
          { round = 2, sides = ["A", "B"], score = [1, 0] },
        ]"#,
    );
    assert_eq!(ranks(&plan), [("A", 1), ("B", 2), ("C", 3), ("D", 3)]);
}

#[test]
fn in_a_ladder_the_best_seeds_enter_later() {
    let mut plan = plan(Format::Knockout, 4);
    plan.stages[0].joins = [(0, 3), (1, 2)].into();
    assert_eq!(play_out(&mut plan).0, [[[2, 3]], [[1, 2]], [[0, 1]]]);
}

#[test]
fn a_double_elimination_of_eight_has_the_usual_rounds() {
    let (rounds, progress) = play_out(&mut plan(Format::Double, 8));
    assert_eq!(rounds.iter().map(Vec::len).collect::<Vec<_>>(), [4, 4, 3, 1, 1, 1]);
    assert_eq!(progress.podium, [0, 1, 2]);
}

#[test]
fn the_winner_of_the_losers_side_must_win_the_final_twice_unless_that_is_turned_off() {
    for (single_final, finals) in [(false, 2), (true, 1)] {
        let mut plan = plan(Format::Double, 2);
        plan.stages[0].single_final = single_final;
        play_round(&mut plan, better_seed_wins);
        let upset = |[a, b]: [usize; 2], games| better_seed_wins([b, a], games);
        assert_eq!(std::iter::from_fn(|| play_round(&mut plan, upset)).count(), finals);
        assert_eq!(plan.progress().unwrap().champions, [1]);
    }
}

#[test]
fn in_a_league_each_starts_half_their_games() {
    for entrants in 2..=12 {
        let progress = plan(Format::League, entrants).progress().unwrap();
        assert_eq!(progress.stage().rounds as usize, entrants.next_multiple_of(2) - 1);
        for seed in 0..entrants {
            let starts = progress.stage().pairings.iter().filter(|it| it.first == seed).count();
            assert!(
                (2 * starts).abs_diff(entrants - 1) <= 1,
                "{seed} of {entrants} starts {starts}"
            );
        }
    }
}

#[test]
fn each_tiebreak_parts_those_who_are_level_so_far() {
    let with = |tiebreaks: &str| {
        let plan = read(&format!(
            r#"entrants = ["A", "B", "C", "D"]
            [[stage]]
            format = "league"
            best_of = 3
            {tiebreaks}
            results = [
              {{ sides = ["A", "B"], score = [1, 2], points = [300, 200] }},
              {{ sides = ["A", "C"], score = [2, 0] }}, {{ sides = ["A", "D"], score = [2, 0] }},
              {{ sides = ["B", "C"], score = [2, 1] }}, {{ sides = ["B", "D"], score = [0, 2] }},
              {{ sides = ["C", "D"], score = [0, 0] }},
            ]"#
        ));
        ranks(&plan).iter().map(|(name, rank)| format!("{rank}{name}")).collect::<String>()
    };
    assert_eq!(with(""), "1A2B3D4C");
    assert_eq!(with("tiebreaks = []"), "1A1B3D4C");
    assert_eq!(with(r#"tiebreaks = ["head_to_head", "game_difference"]"#), "1B2A3D4C");
    assert_eq!(with(r#"tiebreaks = ["opponent_wins_cut", "point_difference"]"#), "1A2B3D4C");
}

#[test]
fn group_winners_meet_the_seconds_of_other_groups() {
    let mut plan = plan(Format::League, 8);
    (plan.stages[0].groups, plan.stages[0].advance) = (Some(Groups::Count(2)), Some(2));
    plan.stages.push(Stage::default());
    let (rounds, progress) = play_out(&mut plan);
    assert_eq!(progress.stages[0].groups, [[0, 3, 4, 7], [1, 2, 5, 6]]);
    assert_eq!(rounds[3..], [vec![[0, 2], [1, 3]], vec![[0, 1]]]);
}

#[test]
fn a_season_gives_the_next_with_promotions_made() {
    let mut plan = plan(Format::League, 9);
    (plan.stages[0].groups, plan.stages[0].promote) = (Some(Groups::Count(3)), Some(1));
    assert_eq!(plan.next_season(&plan.progress().unwrap()), None);
    let divisions = |plan: &Plan| {
        let next = plan.next_season(&plan.progress().unwrap()).unwrap();
        assert!(next.stages[0].results.is_empty());
        let names = |group: &Vec<usize>| {
            group.iter().map(|&it| &*next.entrants[it].name).collect::<String>()
        };
        next.progress().unwrap().stage().groups.iter().map(names).collect::<Vec<_>>()
    };
    assert_eq!(play_out(&mut plan).1.champions, [0]);
    assert_eq!(divisions(&plan), ["P1P2P4", "P3P5P7", "P6P8P9"]);
    plan.stages[0].withdrawn.insert(1, 9);
    assert_eq!(divisions(&plan), ["P1P3P4", "P5P7", "P6P8P9"]);
}

#[test]
fn swiss_pairs_equal_scores_and_evens_out_who_starts() {
    let (mut plan, rng) = (plan(Format::Swiss, 64), &mut StdRng::seed_from_u64(2));
    for _ in 0..6 {
        let rows = plan.progress().unwrap().stages.remove(0).rows;
        let wins = |seed| rows.iter().find(|row| row.seed == seed).unwrap().wins;
        let due = play_round(&mut plan, |_, _| toss(rng)).unwrap();
        assert!(due.iter().all(|&[a, b]| wins(a) == wins(b)));
    }
    let starts = |seed| plan.stages[0].results.iter().filter(|it| it.sides[0] == seed).count();
    assert!((0..64).all(|seed| (2..=4).contains(&starts(seed))));
}

fn toss(rng: &mut StdRng) -> Score {
    Score { duels: vec![if rng.random() { [1, 0] } else { [0, 1] }], ..Score::default() }
}

#[test]
#[ignore = "measures; run it alone, in a release build"]
fn time_a_swiss_of_256() {
    let (mut plan, rng) = (plan(Format::Swiss, 256), &mut StdRng::seed_from_u64(3));
    plan.stages[0].rounds = Some(20);
    let time = |plan: &Plan| {
        let began = Instant::now();
        plan.progress().unwrap();
        began.elapsed()
    };
    let round = |_| Some(time(&plan)).filter(|_| play_round(&mut plan, |_, _| toss(rng)).is_some());
    let slowest = (0..20).filter_map(round).max().unwrap();
    println!(
        "The slowest of 20 pairings: {slowest:?}. The standings after them: {:?}",
        time(&plan)
    );
}
