//! Version 3 makes a plan of a club's tournament, and of each of its duels.

use serde_json::Value;

use super::to_3_clubs::{items, parse};
use crate::club::competition::{Board, Meeting, PairingKey, Status};
use crate::club::{Competition, Slot};
use crate::competition::{Format, Listed, Phase, Plan, Score, Stage};
use crate::table::{Options, Person};

pub fn convert(tournament: &Value, duels: &[&Value]) -> Vec<Competition> {
    let all =
        self::tournament(tournament).into_iter().chain(duels.iter().copied().filter_map(duel));
    (1..).zip(all).map(|(id, competition)| Competition { id, ..competition }).collect()
}

/// One that is being played at its table.
fn meeting(round: u32, sides: [usize; 2], best_of: u32, board: Board) -> Meeting {
    let meeting = Meeting::new(PairingKey { stage: 0, round, sides }, Phase::Round, best_of);
    Meeting { boards: vec![board], is_on: true, is_announced: true, ..meeting }
}

fn slot(old: &Value) -> Option<Slot> {
    Some(Slot { fixture: parse(&old["fixture"])?, table: parse(&old["table"])?, is_reused: false })
}

fn duel(old: &Value) -> Option<Competition> {
    let (players, best_of): ([Person; 2], u32) = (parse(&old["players"])?, parse(&old["best_of"])?);
    let duel = Competition::duel(
        0,
        players.each_ref(),
        best_of,
        parse(&old["options"])?,
        parse(&old["origin"])?,
    );
    let board = Board {
        players,
        wins: parse(&old["wins"])?,
        slot: slot(&old["slot"]),
        has_begun: true,
        ..Board::default()
    };
    Some(Competition {
        round: Some((0, 1)),
        meetings: vec![meeting(1, [0, 1], best_of, board)],
        ..duel
    })
}

fn tournament(old: &Value) -> Option<Competition> {
    let (format, options): (Format, Options) = (parse(&old["format"])?, parse(&old["options"])?);
    let rounds = parse(&old["planned_rounds"]).filter(|&it| it > 0 && format == Format::Swiss);
    let (mut stage, runner) =
        (Stage { format, rounds, ..Stage::default() }, parse::<String>(&old["runner"])?);
    let plan = Plan { terms: options.terms(), ..Plan::default() };
    let mut new = Competition {
        number: Some(1),
        plan,
        takes_entries: true,
        is_round_told: true,
        ..Competition::default()
    };
    let people: Vec<Person> =
        items(&old["entrants"]).map(|it| parse(&it["person"])).collect::<Option<_>>()?;
    for person in &people {
        let mut entrant = new.entrant_of(person);
        entrant.players.retain(|player| !player.id.starts_with("anonymous:"));
        new.plan.entrants.push(entrant);
    }
    let named = people.iter().find(|it| it.id == runner).cloned();
    new.referees.extend(
        named.or(Some(Person { id: runner, name: String::new() })).filter(|it| !it.id.is_empty()),
    );

    let mut last_paired = vec![0; people.len()];
    for (round, old) in (1..)
        .zip(items(&old["rounds"]))
        .flat_map(|(round, it)| items(it).map(move |it| (round, it)))
    {
        let (first, second): (usize, Option<usize>) =
            (parse(&old["first"])?, parse(&old["second"])?);
        *last_paired.get_mut(first)? = round;
        new.round = Some((0, round));
        let Some(second) = second else { continue };
        *last_paired.get_mut(second)? = round;
        let (sides, score) = ([first, second], score(&old["verdict"]));
        if score.is_none() {
            let board = Board {
                players: sides.map(|it| people[it].clone()),
                slot: slot(&old["slot"]),
                has_begun: true,
                ..Board::default()
            };
            new.meetings.push(meeting(round, sides, 1, board));
        }
        stage.results.push(Listed {
            round: Some(round),
            sides,
            score,
            is_drawn: true,
            ..Listed::default()
        });
    }
    let withdrawn =
        items(&old["entrants"]).enumerate().filter(|(_, it)| it["has_withdrawn"] == true);
    stage.withdrawn = withdrawn.map(|(seed, _)| (seed, last_paired[seed] + 1)).collect();
    new.plan.stages.push(stage);
    if old["is_finished"] == true {
        let winners = new.plan.progress().map(|it| it.champions).unwrap_or_default();
        (new.status, new.champions) =
            (Status::Finished, winners.into_iter().map(|it| people[it].id.clone()).collect());
    } else if new.round.is_some() {
        new.status = Status::Running;
    }
    Some(new)
}

/// Only the difference of the points was kept.
fn score(verdict: &Value) -> Option<Score> {
    let winner: Option<usize> = parse(verdict.get("winner")?)?;
    let for_winner = |figure: u32| [0, 1].map(|side| if winner == Some(side) { figure } else { 0 });
    Some(match verdict["was_played"].as_bool()? {
        true => Score {
            duels: vec![for_winner(1)],
            points: Some(for_winner(parse(&verdict["difference"])?)),
            ..Score::default()
        },
        false => Score::void(1).forfeited([0, 1].map(|side| winner != Some(side)), 1),
    })
}
