//! Random valid records, cut at any decision, are read by every command that takes one.

use bastide::game::{Forfeit, ForfeitCause, Game, Record, Ties};
use rand::{RngExt, rngs::StdRng, seq::IndexedRandom, seq::IteratorRandom};

use super::command::run;
use super::properties::{random_action, tables};

/// The game at its start, at its end, and at a random decision of each kind.
fn cuts(mut game: Game, rng: &mut StdRng) -> Vec<Game> {
    let mut all = vec![game.clone()];
    while game.decision().is_some() {
        game.play(random_action(&game, rng)).unwrap();
        all.push(game.clone());
    }
    let mut any = |is_walking| {
        all.iter().filter(|it| it.turn_under_way().is_some() == is_walking).choose(rng)
    };
    [any(true), any(false), all.first(), all.last()].into_iter().flatten().cloned().collect()
}

/// With any of a record's optional parts.
fn written(game: &Game, rng: &mut StdRng) -> Record {
    let seats: Vec<_> = game.state().seats().collect();
    let names = ["@ada:example.org", "computer:easy", "", "guest:Sam", "Bo\n"];
    let players = seats.iter().map(|_| names.choose(rng).unwrap().to_string()).collect();
    let mut record =
        if rng.random() { game.record(players) } else { game.record_with_deck(players) };
    if rng.random_bool(0.3) {
        for seat in seats.into_iter().filter(|_| rng.random()).collect::<Vec<_>>() {
            let (after, cause) =
                (rng.random_range(0..=record.moves.len()), ForfeitCause::ALL.choose(rng));
            record.forfeits.push(Forfeit {
                shared: rng.random(),
                ..Forfeit::new(seat, after, *cause.unwrap())
            });
        }
    }
    if rng.random() {
        record.ties = Ties::StarterLoses;
        record.times = record.moves.iter().map(|_| rng.random()).collect();
    }
    record
}

/// `BASTIDE_ALL_RECORDS` tries every mix of rules, and not every seventh.
#[test]
fn no_command_panics() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let (picture, saved, mut pending) = (path("picture.png"), path("saved"), 0);
    let step = if std::env::var_os("BASTIDE_ALL_RECORDS").is_some() { 1 } else { 7 };
    for (game, mut rng) in tables().step_by(step) {
        for game in cuts(game, &mut rng) {
            let record = written(&game, &mut rng);
            let text = serde_json::to_string(&record).unwrap();
            std::fs::write(&saved, &text).unwrap();
            let moves = rng.random_range(0..=record.moves.len()).to_string();
            // The second value says whether a game that is over, or has no move, may be refused.
            let commands: [(&[&str], bool); 10] = [
                (&["replay", "-", "--picture", &picture], false),
                (&["replay", "-", "--json"], false),
                (&["replay", "-", "--moves", &moves], false),
                (&["import", "-"], false),
                (&["hint", "-", "--effort", "1"], true),
                (&["hint", "-", "--effort", "1", "--json"], true),
                (&["analyse", "-", "--effort", "0"], true),
                (&["analyse", "-", "--effort", "0", "--json", "--moves", &moves], true),
                (&["review", "-", "--effort", "0", "--picture", &picture], true),
                (&["play", "--resume", "--text", "--save", &saved, "--dir", &path("")], true),
            ];
            // A review's time grows with its game, and a long one has nothing that a short one lacks.
            let is_quick = |words: &[&str]| words[0] != "review" || record.moves.len() < 45;
            for (words, may_refuse) in commands.into_iter().filter(|it| step == 1 || is_quick(it.0))
            {
                let output = run(words.iter().copied(), &record);
                let (status, errors) =
                    (output.status.code(), String::from_utf8_lossy(&output.stderr));
                let is_sound = status == Some(0) || may_refuse && status == Some(1);
                assert!(is_sound && !errors.contains("panic"), "{words:?}: {errors} for {text}");
            }
            pending += usize::from(record.pending.is_some());
        }
    }
    assert_ne!(pending, 0);
}
