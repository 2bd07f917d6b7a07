//! The words of reviews and problems. What the computer finds is scripted.

use super::assert_transcript;
use super::conversation::{Conversation, legal_moves};
use crate::club::ActorMessage;
use crate::club::study::{AnalysisRequest, Day, Source, StudyReply, Task};
use crate::computer::study::{
    Analysis, Problem, RatedAction, Report, ReviewedMove, Theme, Verdict,
};
use crate::game::{Action, Game, Move};
use crate::room::parts::{Act, Study};
use crate::table::{Seconds, Topic};

/// The moves with the tile in hand: those that pay most at once come first.
fn by_points(game: &Game) -> Vec<Action> {
    let mut moves = legal_moves(game.state(), game.hand().unwrap());
    let paid = |&chosen: &Move| {
        let mut after = game.clone();
        after.play(chosen).unwrap();
        std::cmp::Reverse(after.state().scores()[game.state().to_move().index()])
    };
    moves.sort_by_key(paid);
    moves.into_iter().map(Action::from).collect()
}

fn ranking(game: &Game) -> Vec<RatedAction> {
    let valued = |(place, action): (u8, Action)| {
        let chance = 0.6 - f32::from(place) / 50.0;
        RatedAction {
            action,
            chance,
            lead: 3.0 - f32::from(place),
            chances: vec![chance, 1.0 - chance],
            draws: None,
        }
    };
    (0..).zip(by_points(game)).map(valued).collect()
}

/// Only the first move is a mistake.
fn judged(game: &Game, turn: usize) -> ReviewedMove {
    let (made, is_mistake) = (&game.turns()[turn], turn == 0);
    let best = if is_mistake { by_points(&game.rewound(0))[0] } else { Action::Tile(made.play) };
    let (cost, loss) = if is_mistake { (0.12, 2.24) } else { (0.0, 0.0) };
    let tile = Verdict { turn, action: 0, seat: made.seat, best, chance: 0.6, cost, loss };
    let mut moves = ranking(&game.rewound(turn));
    moves.retain(|it| [best, Action::Tile(made.play)].contains(&it.action));
    let (analysis, theme) = (Analysis { moves }, Theme::Building);
    ReviewedMove {
        tile,
        missteps: Vec::new(),
        luck: turn as f32 - 0.5,
        chances: vec![0.48, 0.52],
        analysis,
        theme,
    }
}

impl Conversation {
    fn grant_analysis_request(&mut self, task: Task, told: StudyReply) {
        let analysis_request = AnalysisRequest { task, thread: None };
        assert_eq!(self.room_state.studies, std::slice::from_ref(&analysis_request));
        self.act(|| Act::Study(Study::Done(analysis_request.clone(), told.clone().into())));
        assert_eq!(self.room_state.studies, []);
    }

    /// Its best move is `1c city`.
    fn pose(&mut self, day: Day) {
        let other = Self::playing(&["Ada", "Bo"], "!start", &["E"]);
        let (record, ranking) =
            (other.game().record(vec![String::new(); 2]), ranking(other.game()));
        let problem = Problem { record, obvious: ranking[3].action, ranking };
        self.store.db().keep_problem(self.table_ref().club, day, &problem).unwrap();
    }

    fn solves(&self, name: &str, day: Day) {
        let (db, club) = (self.store.db(), self.table_ref().club);
        let daily_problem = db.problem(club, day).unwrap().unwrap();
        let (person, best) =
            (super::conversation::person(name), daily_problem.problem.ranking[0].action);
        assert!(db.answer(club, &daily_problem, &person, best).unwrap());
    }
}

#[test]
fn a_review() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start", &["E"]);
    room.refused("Bo> !review");
    room.quietly(|room| room.script("Ada> 2c none\nBo> !resign\nBo> !resign"));
    room.refused("Bo> !review 2\nBo> !review move");
    let game = room.game().clone();
    let turns = vec![judged(&game, 0)];
    let report = Report { start: vec![0.5; 2], turning_points: vec![turns[0].tile], turns };
    for language in ["en", "fr", "de"] {
        room.quietly(|room| room.say("Ada", &format!("!language {language}")));
        let task = |number| Task::Review {
            file: None,
            game: Some(1),
            number,
            follows_review: false,
            ties: None,
        };
        room.say("Bo", "!review");
        room.grant_analysis_request(
            task(None),
            StudyReply::Review(room.table.clone(), Source::Game(1), report.clone()),
        );

        room.say("Bo", "!review 1 move 1");
        room.grant_analysis_request(
            task(Some(1)),
            StudyReply::Move(room.table.clone(), Source::Game(1), judged(&game, 0)),
        );
    }
    room.transcript = room.transcript.replace(room.room_state.web_key.as_ref().unwrap(), "KEY");
    assert_transcript!(room);
}

