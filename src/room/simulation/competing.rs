//! What seeded people do about duels, tournaments, seasons and team matches.

use std::rc::Rc;

use rand::RngExt;

use super::people::{PEOPLE, id};
use super::{MOMENT, Simulation};
use crate::club::Competition;
use crate::club::competition::{Meeting, Status};
use crate::competition::Score;

#[rustfmt::skip]
const PLANS: &[&str] = &[
    "swiss 2", "league", "knockout", "double", "swiss 2 bo3 top 2", "league groups 2 top 2",
    "league every 1d", "league every 2d top 2", "swiss 2 weekly", "knockout teams 2", "league teams 2 every 2d",
];
const RULINGS: [&str; 7] =
    ["wait 15m", "extend 1d", "pause", "resume", "resume", "start", "referee Shay"];

impl Simulation {
    pub(super) fn compete(&mut self, club: usize) -> Option<()> {
        let ((room, user), rival) = (self.someone(club)?, *self.pick(PEOPLE[club])?);
        let tournaments: Vec<Rc<Competition>> =
            self.now.active(club).filter(|it| !it.is_duel()).cloned().collect();
        let (is_crowded, tournament) = (tournaments.len() > 1, self.pick(tournaments));
        match (self.rng.random_range(0..16), tournament) {
            (0, _) => self.say(&room, &user, &format!("!table {rival}")),
            (1..4, _) => {
                let games = self.pick([1, 3])?;
                self.say(&room, &user, &format!("!duel {rival} {games}"));
                self.maybe_accept(club, &id(rival), &user);
            }
            (4, _) | (_, None) if !is_crowded => {
                let (plan, opener) = (self.pick(PLANS)?, self.pick([user, id(PEOPLE[club][0])])?);
                self.say_in_club(club, &opener, &format!("!tournament {plan}"));
            }
            (_, Some(open)) if open.status == Status::Entries => self.fill(club, &open, rival)?,
            (5..9, Some(running)) => self.referee_at_random(club, &running, rival)?,
            (_, running) => self.play_a_part(club, &*running?)?,
        }
        Some(())
    }

    fn say_in_club(&mut self, club: usize, user: &str, text: &str) {
        let room = self.server().clubs[club].room.clone();
        self.say(&room, user, text);
    }

    fn say_about(&mut self, club: usize, competition: &Competition, user: &str, text: &str) {
        self.say_in_club(club, user, &format!("!{text} #{}", competition.number.unwrap_or(0)));
    }

    fn maybe_accept(&mut self, club: usize, user: &str, proposer: &str) {
        if self.rng.random_bool(0.7) {
            self.pass(MOMENT);
            self.say_in_club(club, user, &format!("!accept {proposer}"));
        }
    }

    /// All but one enter, and then it starts.
    fn fill(&mut self, club: usize, open: &Competition, but: &str) -> Option<()> {
        if open.plan.entrants.len() > 1 {
            self.say_about(club, open, &open.referees.first()?.id, "tournament start");
        } else if open.plan.boards.is_some() {
            for team in PEOPLE[club].chunks(2 + usize::from(but < "Al")) {
                self.say_about(
                    club,
                    open,
                    &id(team[0]),
                    &format!("team \"{}s\" {}", team[0], team[1..].join(" ")),
                );
            }
        } else {
            PEOPLE[club]
                .iter()
                .filter(|&&it| it != but)
                .for_each(|name| self.say_about(club, open, &id(name), "enter"));
        }
        Some(())
    }

    /// For any pairing that has been listed, so often a correction.
    fn random_result(&mut self, competition: &Competition) -> Option<(String, [usize; 2])> {
        let (stage, listed) = self.pick(
            competition
                .plan
                .stages
                .iter()
                .flat_map(|it| it.results.iter().map(move |listed| (it, listed))),
        )?;
        let needed = Score::needed(stage.best_of(listed.round?));
        let scores = (0..competition.plan.boards.unwrap_or(1))
            .map(|_| if self.rng.random() { format!("{needed}-0") } else { format!("0-{needed}") });
        let [a, b] = listed.sides.map(|seed| competition.name_of(seed));
        Some((
            format!(
                "result {a} {} {b} round {}",
                scores.collect::<Vec<_>>().join(" "),
                listed.round?
            ),
            listed.sides,
        ))
    }

    fn referee_at_random(&mut self, club: usize, running: &Competition, name: &str) -> Option<()> {
        let other = self.pick(PEOPLE[club])?;
        let text = match self.rng.random_range(0..10) {
            0..4 => self.random_result(running)?.0,
            4..6 => format!("enter {name}"),
            6 => format!("withdraw {name}"),
            7 => format!("tournament pair {name} {other}"),
            _ => format!("tournament {}", self.pick(RULINGS)?),
        };
        let (referee, _) = self.referee(club);
        self.say_about(club, running, &referee, &text);
        Some(())
    }

    /// A player or a captain proposes a time or a result, or gives a line-up.
    fn play_a_part(&mut self, club: usize, running: &Competition) -> Option<()> {
        let (meeting, side): (&Meeting, usize) =
            (self.pick(&running.meetings)?, self.rng.random_range(0..2));
        let (text, sides) = match self.rng.random_range(0..10) {
            0..5 if meeting.boards.is_empty() => {
                let squad =
                    running.plan.entrants[meeting.key.sides[side]].players.iter().rev().take(2);
                (
                    format!("lineup {}", squad.map(|it| &*it.id).collect::<Vec<_>>().join(" ")),
                    meeting.key.sides,
                )
            }
            0..9 if !meeting.is_on => (
                format!("schedule {}", self.pick(["now", "now", "20:00", "tomorrow 2:30"])?),
                meeting.key.sides,
            ),
            _ => self.random_result(running)?,
        };
        let [own, other] = [side, 1 - side].map(|it| running.plan.entrants[sides[it]].captain());
        self.say_about(club, running, &own?.id, &text);
        self.maybe_accept(club, &other?.id, &own?.id);
        Some(())
    }

    /// A moderator who plays in nothing, and their club's room.
    pub(super) fn referee(&mut self, club: usize) -> (String, String) {
        let (referee, mut server) = (id("Referee"), self.server());
        let room = server.clubs[club].room.clone();
        server.clubs[club].moderators.insert(referee.clone());
        server.join(&room, &referee);
        (referee, room)
    }

    /// The bot hands these to a referee, and waits for as long as it takes.
    pub(super) fn rule_on_what_waits(&mut self) -> bool {
        let ruling = |it: &Competition| {
            let is_stuck = |it: &&Meeting| it.is_overdue && !it.is_on && it.time.is_none();
            let overdue = it.meetings.iter().find(is_stuck).map(|meeting| meeting.key);
            let void = overdue.map(|key| {
                let [a, b] = key.sides.map(|seed| it.name_of(seed));
                format!("result {a} 0-0 {b} round {} stage {}", key.round, key.stage + 1)
            });
            void.or(it.is_paused.then(|| "tournament resume".into()))
        };
        let mut active =
            (0..2).flat_map(|club| self.now.active(club).map(move |it| (club, it.clone())));
        let Some((club, text, competition)) =
            active.find_map(|(club, it)| Some((club, ruling(&it)?, it)))
        else {
            return false;
        };
        drop(active);
        let (referee, _) = self.referee(club);
        self.say_about(club, &competition, &referee, &text);
        true
    }
}
