//! Squads, and the line-ups that turn a match into duels.

use jiff::Timestamp;

use super::entries::quoted;
use super::{Asking, Board, Competition, Meeting, News, Outcome, Reason, Status};
use crate::club::{Refusal, members_among};
use crate::competition::file::LONGEST_NAME;
use crate::competition::{Entrant, MOST_SQUAD, PlanError, Problem, Seed};
use crate::table::Person;
use crate::words::fold;

impl Competition {
    /// Enters a team, or changes its squad. With no `captain` a referee does it, and the first who is named leads.
    pub(super) fn enter_team(
        &mut self,
        captain: Option<&Person>,
        text: &str,
        asking: Asking,
    ) -> Result<String, Refusal> {
        let boards = self.plan.boards.ok_or(Reason::NoTeams)? as usize;
        let (title, names) = quoted(text)
            .filter(|it| it.0.chars().count() <= LONGEST_NAME)
            .ok_or(Reason::TeamForm)?;
        let mut players = members_among(&names, &asking.context.facts.members, MOST_SQUAD)?;
        if let Some(captain) = captain {
            players.retain(|player| player.id != captain.id);
            players.insert(0, captain.clone());
        }
        if !(boards..=MOST_SQUAD).contains(&players.len()) {
            return Err(PlanError::from(Problem::SquadSize)
                .with_name(&title)
                .with_number(MOST_SQUAD as u32)
                .into());
        }
        let known = self.plan.entrants.iter().position(|it| fold(&it.name) == fold(&title));
        if let Some(taken) = players
            .iter()
            .find(|it| self.plan.seed_of(&it.id).is_some_and(|seed| Some(seed) != known))
        {
            return Err(Reason::InOtherTeam.about(&taken.tidy_name()));
        }
        let Some(seed) = known else {
            self.check_entries(captain.is_none())?;
            return self.add(Entrant { name: title, players });
        };
        match captain.zip(self.plan.entrants[seed].captain()) {
            Some((new, old)) if new.id != old.id => return Err(Reason::TeamNameTaken.about(&title)),
            Some(_) if self.status != Status::Entries => return Err(Reason::HasBegun.into()),
            _ => self.plan.entrants[seed].players = players,
        }
        self.forget_lineups(seed);
        self.readmit(seed);
        Ok(self.name_of(seed))
    }

    /// Drops a team's secret line-ups that name someone who is no longer in its squad.
    pub(super) fn forget_lineups(&mut self, seed: Seed) {
        for meeting in &mut self.meetings {
            let lineup = meeting.key.side_of(seed).map(|side| &mut meeting.lineups[side]);
            let squad = &self.plan.entrants[seed].players;
            lineup
                .filter(|it| !it.iter().all(|player| squad.contains(player)))
                .into_iter()
                .for_each(Vec::clear);
        }
    }

    /// The meeting and the side for which a captain's line-up is awaited.
    pub fn lineup_due(&self, user_id: &str) -> Option<(usize, usize)> {
        let seed = self
            .plan
            .entrants
            .iter()
            .position(|it| it.captain().is_some_and(|it| it.id == user_id))?;
        let awaited = self.meetings.iter().enumerate().filter(|(_, it)| it.boards.is_empty());
        let own =
            awaited.filter_map(|(index, it)| Some((it.lineups_due, index, it.key.side_of(seed)?)));
        own.min_by_key(|&(due, index, _)| (due.unwrap_or(Timestamp::MAX), index))
            .map(|it| (it.1, it.2))
    }

    pub fn lineup_named(
        &self,
        user_id: &str,
        names: &str,
    ) -> Result<(usize, usize, Vec<Person>), Refusal> {
        let (index, side) = self.lineup_due(user_id).ok_or(Reason::NoLineupDue)?;
        let squad = &self.plan.entrants[self.meetings[index].key.sides[side]].players;
        let lineup = members_among(names, squad, MOST_SQUAD).map_err(|refusal| match refusal {
            Refusal::NoSuchMember(name) => Reason::NotInSquad.about(&name),
            refusal => refusal,
        })?;
        let size = self.boards().min(squad.len());
        if lineup.len() == size {
            Ok((index, side, lineup))
        } else {
            Err(Reason::LineupSize.limit(size))
        }
    }

    pub(super) fn line_up(
        &mut self,
        from: &Person,
        names: &str,
        outcome: &mut Outcome,
    ) -> Result<(), Refusal> {
        let (index, side, lineup) = self.lineup_named(&from.id, names)?;
        let meeting = &mut self.meetings[index];
        let is_first = std::mem::replace(&mut meeting.lineups[side], lineup).is_empty();
        let is_news = is_first && meeting.lineups[1 - side].is_empty();
        outcome.news.extend(
            is_news
                .then(|| News::LineupIn(self.plan.entrants[meeting.key.sides[side]].name.clone())),
        );
        outcome.answers.push(News::LineupKept(from.clone(), !meeting.lineups[1 - side].is_empty()));
        Ok(())
    }

    /// Once both line-ups are in, or due. A team that has given none plays in the order of its squad.
    pub(super) fn seat_teams(&self, meeting: &mut Meeting, now: Timestamp, outcome: &mut Outcome) {
        let is_due = meeting.lineups_due.take_if(|due| *due <= now).is_some();
        let squads = meeting.key.sides.map(|seed| &self.plan.entrants[seed].players);
        let are_in = meeting.lineups.iter().all(|lineup| !lineup.is_empty());
        // A team with no squad plays elsewhere.
        if !meeting.boards.is_empty()
            || !(is_due || are_in)
            || squads.iter().any(|squad| squad.is_empty())
        {
            return;
        }
        let lineups = std::mem::take(&mut meeting.lineups);
        for board in 0..self.boards() {
            let players = [0, 1].map(|side| {
                if lineups[side].is_empty() { squads[side] } else { &lineups[side] }.get(board)
            });
            let mut board = Board {
                players: players.map(|it| it.cloned().unwrap_or_default()),
                ..Board::default()
            };
            if players.contains(&None) {
                board.forfeit(players.map(|it| it.is_none()), meeting.best_of);
            }
            meeting.boards.push(board);
        }
        meeting.lineups_due = None;
        outcome.news.push(News::Lineups(meeting.clone()));
    }
}
