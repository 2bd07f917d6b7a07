mod files;
mod formats;
mod properties;
mod times;

use super::{Entrant, Format, Plan, Progress, Score, Seed, Stage, file};

fn plan(format: Format, entrants: usize) -> Plan {
    let entrant = |seed: usize| Entrant { name: format!("P{}", seed + 1), players: Vec::new() };
    Plan {
        entrants: (0..entrants).map(entrant).collect(),
        stages: vec![Stage { format, ..Stage::default() }],
        ..Plan::default()
    }
}

fn read(text: &str) -> Plan {
    file::read(text.as_bytes()).unwrap()
}

/// Gives every pairing that is due a score. Returns them, or none if the competition is over.
fn play_round(
    plan: &mut Plan,
    mut score: impl FnMut([Seed; 2], u32) -> Score,
) -> Option<Vec<[Seed; 2]>> {
    let progress = plan.progress().unwrap();
    let (stage, round) = (&mut plan.stages[progress.current], progress.stage().open_round()?);
    let due: Vec<[Seed; 2]> = progress.due(progress.current).filter_map(|it| it.sides()).collect();
    for &sides in &due {
        let score = Some(score(sides, stage.best_of(round)));
        match stage.results.iter_mut().find(|it| it.round == Some(round) && it.sides == sides) {
            Some(listed) => listed.score = score,
            None => stage.results.push(super::Listed {
                round: Some(round),
                sides,
                score,
                ..Default::default()
            }),
        }
    }
    Some(due)
}

fn better_seed_wins([a, b]: [Seed; 2], best_of: u32) -> Score {
    let needed = Score::needed(best_of);
    Score { duels: vec![if a < b { [needed, 0] } else { [0, needed] }], ..Score::default() }
}

/// With each round's pairings, the better seed first.
fn play_out(plan: &mut Plan) -> (Vec<Vec<[Seed; 2]>>, Progress) {
    let mut rounds: Vec<_> = std::iter::from_fn(|| play_round(plan, better_seed_wins)).collect();
    rounds.iter_mut().flatten().for_each(|sides| sides.sort());
    (rounds, plan.progress().unwrap())
}
