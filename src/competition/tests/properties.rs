//! Whole competitions of every format, with late entries, withdrawals, absences and corrections.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{plan, play_round};
use crate::competition::{
    Entrant, Format, Groups, Listed, MOST_ENTRANTS, Pairing, Phase, Plan, Progress, Score, Seed,
    Stage, StageProgress, Tiebreak, export, file,
};

fn random_plan(format: Format, entrants: usize, rng: &mut StdRng) -> Plan {
    let mut plan = plan(format, entrants);
    plan.boards = rng.random_bool(0.2).then(|| rng.random_range(2..6));
    let stage = &mut plan.stages[0];
    stage.best_of = [&[][..], &[3], &[1, 3, 5]].choose(rng).unwrap().to_vec();
    stage.third_place = format == Format::Knockout && rng.random();
    // Small Swiss stages get more rounds than they have fresh pairings for.
    stage.rounds = (format == Format::Swiss).then_some(if entrants <= 10 { 12 } else { 4 });
    if (8..MOST_ENTRANTS).contains(&entrants) && rng.random_bool(0.3) {
        (stage.groups, stage.top) =
            (Some(Groups::Count(rng.random_range(2..5))), Some(rng.random_range(2..9)));
        plan.stages.push(Stage { format: *Format::ALL.choose(rng).unwrap(), ..Stage::default() });
    }
    plan
}

fn random_score(boards: usize, best_of: u32, rng: &mut StdRng) -> Score {
    let needed = Score::needed(best_of);
    let duel = |rng: &mut StdRng| {
        let lost = rng.random_range(0..needed);
        if rng.random() { [needed, lost] } else { [lost, needed] }
    };
    match rng.random_range(0..30) {
        0 => Score::void(boards),
        1 => Score::void(boards).forfeited([rng.random(), true], best_of),
        _ => Score {
            duels: (0..boards).map(|_| duel(rng)).collect(),
            points: Some([(); 2].map(|()| rng.random_range(0..200))),
            ..Score::default()
        },
    }
}

/// Between two rounds, as a referee would.
fn interfere(plan: &mut Plan, progress: &Progress, rng: &mut StdRng) {
    let (index, Some(round)) = (progress.current, progress.stage().open_round()) else { return };
    let has_had_final =
        progress.stage().pairings.iter().any(|it| it.phase == Phase::Final && it.round < round);
    let (seed, boards) = (plan.entrants.len(), plan.boards.unwrap_or(1) as usize);
    match rng.random_range(0..8) {
        0 => {
            _ = plan.stages[index]
                .withdrawn
                .entry(*progress.stage().entrants.choose(rng).unwrap())
                .or_insert(round)
        }
        1 if seed < MOST_ENTRANTS && !has_had_final && plan.stages[index].joins.len() < 3 => {
            plan.stages
                .iter_mut()
                .zip(&progress.stages[..=index])
                .for_each(|(stage, it)| stage.freeze(it));
            plan.entrants.push(Entrant { name: format!("Late {seed}"), players: Vec::new() });
            let stage = &mut plan.stages[index];
            stage.rounds =
                stage.rounds.or((stage.format == Format::Swiss).then_some(progress.stage().rounds));
            stage.entrants.as_mut().unwrap().push(seed);
            stage.joins.insert(seed, round);
            if let Some(Groups::Lists(lists)) = &mut stage.groups {
                lists[0].push(seed);
            }
        }
        2 if !plan.stages[index].results.is_empty() => {
            let stage = &mut plan.stages[index];
            let chosen = rng.random_range(0..stage.results.len());
            let corrected = stage.results[chosen].round.unwrap();
            stage.results[chosen].score = Some(random_score(boards, stage.best_of(corrected), rng));
            // In a bracket, what follows from it is played again.
            let is_bracket = stage.format.is_bracket();
            stage.results.retain(|it| !is_bracket || it.round <= Some(corrected));
        }
        _ => {}
    }
}

fn have_met(pairings: &[&Pairing], a: Seed, b: Seed) -> bool {
    pairings.iter().any(|it| it.has(a) && it.has(b))
}

/// By trying every way.
fn can_pair_afresh(players: &[Seed], earlier: &[&Pairing], bye_for: &[Seed]) -> bool {
    let Some((&first, rest)) = players.split_first() else { return true };
    let without = |other| rest.iter().copied().filter(|&it| it != other).collect::<Vec<_>>();
    players.len() % 2 == 1 && bye_for.contains(&first) && can_pair_afresh(rest, earlier, &[])
        || rest.iter().any(|&other| {
            !have_met(earlier, first, other) && can_pair_afresh(&without(other), earlier, bye_for)
        })
}

