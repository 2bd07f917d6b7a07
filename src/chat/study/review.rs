//! A review in words: where the game turned, why, and what was luck.

use super::{percent, points, tile_name};
use crate::chat::Voice;
use crate::computer::study::{Draw, Merit, RatedAction, Report, ReviewedMove, Verdict, contrast};
use crate::computer::{self, Why};
use crate::game::{Action, ForfeitCause, Game, Seat, State, Tile};
use crate::picture::{self, Scene, Subject};
use crate::post::Post;
use crate::table::TableGame;
use crate::words::{Line, say};

/// Beside the move that was played, in one picture.
const BEST_SHOWN: usize = 3;

impl Voice<'_> {
    pub fn review(&self, report: &Report) -> Option<Post> {
        let (language, table_game) = (self.language, self.table.table_game()?);
        let mut lines = vec![say!(language, "review")];
        let mut mistakes = Vec::new();
        for verdict in &report.turning_points {
            lines.push(self.verdict(report.turns.get(verdict.turn)?, verdict)?);
            let name = self.pictured(table_game, verdict.seat).shown_name();
            let (turn, cost) = (verdict.turn, percent(language, verdict.cost));
            let label =
                say!(language, "review-label", name = &*name, number = turn + 1, cost = cost);
            let (action, better) = (verdict.action, verdict.best);
            let (state, tile, taken) = decision(table_game.game(), verdict)?;
            let hole =
                contrast(&state, Some(tile), better, taken).into_iter().find_map(|it| it.hole());
            mistakes.push(picture::Mistake { turn, action, better, hole, label: label.plain() });
        }
        lines.extend(mistakes.is_empty().then(|| say!(language, "review-clean")));
        lines.extend(self.early_end());
        lines.extend(self.accounts(report)?);
        let subject = Subject::Review {
            chances: table_game.with_result(report.clone()).chart(),
            mistakes,
            played: say!(language, "review-played").plain(),
            better: say!(language, "review-better").plain(),
        };
        let (title, subtitle) = (say!(language, "title-review"), say!(language, "subtitle-review"));
        let attachment = Some(self.scene(table_game, title, subtitle, subject).into());
        Some(Post { lines, attachment, ..Post::default() })
    }

    /// Who dropped out last and why, if that has ended the game before its tiles did.
    pub fn early_end(&self) -> Option<Line> {
        let table_game =
            self.table.table_game().filter(|it| it.is_over() && !it.game().is_finished())?;
        let forfeit = *table_game.whole_record().forfeits.last()?;
        let cause = match forfeit.cause {
            ForfeitCause::Resigned => "resigned",
            ForfeitCause::Time => "time",
            ForfeitCause::Left | ForfeitCause::Absent | ForfeitCause::Ruling => "other",
        };
        Some(say!(
            self.language,
            "ended-early",
            name = self.seat(table_game, forfeit.seat),
            cause = cause
        ))
    }

    /// A heading, then what each player's draws gave and what their choices cost.
    pub fn accounts(&self, report: &Report) -> Option<Vec<Line>> {
        let (language, table_game) = (self.language, self.table.table_game()?);
        let account = |seat: Seat| {
            let (luck, loss) =
                (points(language, report.luck(seat)), points(language, -report.loss(seat)));
            say!(
                language,
                "review-account",
                name = self.seat(table_game, seat),
                luck = luck,
                loss = loss
            )
        };
        let accounts = table_game.game().state().seats().map(account);
        Some([say!(language, "review-accounts")].into_iter().chain(accounts).collect())
    }

    /// What a decision cost, and what the best one had over it.
    pub fn verdict(&self, reviewed: &ReviewedMove, verdict: &Verdict) -> Option<Line> {
        let (language, table_game) = (self.language, self.table.table_game()?);
        let (state, tile, taken) = decision(table_game.game(), verdict)?;
        let (name, number) = (self.seat(table_game, verdict.seat), verdict.turn + 1);
        let is_exact = verdict.action == 0 && reviewed.analysis.is_exact();
        if verdict.best == taken {
            return Some(say!(
                language,
                "review-best",
                name = name,
                number = number,
                exact = is_exact
            ));
        }
        if is_exact {
            let [better, played] =
                [verdict.best, taken].map(|it| self.draws(reviewed.analysis.of(it)?));
            return Some(say!(
                language,
                "review-mistake-exact",
                name = name,
                number = number,
                best = percent(language, verdict.chance),
                played = percent(language, reviewed.analysis.of(taken)?.chance),
                loss = points(language, -verdict.loss),
                better = better?,
                worse = played?,
            ));
        }
        Some(say!(
            language,
            "review-mistake",
            name = name,
            number = number,
            step = verdict.action > 0,
            best = percent(language, verdict.chance),
            played = percent(language, verdict.chance - verdict.cost),
            loss = points(language, -verdict.loss),
            why = self.merits(&state, Some(tile), [verdict.best, taken]),
        ))
    }

    /// What comes of an action with each tile that can be drawn next. None unless that is known exactly.
    pub fn draws(&self, rated: &RatedAction) -> Option<Line> {
        let (language, mut draws) = (self.language, rated.draws.clone()?);
        draws.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        let result = |chance: f32| {
            let kind = if chance >= 1.0 {
                "won"
            } else if chance <= 0.0 {
                "lost"
            } else {
                "open"
            };
            say!(language, "draws-result", kind = kind, chance = percent(language, chance))
        };
        let groups: Vec<_> =
            draws.chunk_by(|a, b| result(a.chance).plain() == result(b.chance).plain()).collect();
        let group = |group: &&[Draw]| {
            let tiles = group.iter().map(|it| {
                say!(
                    language,
                    "draws-tile",
                    tile = tile_name(language, it.tile),
                    copies = u32::from(it.copies)
                )
            });
            say!(
                language,
                "draws-group",
                result = result(group[0].chance),
                tiles = language.one_of(tiles)
            )
        };
        Some(match groups.len() {
            0 => say!(language, "draws-none", lead = points(language, rated.lead)),
            1 => say!(language, "draws-any", result = result(rated.chance)),
            _ => Line::join(groups.iter().map(group), "; "),
        })
    }

    /// What the first of two actions has over the second.
    pub fn merits(&self, state: &State, hand: Option<Tile>, [better, worse]: [Action; 2]) -> Line {
        let merits =
            contrast(state, hand, better, worse).into_iter().map(|it| self.merit(it.merit));
        let both = |first, last| say!(self.language, "merit-both", first = first, last = last);
        merits.reduce(both).unwrap_or_default()
    }

    fn merit(&self, merit: Merit) -> Line {
        let language = self.language;
        let not = |other: Option<u8>| {
            other.map(|it| say!(language, "merit-not", other = it)).unwrap_or_default()
        };
        match merit {
            Merit::Frees { kind, points, followers } => {
                say!(
                    language,
                    "merit-frees",
                    kind = kind.name(),
                    points = points,
                    count = followers
                )
            }
            Merit::WinsField { points } => say!(language, "merit-field", points = points),
            Merit::Joins { kind, tiles: None } => self.why(Why::Joins(kind)),
            Merit::Joins { kind, tiles: Some(count) } => {
                say!(language, "merit-joins", kind = kind.name(), count = count)
            }
            Merit::Blocks { kind, tiles, other } => say!(
                language,
                "merit-blocks",
                kind = kind.name(),
                count = tiles,
                other = not(other)
            ),
            Merit::Eases { kind, tiles, other } => {
                say!(language, "merit-eases", kind = kind.name(), count = tiles, other = not(other))
            }
            Merit::Gains { points } => say!(language, "merit-gains", points = points),
            Merit::ShutsOut { kind } => say!(language, "merit-shuts-out", kind = kind.name()),
            Merit::Denies { points } => say!(language, "merit-denies", points = points),
            Merit::Keeps { followers } => say!(language, "merit-keeps", count = followers),
            Merit::Does(why) => self.why(why),
            Merit::Outdoes(why) => say!(language, "merit-outdoes", why = self.why(why)),
        }
    }

    /// The main thing that an action does. Of most moves that are not the best, nothing can be said.
    pub fn aim(&self, state: &State, hand: Option<Tile>, action: Action) -> Line {
        match computer::explain(state, hand, action) {
            Why::Quiet => say!(self.language, "merit-quiet"),
            why => self.why(why),
        }
    }

    /// One move beside the best ones.
    pub(in crate::chat) fn move_analysis(&self, judged: &ReviewedMove) -> Option<Post> {
        let (language, table_game, verdict) =
            (self.language, self.table.table_game()?, &judged.tile);
        let (state, tile, taken) = decision(table_game.game(), verdict)?;
        let mut lines: Vec<Line> =
            judged.verdicts().filter_map(|it| self.verdict(judged, it)).collect();
        let mut moves = Vec::new();
        for (index, valued) in judged.analysis.moves.iter().enumerate() {
            let label = match (index < BEST_SHOWN, valued.action == taken) {
                (true, played) => say!(language, "move-rank", rank = index + 1, played = played),
                (false, true) => say!(language, "move-played"),
                (false, false) => continue,
            };
            let label = self.valued(label, valued);
            let why =
                self.draws(valued).unwrap_or_else(|| self.aim(&state, Some(tile), valued.action));
            lines.push(say!(language, "move-line", label = label.clone(), why = why));
            moves.push((valued.action, label.plain()));
        }
        let name = self.pictured(table_game, verdict.seat).shown_name();
        let title = say!(language, "title-move", name = &*name, number = verdict.turn + 1);
        let scene = self.moves_scene(table_game, verdict.turn, title, moves);
        Some(Post { lines, attachment: Some(scene.into()), ..Post::default() })
    }

    pub(in crate::chat) fn valued(&self, label: Line, valued: &RatedAction) -> Line {
        let (chance, lead) =
            (percent(self.language, valued.chance), points(self.language, valued.lead));
        say!(self.language, "move-valued", label = label, chance = chance, lead = lead)
    }

    /// Some labelled moves with the tile that was in hand after so many `made`.
    pub(in crate::chat) fn moves_scene(
        &self,
        table_game: &TableGame,
        made: usize,
        title: Line,
        moves: Vec<(Action, String)>,
    ) -> Scene {
        let subtitle = say!(self.language, "subtitle-move");
        let mut scene = self.scene(table_game, title, subtitle, Subject::Moves { moves });
        scene.record.truncate(made);
        scene
    }
}

/// The state in which a judged decision was made, the turn's tile, and the action taken.
fn decision(game: &Game, verdict: &Verdict) -> Option<(State, Tile, Action)> {
    let (turn, mut state) = (game.turns().get(verdict.turn)?, *game.rewound(verdict.turn).state());
    for action in turn.actions().take(verdict.action) {
        state.play(Some(turn.tile), action, |_| ()).ok()?;
    }
    Some((state, turn.tile, turn.actions().nth(verdict.action)?))
}
