//! The answers to questions about tournaments.

use std::sync::Arc;

use super::news::MOST_PAIRINGS;
use super::{Teller, date};
use crate::chat::{ClubVoice, answer};
use crate::club::competition::{Board, Meeting, Moment, PairingKey};
use crate::club::{Aspect, Competition, Listing};
use crate::competition::{Pairing, Phase, Progress, Score, export, file, zone};
use crate::post::{Post, Route};
use crate::words::{Language, Line, say};

/// Without it, Excel reads a CSV file in the machine's own code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn tournaments(language: Language, all: &[Arc<Competition>]) -> Vec<Line> {
    let Some(latest) = all.first() else { return vec![say!(language, "tournaments-none")] };
    let lines = all.iter().map(|competition| Teller::new(language, competition).summary());
    let how = say!(language, "tournaments-how", number = latest.number.unwrap_or_default());
    [say!(language, "tournaments-heading")].into_iter().chain(lines).chain([how]).collect()
}

impl Teller<'_> {
    /// Its name, its dates, and where it stands or who has won it.
    fn summary(self) -> Line {
        Line::join([self.title()].into_iter().chain(self.dates()).chain([self.outlook()]), " · ")
    }

    pub fn outlook(self) -> Line {
        let progress = self.competition.progress();
        let champions = progress.iter().flat_map(|it| &it.champions).map(|&seed| self.name(seed));
        match champions.collect::<Vec<_>>() {
            names if names.is_empty() => {
                self.state(progress.as_ref(), progress.as_ref().map_or(0, |it| it.current))
            }
            names => say!(self.language, "won-by", names = self.language.all_of(names)),
        }
    }

    pub fn dates(self) -> Option<Line> {
        let Competition { opened, started, ended, .. } = *self.competition;
        let day = |at: jiff::Timestamp| zone(self.plan.zone.as_deref()).to_datetime(at).date();
        let mut days: Vec<_> = started.or(opened).into_iter().chain(ended).map(day).collect();
        days.dedup();
        (!days.is_empty())
            .then(|| Line::join(days.into_iter().map(|it| date(self.language, it, true)), " – "))
    }

    /// Times are shown in the asker's `zone`.
    pub fn answer(
        self,
        aspect: Aspect,
        zone: &Option<String>,
        listings: &[Listing],
        voice: &ClubVoice,
    ) -> Vec<Post> {
        let (language, progress) = (self.language, self.competition.progress());
        let heading = |stage| {
            say!(
                language,
                "standings",
                title = self.title(),
                state = self.state(progress.as_ref(), stage)
            )
        };
        let stage_of = |number: Option<usize>, progress: &Progress| {
            number.map_or(progress.current, |it| it - 1)
        };
        let mut posts = match (aspect, &progress) {
            (Aspect::Rulings, _) => {
                self.rulings().chunks(MOST_PAIRINGS).map(|lines| answer(lines.to_vec())).collect()
            }
            (Aspect::Export, _) => self.export(progress.as_ref()),
            (_, None) => {
                let (count, names) = (
                    self.plan.entrants.len(),
                    (0..self.plan.entrants.len()).map(|it| self.with_squad(it)),
                );
                let entrants =
                    say!(language, "entrants", count = count, names = Line::join(names, ", "));
                vec![Post {
                    standings: Some(self.field(None, 0)),
                    ..answer(vec![heading(0), entrants])
                }]
            }
            (Aspect::Standings(stage), Some(progress)) => {
                self.standings(progress, stage_of(stage, progress))
            }
            (Aspect::CrossTable(stage), Some(progress)) => (self
                .cross_tables(progress, stage_of(stage, progress)))
            .unwrap_or_else(|| vec![answer(vec![say!(language, "no-cross-table")])]),
            (Aspect::Pairings, Some(progress)) => {
                let post = |lines: &[Line]| answer([&[heading(progress.current)], lines].concat());
                self.round(progress, zone, listings, voice)
                    .chunks(MOST_PAIRINGS)
                    .map(post)
                    .collect()
            }
        };
        if let (Aspect::Standings(Some(stage)) | Aspect::CrossTable(Some(stage)), true) =
            (aspect, posts.is_empty())
        {
            posts.push(answer(vec![heading(stage - 1)]));
        }
        // Of many answers, the outbox keeps only the latest.
        if let [only] = &mut posts[..] {
            only.route = Route::Answer;
        }
        posts
    }

    fn with_squad(self, seed: usize) -> Line {
        let squad =
            self.plan.entrants[seed].players.iter().map(|player| Line::text(&player.tidy_name()));
        let team = |_| {
            say!(
                self.language,
                "team-with",
                team = self.name(seed),
                names = Line::join(squad, ", ")
            )
        };
        self.plan.boards.map_or(self.name(seed), team)
    }

    fn rulings(self) -> Vec<Line> {
        let (language, decisions) = (self.language, &self.competition.decisions);
        let lines = decisions.iter().map(|it| {
            Line::join(
                [
                    Moment { at: it.at, zones: vec![self.plan.zone.clone()] }.show(language),
                    self.ruling(it),
                ],
                " · ",
            )
        });
        [say!(language, "rulings-heading", title = self.title(), any = !decisions.is_empty())]
            .into_iter()
            .chain(lines)
            .collect()
    }

    /// The plan has its dates and its rulings as comments.
    fn export(self, progress: Option<&Progress>) -> Vec<Post> {
        let rulings =
            if self.competition.decisions.is_empty() { Vec::new() } else { self.rulings() };
        let notes = [self.summary()].into_iter().chain(rulings);
        let comments: String = notes
            .map(|line| format!("# {}\n", line.plain().replace(char::is_control, " ")))
            .collect();
        let csv = |id, name, text: String| self.file(id, name, format!("{BYTE_ORDER_MARK}{text}"));
        let mut posts = Vec::new();
        if let Some(progress) = progress {
            posts.push(csv(
                "export-standings",
                "standings.csv",
                export::standings_csv(self.plan, progress),
            ));
            posts.push(csv(
                "export-results",
                "results.csv",
                export::results_csv(self.plan, progress),
            ));
        }
        posts.push(self.file(
            "export-plan",
            "plan.toml",
            format!("{comments}\n{}", file::write(self.plan)),
        ));
        let next = progress.and_then(|progress| self.plan.next_season(progress));
        posts.extend(
            next.map(|next| self.file("next-season", "next-season.toml", file::write(&next))),
        );
        posts
    }

    /// The round under way, after anything that is left of earlier ones.
    fn round(
        self,
        progress: &Progress,
        zone: &Option<String>,
        listings: &[Listing],
        voice: &ClubVoice,
    ) -> Vec<Line> {
        let (stage, shown) = (progress.current, progress.stage());
        let round =
            shown.open_round().map_or(shown.rounds, |open| open.max(self.competition.begun(stage)));
        let current = shown
            .pairings
            .iter()
            .filter(|it| it.round == round || it.round < round && it.is_open());
        let lines = current.flat_map(|pairing| {
            let key = PairingKey::of(stage, pairing);
            let meeting =
                self.competition.meetings.iter().find(|it| key.is_some_and(|key| key.is(it.key)));
            meeting.map_or_else(
                || vec![self.settled(pairing)],
                |it| self.meeting(it, zone, listings, voice),
            )
        });
        let window = self.competition.window.filter(|window| !window.is_over);
        let closes = window
            .map(|it| Moment { at: it.closes, zones: vec![zone.clone()] }.show(self.language));
        let id = if round > self.competition.begun(stage) { "round-opens" } else { "round-closes" };
        let held = self.competition.is_paused.then(|| say!(self.language, "round-is-held"));
        lines.chain(closes.map(|time| say!(self.language, id, time = time))).chain(held).collect()
    }

    /// A pairing that is not under way.
    pub fn settled(self, pairing: &Pairing) -> Line {
        let bye = || say!(self.language, "pairing-bye", name = self.name(pairing.first));
        pairing.sides().map_or_else(bye, |sides| self.pairing(sides, pairing.score.as_ref()))
    }

    /// The score of one that has begun. In a match, a duel that is under way is nobody's yet.
    pub fn so_far(self, meeting: &Meeting) -> Option<[u32; 2]> {
        let counted = meeting.boards.iter().filter(|it| it.is_done || self.plan.boards.is_none());
        let score = Score { duels: counted.map(|it| it.wins).collect(), ..Score::default() };
        meeting.has_begun().then(|| self.figures(&score))
    }

    /// One that is, with the way to each of its tables.
    pub(super) fn meeting(
        self,
        meeting: &Meeting,
        zone: &Option<String>,
        listings: &[Listing],
        voice: &ClubVoice,
    ) -> Vec<Line> {
        let (language, has_teams) = (self.language, self.plan.boards.is_some());
        let time = |id: &str, at| {
            say!(language, id, time = Moment { at, zones: vec![zone.clone()] }.show(language))
        };
        let score = self.so_far(meeting);
        let state = match meeting.time {
            Some(at) => {
                Some(time(if meeting.is_agreed { "meeting-at" } else { "meeting-default" }, at))
            }
            None if meeting.is_on => None,
            None => Some(say!(
                language,
                if meeting.is_overdue { "meeting-overdue" } else { "meeting-no-time" }
            )),
        };
        let is_special = matches!(meeting.phase, Phase::Third | Phase::Losers);
        let parts = [
            Some(self.pairing(meeting.key.sides, None)),
            is_special.then(|| super::phase_name(language, meeting.phase, meeting.key.round, 0)),
            score.map(|[won, lost]| Line::text(&format!("{won}–{lost}"))),
            state,
            meeting.lineups_due.map(|at| time("meeting-lineups", at)),
            meeting
                .boards
                .first()
                .filter(|_| !has_teams)
                .and_then(|board| self.way_to(board, listings, voice)),
        ];
        let boards = self.boards(meeting, listings, voice).filter(|_| has_teams);
        [Line::join(parts.into_iter().flatten(), " · ")].into_iter().chain(boards).collect()
    }

    pub(super) fn boards(
        self,
        meeting: &Meeting,
        listings: &[Listing],
        voice: &ClubVoice,
    ) -> impl Iterator<Item = Line> {
        (1_u32..).zip(&meeting.boards).map(move |(number, board)| {
            let [first, second] = board.players.each_ref().map(|it| {
                if it.name.is_empty() && it.id.is_empty() {
                    Line::text("–")
                } else {
                    voice.person(it)
                }
            });
            let line =
                say!(self.language, "board-line", number = number, first = first, second = second);
            let score = (board.has_begun || board.is_done)
                .then(|| Line::text(&super::scores(&[board.wins])));
            Line::join(
                [line].into_iter().chain(score).chain(self.way_to(board, listings, voice)),
                " · ",
            )
        })
    }

    /// Its room, or until that is made its page.
    fn way_to(self, board: &Board, listings: &[Listing], voice: &ClubVoice) -> Option<Line> {
        if board.players.iter().any(|player| player.id.is_empty()) && !board.is_done {
            return Some(say!(self.language, "meeting-elsewhere"));
        }
        let listing =
            listings.iter().find(|it| board.slot.is_some_and(|slot| slot.table == it.number))?;
        let page = || listing.web_key.as_deref().and_then(|key| voice.page_at(key));
        Some(
            listing
                .room
                .as_ref()
                .map(|room| voice.link(room))
                .or_else(page)
                .unwrap_or_else(|| say!(self.language, "meeting-no-room")),
        )
    }
}