fn seeds(pairing: &Pairing) -> impl Iterator<Item = Seed> + use<> {
    [pairing.first].into_iter().chain(pairing.second)
}

fn check_swiss(stage: &Stage, shown: &StageProgress, group: usize) {
    for round in 1..=shown.rounds {
        let own = shown.pairings.iter().filter(|it| it.group == group && it.round <= round);
        let (now, earlier): (Vec<&Pairing>, Vec<&Pairing>) = own.partition(|it| it.round == round);
        let mut seated: Vec<Seed> = now.iter().copied().flat_map(seeds).collect();
        let mut active = shown.groups[group].clone();
        active.retain(|&it| stage.first_round_of(it) <= round && !stage.has_withdrawn(it, round));
        seated.sort();
        active.sort();
        assert!(seated == active || active.len() < 2 && seated.is_empty());
        let byes =
            |seed| earlier.iter().filter(|it| it.first == seed && it.second.is_none()).count();
        let fewest = seated.iter().map(|&it| byes(it)).min();
        let owed: Vec<Seed> =
            seated.iter().copied().filter(|&it| Some(byes(it)) == fewest).collect();
        assert!(now.iter().all(|it| it.second.is_some() || owed.contains(&it.first)));
        let repeats = now
            .iter()
            .any(|it| it.second.is_some_and(|second| have_met(&earlier, it.first, second)));
        assert!(!repeats || !can_pair_afresh(&seated, &earlier, &owed), "{now:?}");
    }
}

/// One without a winner still sends only the better seed on.
fn check_bracket(stage: &Stage, shown: &StageProgress, group: usize) {
    let mut defeats: BTreeMap<Seed, usize> =
        shown.groups[group].iter().map(|&it| (it, 0)).collect();
    let (lives, mut played) = (if stage.format == Format::Double { 2 } else { 1 }, Vec::new());
    played.extend(shown.pairings.iter().filter(|it| it.group == group && it.phase != Phase::Third));
    for (pairing, sides) in played.iter().filter_map(|it| Some((it, it.sides()?))) {
        assert!(sides.iter().all(|seed| defeats[seed] < lives), "someone plays on who is out");
        let better = *shown.entrants.iter().find(|seed| sides.contains(seed)).unwrap();
        let winner = pairing.winner().unwrap_or(better);
        *defeats.get_mut(&sides[usize::from(sides[0] == winner)]).unwrap() += 1;
    }
    let left: Vec<Seed> = defeats.iter().filter(|it| *it.1 < lives).map(|it| *it.0).collect();
    let first: Vec<Seed> = shown
        .rows
        .iter()
        .filter(|it| it.group == group && it.rank == 1)
        .map(|it| it.seed)
        .collect();
    assert!(left == first && left.len() <= 1, "{left:?} are out before their last loss");
}

fn check_standings(plan: &Plan, stage: &Stage, shown: &StageProgress) {
    let mut count = vec![[0_i64; 7]; plan.entrants.len()];
    for pairing in &shown.pairings {
        let Some((sides, score)) = pairing.sides().zip(pairing.score.as_ref()) else {
            count[pairing.first][0] += i64::from(stage.format != Format::Double);
            continue;
        };
        for (own, other) in [(0, 1), (1, 0)] {
            let games = |side: usize| score.duels.iter().map(|it| i64::from(it[side])).sum::<i64>();
            let duels = |side: usize| {
                score.duels.iter().filter(|it| it[side] > it[1 - side]).count() as i64
            };
            let lead = (duels(own) - duels(other), games(own) - games(other));
            let points = score.points.map_or(0, |it| i64::from(it[own]) - i64::from(it[other]));
            let more = [
                (lead > (0, 0)).into(),
                (lead < (0, 0) || score.absent[own]).into(),
                games(own),
                games(other),
                duels(own),
                duels(other),
                points,
            ];
            count[sides[own]].iter_mut().zip(more).for_each(|(sum, it)| *sum += it);
        }
    }
    let mut opponents = vec![0; count.len()];
    let counted =
        shown.pairings.iter().filter(|it| it.score.as_ref().is_some_and(|it| !it.is_void()));
    for [a, b] in counted.filter_map(Pairing::sides) {
        (opponents[a], opponents[b]) = (opponents[a] + count[b][0], opponents[b] + count[a][0]);
    }
    assert_eq!(shown.rows.len(), shown.entrants.len());
    for it in &shown.rows {
        let figures =
            [it.wins, it.losses, it.games_won, it.games_lost, it.duels_won, it.duels_lost]
                .map(i64::from);
        assert_eq!((&figures[..], it.point_difference), (&count[it.seed][..6], count[it.seed][6]));
        assert_eq!(i64::from(it.opponent_wins), opponents[it.seed]);
    }
    let tiebreaks = stage.tiebreaks(plan.boards.is_some());
    let plain = || tiebreaks.iter().take_while(|&&it| it != Tiebreak::HeadToHead);
    for pair in
        shown.rows.windows(2).filter(|it| it[0].group == it[1].group && !stage.format.is_bracket())
    {
        let [a, b] = [&pair[0], &pair[1]]
            .map(|row| (row.wins, Vec::from_iter(plain().map(|&it| row.figure(it)))));
        assert!(a >= b && (a == b || pair[0].rank < pair[1].rank), "{pair:?}");
    }
}

