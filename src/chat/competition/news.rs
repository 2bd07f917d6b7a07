//! What a competition tells its club.

use super::{Teller, scoreline, scores};
use crate::chat::club::proposals::terms;
use crate::chat::parse::message::JOIN;
use crate::chat::voice::duration;
use crate::chat::{ClubVoice, tell};
use crate::club::Listing;
use crate::club::competition::{Decision, Meeting, Moment, News, PairingKey, Ruled, Status};
use crate::competition::{Groups, Score, Seed, Stage, file};
use crate::post::{Attachment, Post, Route};
use crate::table::Topic;
use crate::words::{Line, say};

/// With their links, more would not fit an encrypted message.
pub(super) const MOST_PAIRINGS: usize = 40;

impl Teller<'_> {
    pub fn news(self, news: &News, listings: &[Listing], voice: &ClubVoice) -> Vec<Post> {
        let (language, title) = (self.language, self.title());
        let named = |id: &str, name: &str| {
            say!(language, id, title = title.clone(), name = name, count = self.plan.entrants.len())
        };
        let about = |id: &str, keys: &[PairingKey], moment: Option<&Moment>| {
            let time = moment.map(|it| it.show(language)).unwrap_or_default();
            say!(
                language,
                id,
                title = title.clone(),
                pairings = self.pairings(keys),
                count = keys.len(),
                time = time
            )
        };
        let players =
            |keys: &[PairingKey], most| self.ids(keys.iter().flat_map(|key| key.sides), most);
        let referees = || self.competition.referees.iter().map(|it| it.id.clone()).collect();
        let (line, mentions): (Line, Vec<String>) = match news {
            News::Opened => return vec![self.opening(voice)],
            News::Finished if self.competition.is_duel() => {
                (say!(language, "duel-ended", names = self.pairing([0, 1], None)), Vec::new())
            }
            News::Finished => return self.ending(),
            News::Paired { meetings, pinged, is_whole, closes } => {
                return self.paired(meetings, pinged, *is_whole, closes.as_ref(), listings, voice);
            }
            News::LineupKept(to, both) => {
                return vec![tell(
                    language,
                    to,
                    say!(language, "lineup-kept", title = title, both = *both),
                )];
            }
            News::Published => {
                let line = match (&self.competition.public_key, voice.site()) {
                    (Some(key), Some(site)) => say!(
                        language,
                        "published",
                        title = title,
                        address = &*format!("{site}/public/{key}")
                    ),
                    (Some(_), None) => say!(language, "web-off"),
                    (None, _) => say!(language, "unpublished", title = title),
                };
                (line, Vec::new())
            }
            News::Entered(name) => (named("entered", name), Vec::new()),
            News::Withdrew(name) => (named("withdrew", name), Vec::new()),
            News::StayedAway(name) => (named("stayed-away", name), Vec::new()),
            News::LineupIn(name) => (named("lineup-in", name), Vec::new()),
            News::LeftSquad(person, team) => (
                say!(language, "left-squad", name = voice.person(person), team = &**team),
                Vec::new(),
            ),
            News::Lapsed => (named("entries-lapsed", ""), Vec::new()),
            News::CalledOff(by) => (
                say!(
                    language,
                    "duel-called-off",
                    name = voice.person(by),
                    names = self.pairing([0, 1], None)
                ),
                Vec::new(),
            ),
            News::Ruled(decision) => {
                (say!(language, "ruled", title = title, ruling = self.ruling(decision)), Vec::new())
            }
            News::Decided(key, score, has_left) => {
                (self.decided(*key, score, *has_left), Vec::new())
            }
            News::Stand(keys) => (about("pairings-stand", keys, None), Vec::new()),
            News::Held => (named("round-held", ""), referees()),
            News::Agreed(key, at) => (
                about(if at.is_some() { "time-agreed" } else { "time-now" }, &[*key], at.as_ref()),
                players(&[*key], usize::MAX),
            ),
            News::Reminder(key, at) => {
                (about("time-reminder", &[*key], Some(at)), players(&[*key], usize::MAX))
            }
            News::Missed(key, was_down) => (
                about(if *was_down { "time-lost" } else { "time-missed" }, &[*key], None),
                players(&[*key], 1),
            ),
            News::Chased(keys, at) => (about("time-chased", keys, Some(at)), players(keys, 1)),
            News::Unpaired(keys) => (about("unpaired", keys, None), referees()),
            News::Overdue(keys) => (about("overdue", keys, None), referees()),
            News::Extended(at) => (about("window-extended", &[], Some(at)), Vec::new()),
            News::LineupsDue(key, at) => {
                (about("lineups-due", &[*key], Some(at)), players(&[*key], 1))
            }
            News::Lineups(meeting) => {
                let lines = [about("lineups", &[meeting.key], None)]
                    .into_iter()
                    .chain(self.boards(meeting, &[], voice));
                (Line::join(lines, "\n"), Vec::new())
            }
        };
        vec![Post { story: vec![line], mentions, route: Route::Room, ..Post::default() }]
    }

    /// Those of the first so many of each entrant's players. The first is its captain.
    fn ids(self, seeds: impl Iterator<Item = Seed>, most: usize) -> Vec<String> {
        seeds
            .flat_map(|seed| self.plan.entrants[seed].members().take(most))
            .map(|it| it.id.clone())
            .collect()
    }

    fn opening(self, voice: &ClubVoice) -> Post {
        let (language, competition) = (self.language, self.competition);
        let name = voice.people(&competition.referees);
        let mut lines = vec![say!(language, "opened", title = self.title(), name = name)];
        let is_plain = matches!(&self.plan.stages[..], [it] if *it == Stage { format: it.format, ..Stage::default() })
            && self.plan.name.is_none();
        lines.extend(
            self.plan.stages.iter().filter(|_| !is_plain).map(|stage| self.stage_in_words(stage)),
        );
        lines.extend(self.plan.boards.map(|boards| say!(language, "teams-of", count = boards)));
        lines.extend(terms(language, competition.options(), self.plan.wait));
        let takes_hands = competition.takes_entries && self.plan.boards.is_none();
        lines.extend(match competition.takes_entries {
            _ if competition.status != Status::Entries => None,
            true => Some(say!(language, "how-to-enter", teams = !takes_hands)),
            false => Some(say!(language, "how-to-start", count = self.plan.entrants.len())),
        });
        let unknown = self.plan.entrants.iter().flat_map(|it| match &it.players[..] {
            [] => vec![&it.name],
            players => players.iter().filter(|it| it.id.is_empty()).map(|it| &it.name).collect(),
        });
        let unknown: Vec<Line> = unknown.map(|name| Line::text(name)).collect();
        lines.extend(
            (!unknown.is_empty())
                .then(|| say!(language, "play-elsewhere", names = Line::join(unknown, ", "))),
        );
        let (topic, reactions) = (
            competition.number.map(Topic::Entries),
            Vec::from_iter(takes_hands.then(|| JOIN.into())),
        );
        Post { lines, topic, reactions, ..Post::default() }
    }

    pub fn stage_in_words(self, stage: &Stage) -> Line {
        let language = self.language;
        let groups = stage.groups.as_ref().map(|groups| match groups {
            Groups::Count(count) => *count,
            Groups::Lists(lists) => lists.len(),
        });
        let lengths =
            Line::join(stage.best_of.iter().map(|games| Line::text(&games.to_string())), ", ");
        let parts = [
            Some(super::title_of(language, None, stage.format)),
            stage.rounds.map(|count| say!(language, "stage-rounds", count = count)),
            groups.map(|count| {
                say!(language, "stage-groups", count = count, divisions = stage.promote.is_some())
            }),
            stage.has_duels().then(|| say!(language, "stage-duels", games = lengths)),
            stage.every.map(|time| say!(language, "stage-window", time = duration(language, time))),
            stage.top.or(stage.advance).map(|count| {
                say!(
                    language,
                    "stage-advance",
                    count = count,
                    each = stage.top.is_none() && groups.is_some()
                )
            }),
        ];
        Line::join(parts.into_iter().flatten(), " · ")
    }

    fn ending(self) -> Vec<Post> {
        let (language, Some(progress)) = (self.language, self.competition.progress()) else {
            return Vec::new();
        };
        let (count, names) = (
            progress.champions.len(),
            language.all_of(progress.champions.iter().map(|&it| self.name(it))),
        );
        let mut posts = self.standings(&progress, progress.current);
        let champion = say!(language, "champion", count = count, names = names);
        posts.first_mut().into_iter().for_each(|post| post.story.push(champion.clone()));
        posts.extend(
            self.plan
                .next_season(&progress)
                .map(|next| self.file("next-season", "next-season.toml", file::write(&next))),
        );
        posts
    }

    pub(super) fn file(self, id: &str, name: &str, text: String) -> Post {
        let name = format!("tournament-{}-{name}", self.competition.number.unwrap_or_default());
        let lines = vec![say!(self.language, id, title = self.title())];
        Post {
            lines,
            attachment: Some(Attachment::File { name, text }),
            route: Route::Room,
            ..Post::default()
        }
    }

    fn decided(self, key: PairingKey, score: &Score, has_left: bool) -> Line {
        let (language, winner) = (self.language, score.winner());
        let [name, rival] = [0, 1].map(|side| self.name(key.sides[side ^ winner.unwrap_or(0)]));
        let [won, lost] = [0, 1].map(|side| self.figures(score)[side ^ winner.unwrap_or(0)]);
        let id = match (winner, score.absent.contains(&true)) {
            (None, true) if self.competition.is_duel() => "duel-dropped",
            (None, true) => "nobody-came",
            (None, false) => "match-drawn",
            (Some(_), true) if has_left => "duel-forfeited",
            (Some(_), true) if self.competition.is_duel() => "duel-stayed-away",
            (Some(_), true) if lost == 0 && score.points.is_none() => "walkover",
            (Some(_), true) => "won-by-forfeit",
            (Some(_), false) if won == lost => "match-won-on-games",
            (Some(_), false) if self.plan.boards.is_some() => "match-won",
            (Some(_), false) => "duel-won",
        };
        let line = say!(language, id, name = name, rival = rival, won = won, lost = lost);
        if self.competition.is_duel() {
            line
        } else {
            say!(language, "news-of", title = self.title(), news = line)
        }
    }

    pub fn ruling(self, Decision { by, what, .. }: &Decision) -> Line {
        let (language, by) = (self.language, Line::text(&by.tidy_name()));
        let two = |id: &str, [first, second]: &[String; 2], round: u32| {
            say!(language, id, by = by.clone(), first = &**first, second = &**second, round = round)
        };
        let (id, detail) = match what {
            Ruled::Result { round, sides, duels, was, is_agreed } => {
                let (id, result) = (
                    if was.is_some() { "ruled-correction" } else { "ruled-result" },
                    self.with_round(scoreline(sides, duels), *round),
                );
                let was = scores(was.as_deref().unwrap_or_default());
                return say!(
                    language,
                    id,
                    by = by,
                    result = result,
                    was = &*was,
                    agreed = *is_agreed
                );
            }
            Ruled::Decided(sides) => return two("ruled-decided", sides, 0),
            Ruled::Paired(sides, round) => return two("ruled-paired", sides, *round),
            Ruled::Entered(name) => ("ruled-entered", Line::text(name)),
            Ruled::Withdrew(name) => ("ruled-withdrew", Line::text(name)),
            Ruled::Referee(name) => ("ruled-referee", Line::text(name)),
            Ruled::Wait(time) => ("ruled-wait", duration(language, *time)),
            Ruled::Extended(at) => (
                "ruled-extended",
                Moment { at: *at, zones: vec![self.plan.zone.clone()] }.show(language),
            ),
            Ruled::Paused => ("ruled-paused", Line::default()),
            Ruled::Resumed => ("ruled-resumed", Line::default()),
            Ruled::NextRound => ("ruled-next-round", Line::default()),
            Ruled::Stopped => ("ruled-stopped", Line::default()),
        };
        say!(language, id, by = by, detail = detail)
    }

    /// Each player is pinged in the one message that has their pairing.
    fn paired(
        self,
        meetings: &[Meeting],
        pinged: &[String],
        is_whole: bool,
        closes: Option<&Moment>,
        listings: &[Listing],
        voice: &ClubVoice,
    ) -> Vec<Post> {
        let (language, Some(progress)) = (self.language, self.competition.progress()) else {
            return Vec::new();
        };
        let (stage, round) = self.competition.round.unwrap_or_default();
        let id = if is_whole { "round-begins" } else { "paired-anew" };
        let heading =
            say!(language, id, title = self.title(), state = self.state(Some(&progress), stage));
        let zone = &self.plan.zone;
        let post = |meetings: &[Meeting]| {
            let lines = meetings.iter().flat_map(|it| self.meeting(it, zone, listings, voice));
            let mut mentions = self.ids(meetings.iter().flat_map(|it| it.key.sides), usize::MAX);
            mentions.retain(|id| pinged.contains(id));
            Post {
                lines: [heading.clone()].into_iter().chain(lines).collect(),
                mentions,
                ..Post::default()
            }
        };
        let mut posts: Vec<Post> = meetings.chunks(MOST_PAIRINGS).map(post).collect();
        let Some(last) = posts.last_mut() else { return posts };
        let settled = progress.stages[stage].round(round).filter(|it| is_whole && !it.is_open());
        last.lines.extend(settled.map(|it| self.settled(it)));
        last.lines
            .extend(closes.map(|at| say!(language, "how-to-schedule", time = at.show(language))));
        let has_teams = self.plan.boards.is_some();
        last.lines.extend(has_teams.then(|| say!(language, "how-to-line-up")));
        last.lines.extend(
            (closes.is_none()
                && !has_teams
                && meetings.iter().any(|it| it.slots().next().is_some()))
            .then(|| {
                say!(
                    language,
                    "how-to-come",
                    time = duration(language, self.competition.patience())
                )
            }),
        );
        posts
    }
}