#[test]
fn the_days_problem() {
    let (mut room, today) = (Conversation::new(), Day::today());
    room.refused("Ada> !answer 1c city\nAda> !problem solution\nAda> !problem on");
    for back in [4, 2, 1] {
        room.pose(Day(today.0 - back));
        room.solves("Ada", Day(today.0 - back));
    }
    room.pose(today);
    room.script(
        "Ada> !problem
        Ada> !answer 1
        Ada> !answer 9c city
        Ada> !answer what?
        Bo> !answer 2c none
        Bo> !answer 1c city
        Ada> !answer ||1c knight||
        Ada> !problem solution
        Mod> !problem on",
    );
    for (language, name) in [("fr", "Cy"), ("de", "Di")] {
        room.quietly(|room| room.say(name, &format!("!language {language}")));
        room.script(&format!(
            "{name}> !problem\n{name}> !answer 1c none\n{name}> !problem solution"
        ));
    }
    for (day, word) in [(today, "TODAY"), (Day(today.0 - 1), "YESTERDAY")] {
        room.transcript =
            room.transcript.replace(&day.date(), word).replace(&day.0.to_string(), word);
    }
    room.transcript = room.transcript.replace(room.room_state.web_key.as_ref().unwrap(), "KEY");
    assert_transcript!(room);
}

/// What the club is set to do when the calendar shows `day`.
fn dawn(room: &Conversation, day: Day) -> Vec<Task> {
    let (db, club) = (room.store.db(), room.table_ref().club);
    db.set_present(club, true).unwrap();
    // The calendar is looked at many times a day.
    (0..2).for_each(|_| db.turn_calendar(day).unwrap());
    let actor_messages = std::iter::from_fn(|| {
        let (id, actor_message) = db.first_actor_message(club).unwrap()?;
        db.remove_actor_message(id).unwrap();
        if let Some(ActorMessage::Study(analysis_request)) = actor_message {
            Some(analysis_request.task)
        } else {
            panic!("{actor_message:?}")
        }
    });
    actor_messages.collect()
}

#[test]
fn a_new_day_brings_a_solution_that_somebody_waits_for_and_a_problem_only_if_the_club_asked() {
    let (mut room, today) = (Conversation::new(), Day::today());
    let day = |ahead: u32| Day(today.0 + ahead);
    let dawn = |room: &Conversation, ahead| dawn(room, day(ahead));
    (0..2).for_each(|ahead| room.pose(day(ahead)));
    room.solves("Ada", today);
    assert_eq!(dawn(&room, 0), []);
    assert_eq!(dawn(&room, 1), [Task::Solution(today)]);
    assert_eq!(dawn(&room, 2), []);
    room.say("Mod", "!problem on");
    assert_eq!(dawn(&room, 3), [Task::Problem(day(3))]);
    room.say("Mod", "!problem off");
    assert_eq!(dawn(&room, 4), []);
}

#[test]
fn an_answer_in_reply_to_yesterdays_problem_is_not_spent_on_todays() {
    let (mut room, today) = (Conversation::new(), Day::today());
    let yesterday = Day(today.0 - 1);
    [yesterday, today].into_iter().for_each(|day| room.pose(day));
    room.reply("Ada", "!answer 2c none", Topic::Problem(yesterday.0));
    assert!(room.last().plain().contains("its day is over"), "{}", room.last().plain());
    room.reply("Ada", "!answer 1c city", Topic::Problem(today.0));
    let verdict = room.last();
    let hidden = verdict.spoiler.as_ref().unwrap().plain();
    assert!(verdict.plain().contains(&hidden) && !verdict.plain_unspoiled().contains(&hidden));
    assert!(hidden.contains("best"), "{hidden}");
}

#[test]
fn an_answer_past_the_flood_limit_is_not_spent_in_silence() {
    let mut room = Conversation { pause: Seconds(0), ..Conversation::new() };
    room.pose(Day::today());
    (0..13).for_each(|_| room.say("Ada", "!clock"));
    room.posts.clear();
    room.say("Ada", "!answer 1c city");
    assert!(room.posts[0].spoiler.is_some());
}

#[test]
fn problems_go_on_after_a_wrong_date_is_put_right() {
    let (mut room, today) = (Conversation::new(), Day::today());
    room.say("Mod", "!problem on");
    let day = |ahead: u32| Day(today.0 + ahead);
    assert!(dawn(&room, day(365)).contains(&Task::Problem(day(365))));
    room.pose(day(365));
    for ahead in 1..3 {
        assert!(dawn(&room, day(ahead)).contains(&Task::Problem(day(ahead))));
    }
}

#[test]
fn a_quick_request_goes_before_a_review_that_the_room_waits_for() {
    let mut room = Conversation::playing(&["Ada", "Bo"], "!start", &["E"]);
    room.script("Ada> 2c none\nBo> !resign\nBo> !resign\nBo> !review\nAda> !train\nBo> !insights");
    let tasks: Vec<&Task> = room.room_state.studies.iter().map(|it| &it.task).collect();
    assert!(
        matches!(tasks[..], [Task::Train(_), Task::Insights(_), Task::Review { .. }]),
        "{tasks:?}"
    );
}
