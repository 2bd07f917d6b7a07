//! Whatever is typed, in whatever order.

use super::intent;
use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::Value;

use super::conversation::{Conversation, restarted};
use crate::chat::Intent;
use crate::post::Attachment;
use crate::table::{Command, Input, Mover, Player, Seconds, Table};

const PEOPLE: &[&str] = &["Ada", "Ada", "Bo", "Bo", "Cy", "Mod"];

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "", "", "", "", "", "", "easy", "hard hard", "river", "inns", "inns off", "traders", "old", "hints",
    "aids off", "blue", "30s", "off", "fr", "de", "Bo", "1", "1a", "2b1", "a0", "1 city", "1a pig",
];

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { rng_seed, cases, failure_persistence: None, ..Default::default() }
}

#[derive(Clone, Debug)]
enum Step {
    Say(&'static str, String),
    /// The person on turn types a legal move.
    Move(Index),
    Think,
    Show,
    Wait(Seconds),
    Leave(&'static str),
    Restart,
}

fn step() -> impl Strategy<Value = Step> {
    let say = |commands: Vec<&'static str>, words: &'static [&'static str]| {
        (select(PEOPLE), select(commands), select(words))
            .prop_map(|(name, command, words)| Step::Say(name, format!("!{command} {words}")))
    };
    prop_oneof![
        6 => say(super::command_names(), WORDS),
        8 => say(vec!["join", "join", "start", "undo", "accept", "unseat", "resign", "add", "pause"], &[""]),
        1 => say(vec!["clock"], &["30s", "off", "1m+5s"]),
        5 => any::<Index>().prop_map(Step::Move),
        3 => Just(Step::Think),
        3 => Just(Step::Show),
        2 => select(vec![25, 600, 90_000]).prop_map(|time| Step::Wait(Seconds(time))),
        1 => prop_oneof![3 => Just(Step::Restart), 1 => select(PEOPLE).prop_map(Step::Leave)],
    ]
}

fn play_any(room: &mut Conversation, index: Index) {
    let actions: Vec<_> = room.game().actions().collect();
    room.type_move(*index.get(&actions));
}

fn take(room: &mut Conversation, step: Step) {
    match step {
        Step::Say(name, text) => room.say(name, &text),
        Step::Move(index) => {
            if room
                .table
                .table_game()
                .and_then(|it| it.decider())
                .is_some_and(|seat| room.table_game().player(seat).is_person())
            {
                play_any(room, index);
            }
        }
        Step::Think => room.think(),
        Step::Show => room.input(Input::Shown(room.table.turn_id())),
        Step::Wait(time) => room.wait(time),
        Step::Leave(name) => room.leave_room(name),
        Step::Restart => room.table = restarted(&room.table),
    }
}

fn check_seats(players: &[Player], most: usize) {
    let colours: BTreeSet<_> = players.iter().map(|it| it.colour).collect();
    let people: Vec<_> = players.iter().filter_map(|it| it.who.user_id()).collect();
    assert!(players.len() <= most && colours.len() == players.len());
    assert_eq!(people.iter().collect::<BTreeSet<_>>().len(), people.len());
    assert!(players.is_empty() || !people.is_empty());
}

fn games(room: &Conversation) -> usize {
    room.careers().iter().map(|career| career.games as usize).sum()
}

fn check_step(before: &Table, games_before: usize, room: &Conversation, first_post: usize) {
    let (table, posts) = (&room.table, &room.posts[first_post..]);
    check_seats(table.lobby(), table.options().rules.most_seats());
    assert!(table.turn_id() >= before.turn_id());
    let ended = table.table_game().filter(|table_game| table_game.is_over() && before.is_playing());
    let players: BTreeSet<_> =
        ended.iter().flat_map(|it| it.players()).map(|it| it.who.id()).collect();
    assert_eq!(games(room), games_before + players.len());

    let Some(table_game) = table.table_game() else { return };
    check_seats(table_game.players(), table_game.game().state().rules().most_seats());
    if before.table_game().map(|it| it.game()) != Some(table_game.game()) {
        assert!(table.turn_id() > before.turn_id());
    }
    for post in posts {
        if let Some(Attachment::Picture(scene)) = &post.attachment {
            let drawn = scene.record.replay().unwrap();
            assert_eq!(drawn.record(scene.record.players.clone()), scene.record, "a tile is shown");
        }
    }
    let Some(seat) = table_game.decider() else { return assert!(table_game.is_over()) };
    assert!(table.lobby().is_empty());
    let rules = table.options().rules;
    let played = if table_game.is_lesson() { crate::game::Rules::new(rules.set) } else { rules };
    assert_eq!(played, table_game.game().state().rules());
    assert_eq!(table_game.proposal().is_some(), !table_game.awaited_votes().is_empty());
    // The game is never stuck: a computer thinks, the room has the turn's picture, it is paused,
    // or it waits a while for someone who has left.
    let pictured = room.posts.iter().rev().find_map(|post| post.turn.as_ref());
    let is_asked = table_game.player(seat).is_present()
        && pictured.is_some_and(|turn| turn.record == table_game.record());
    let is_awaited = table_game.is_deserted() && table.next_deadline().is_some();
    assert!(is_asked || table.job().is_some() || table_game.is_paused() || is_awaited);
    assert!(!table_game.is_paused() || table.job().is_none());
}

/// What is saved, without the counters that only grow and the time of the turn's picture.
fn timeless(room: &Conversation) -> (Value, Option<crate::game::Record>) {
    let (document, record) = room.saved();
    let mut document: Value = document.parse().unwrap();
    for path in ["/table/stamp", "/table/proposals_made", "/play/waiting/shown", "/play/longest"] {
        assert!(document.pointer_mut(path).unwrap().take().is_number());
    }
    document["play"]["waiting"]["stopwatch"].take();
    (document, record)
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_read_alike_in_any_case_and_spacing(
        prefix in select(vec!["", "", "/", "//", "!"]),
        command in select([&super::command_names()[..], &[""; 20]].concat()),
        words in prop::collection::vec(prop_oneof![select(WORDS).prop_map(String::from), "[0-9a-e]{1,3}", "\\PC{0,6}", ".{0,4}"], 0..4),
        addressed: bool,
    ) {
        let text = format!("{prefix}{command} {}", words.join(" "));
        let command = intent(&text, addressed);
        // Names and wrong words are kept as they were typed.
        let names = ["stats", "games", "table", "guest", "admit", "duel", "tournament", "accept", "refuse", "enter", "withdraw", "team", "lineup", "schedule", "result", "timezone", "insights", "upload", "fairplay"].iter().any(|it| text.contains(it));
        if !names && !matches!(command, Some(Intent::Table(Command::Unseat(_) | Command::Misused { .. }))) {
            let loud = format!(" {} ", text.to_ascii_uppercase().replace(' ', "  "));
            prop_assert_eq!(intent(&loud, addressed), command);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_order_of_commands_keeps_the_table_sound(steps in prop::collection::vec(step(), 150)) {
        let mut room = Conversation { draws: false, thinks: false, delivers: false, ..Conversation::new() };
        for step in steps {
            let (before, played, posts) = (room.table.clone(), games(&room), room.posts.len());
            take(&mut room, step);
            check_step(&before, played, &room, posts);
        }
    }

    #[test]
    fn any_order_of_commands_keeps_a_table_with_a_dragon_sound(
        clock in select(vec!["off", "30s", "1m+5s"]),
        steps in prop::collection::vec(prop_oneof![step(), any::<Index>().prop_map(Step::Move), Just(Step::Show)], 100),
    ) {
        let mut room = super::expansions::walking(&format!("Ada> !clock {clock}"));
        (room.draws, room.thinks, room.delivers) = (false, false, false);
        for step in steps {
            let (before, played, posts) = (room.table.clone(), games(&room), room.posts.len());
            take(&mut room, step);
            check_step(&before, played, &room, posts);
        }
    }

    #[test]
    fn a_move_and_its_undo_give_back_the_same_table(
        options in prop::sample::subsequence(vec!["old", "river", "inns", "traders", "easy", "hard"], 0..=6),
        earlier in prop::collection::vec(any::<Index>(), 0..16),
        chosen: Index,
        restarts: [bool; 4],
    ) {
        let mut room = Conversation { draws: false, ..Conversation::new() };
        room.script(&format!("Ada> !join\nBo> !join\nAda> !start {}", options.join(" ")));
        earlier.into_iter().for_each(|index| play_any(&mut room, index));
        let (before, game, turn) = (timeless(&room), room.game().clone(), room.last().turn.clone());
        let (mover, other) = if room.on_turn().name == "Ada" { ("Ada", "Bo") } else { ("Bo", "Ada") };
        let (undo, accept) = (Step::Say(mover, "!undo".into()), Step::Say(other, "!accept".into()));
        let steps = [Step::Move(chosen), undo, accept, Step::Show];
        for (index, (step, restart)) in steps.into_iter().zip(restarts).enumerate() {
            if restart {
                take(&mut room, Step::Restart);
            }
            take(&mut room, step);
            if index == 0 {
                prop_assert_eq!(room.table_game().movers().get(game.turns().len()), Some(&Mover::Person));
            }
        }
        prop_assert_eq!((timeless(&room), room.game(), &room.last().turn), (before, &game, &turn));
    }
}
