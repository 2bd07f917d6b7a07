//! Challenges, and the other things that wait for a member's consent.

use crate::chat::competition::{Teller, scoreline};
use crate::chat::voice::duration;
use crate::chat::{ClubVoice, Voice};
use crate::club::competition::Moment;
use crate::club::{Competition, Fixture, Proposal, ProposalEnd, Subject};
use crate::post::{Post, Route};
use crate::table::{Options, Seconds, Table, Topic};
use crate::words::{Language, Line, say};

/// The rules, the clock, and how long a player is waited for.
pub fn terms(language: Language, options: Options, wait: Option<Seconds>) -> Vec<Line> {
    let time = duration(language, Fixture::patience_for(&options, wait));
    let rules = Voice::new(&Table::with(options, language)).in_force();
    rules.into_iter().chain([say!(language, "patience", time = time)]).collect()
}

impl ClubVoice<'_> {
    pub(super) fn proposed(
        &self,
        proposal: &Proposal,
        about: Option<&Competition>,
        moment: Option<&Moment>,
        replaces: bool,
    ) -> Post {
        let (language, name) = (self.language, self.person(&proposal.from));
        let rival = proposal.rival.as_ref().map(|rival| self.person(rival)).unwrap_or_default();
        let title = about.map(|it| Teller::new(language, it).title()).unwrap_or_default();
        let mut lines = vec![match &proposal.subject {
            Subject::Duel { best_of, .. } => {
                let id = if proposal.rival.is_some() { "challenge" } else { "challenge-open" };
                say!(language, id, name = name, rival = rival, games = *best_of)
            }
            Subject::Time { key, .. } => {
                let time = moment.map_or_else(|| say!(language, "at-once"), |it| it.show(language));
                say!(
                    language,
                    "propose-time",
                    title = title,
                    round = key.round,
                    name = name,
                    rival = rival,
                    time = time
                )
            }
            Subject::Result { entry, .. } => {
                let (result, round) =
                    (scoreline(&entry.names, &entry.duels), (entry.key.stage, entry.key.round));
                let result = about.map_or(result.clone(), |it| {
                    Teller::new(language, it).with_round(result, round)
                });
                say!(
                    language,
                    "propose-result",
                    title = title,
                    name = name,
                    rival = rival,
                    result = result
                )
            }
            Subject::Stop { .. } => say!(language, "propose-stop", title = title, name = name),
        }];
        if let Subject::Duel { options, .. } = proposal.subject {
            lines.extend(terms(language, options, None));
        }
        lines.extend(replaces.then(|| say!(language, "proposal-replaces")));
        let others = proposal.rival.iter().filter(|rival| rival.id != proposal.from.id);
        let (mentions, topic) =
            (others.map(|it| it.id.clone()).collect(), Some(Topic::ClubProposal(proposal.number)));
        Post { lines, mentions, topic, route: Route::Room, ..Post::default() }
    }

    pub(super) fn proposal_ended(&self, proposal: &Proposal, end: ProposalEnd) -> Line {
        let (language, name) = (self.language, self.person(&proposal.from));
        let rival = proposal.rival.as_ref().map(|rival| self.person(rival));
        let id = match proposal.subject {
            Subject::Duel { .. } => "challenge-which",
            Subject::Time { .. } => "time-which",
            Subject::Result { .. } => "result-which",
            Subject::Stop { .. } => return say!(language, "stop-taken-back"),
        };
        let which = say!(
            language,
            id,
            name = name,
            open = rival.is_none(),
            rival = rival.unwrap_or_default()
        );
        say!(
            language,
            format!("ended-{}", <&str>::from(end)),
            which = which,
            duel = proposal.subject.is_duel()
        )
    }
}