fn check_export(plan: &Plan, progress: &Progress) {
    let again = file::read(file::write(plan).as_bytes()).unwrap();
    assert_eq!(again, *plan);
    let json = |plan, progress| serde_json::json!(export::report(plan, progress));
    assert_eq!(json(&again, &again.progress().unwrap()), json(plan, progress));
}

fn play_whole(format: Format, entrants: usize, rng: &mut StdRng) {
    let mut plan = random_plan(format, entrants, rng);
    let (boards, exported_in) = (plan.boards.unwrap_or(1) as usize, rng.random_range(0..6));
    for rounds in 0.. {
        assert!(rounds < 2 * entrants + 100, "it does not end");
        if rounds < 20 {
            let progress = plan.progress().unwrap();
            if rounds == exported_in {
                check_export(&plan, &progress);
            }
            interfere(&mut plan, &progress, rng);
        }
        if play_round(&mut plan, |_, best_of| random_score(boards, best_of, rng)).is_none() {
            break;
        }
    }
    let progress = plan.progress().unwrap();
    assert!(progress.is_finished && progress.stages.iter().all(|it| it.upcoming.is_empty()));
    for (stage, shown) in plan.stages.iter().zip(&progress.stages) {
        let seats: Vec<(u32, Seed)> =
            shown.pairings.iter().flat_map(|it| seeds(it).map(|seed| (it.round, seed))).collect();
        assert_eq!(
            BTreeSet::from_iter(&seats).len(),
            seats.len(),
            "someone has two pairings in a round"
        );
        assert!(seats.iter().all(|&(round, seed)| stage.first_round_of(seed) <= round));
        for (group, members) in shown.groups.iter().enumerate() {
            let own = shown.pairings.iter().filter(|it| it.group == group);
            match stage.format {
                Format::League => {
                    let met =
                        BTreeSet::from_iter(own.clone().map(|it| BTreeSet::from_iter(seeds(it))));
                    assert_eq!(
                        [met.len(), own.count()],
                        [members.len() * members.len().saturating_sub(1) / 2; 2]
                    );
                }
                Format::Swiss => check_swiss(stage, shown, group),
                Format::Knockout | Format::Double => check_bracket(stage, shown, group),
            }
        }
        check_standings(&plan, stage, shown);
    }
}

fn play_every_size(format: Format, large: &[usize]) {
    for (seed, entrants) in
        (0..).zip((2..=12).flat_map(|it| [it; 6]).chain(13..=33).chain(large.iter().copied()))
    {
        eprintln!("seed {seed}, with {entrants} entrants");
        play_whole(format, entrants, &mut StdRng::seed_from_u64(seed));
    }
}

#[test]
fn every_league_ends_and_keeps_its_rules() {
    play_every_size(Format::League, &[64]);
}

/// All its 32,640 results come at once: round by round, it would take a minute.
#[test]
fn a_league_of_256_keeps_its_rules() {
    let (mut plan, rng) = (plan(Format::League, 256), &mut StdRng::seed_from_u64(1));
    let pairings = plan.progress().unwrap().stages.remove(0).pairings;
    let result = |it: Pairing| Listed {
        sides: it.sides().unwrap(),
        score: Some(random_score(1, 1, rng)),
        ..Default::default()
    };
    plan.stages[0].results = pairings.into_iter().map(result).collect();
    let progress = plan.progress().unwrap();
    assert!(progress.is_finished && progress.stage().rounds == 255);
    check_standings(&plan, &plan.stages[0], progress.stage());
}

#[test]
fn every_swiss_ends_and_keeps_its_rules() {
    play_every_size(Format::Swiss, &[63, 129, 256]);
}

#[test]
fn every_knockout_ends_and_keeps_its_rules() {
    play_every_size(Format::Knockout, &Vec::from_iter((34..=256).step_by(6)));
}

#[test]
fn every_double_elimination_ends_and_keeps_its_rules() {
    play_every_size(Format::Double, &Vec::from_iter((34..=256).step_by(6)));
}
