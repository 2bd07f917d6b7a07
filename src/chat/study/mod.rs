//! What reviews and problems share: their figures, their refusals, and the way to their page.

pub mod coach;
pub(super) mod problem;
pub(super) mod review;

use crate::table::tidy;
use url::form_urlencoded::byte_serialize;

use super::{ClubVoice, Voice, answer, tell, to_person};
use crate::club::study::{Progress, Refusal, Source, StudyReply};
use crate::game::{Kind, Placement, Record, RecordError, State, Tile};
use crate::import::{ImportError, MAX_MEBIBYTES, MOST_FILES};
use crate::post::Attachment;
use crate::post::{Post, Route};
use crate::words::{Language, Line, say};

pub use super::study::problem::{marks, solvers};

/// The most characters of an error that are quoted. It may quote the file.
const LONGEST_CAUSE: usize = 200;

impl ClubVoice<'_> {
    pub(super) fn study(&self, told: &StudyReply, key: Option<&str>) -> Option<Vec<Post>> {
        let language = self.language;
        let address = |path: &str| {
            let site = self.around.public_url?.trim_end_matches('/');
            Some(format!("{site}/table/{}/{path}", key?))
        };
        let link = |id: &str, path: &str| Some(say!(language, id, address = &*address(path)?));
        let page = |id: &str, query: &str| link(id, &format!("study?{query}"));
        let insights =
            |id: &str| format!("insights?id={}", String::from_iter(byte_serialize(id.as_bytes())));
        let (mut post, more) = match told {
            StudyReply::Review(table, source, report) => {
                let number = report.turning_points.first().map_or(1, |it| it.turn + 1);
                let how = match source {
                    Source::Game(game) => {
                        say!(language, "review-how", game = *game, number = number)
                    }
                    Source::Upload(_) => say!(language, "review-how-file", number = number),
                };
                let more = [Some(how), page("review-page", &source.query())];
                (Voice::new(table).review(report)?, more)
            }
            StudyReply::Move(table, source, move_analysis) => {
                let query = format!("{}&move={}", source.query(), move_analysis.tile.turn);
                (
                    Voice::new(table).move_analysis(move_analysis)?,
                    [page("review-page", &query), None],
                )
            }
            StudyReply::Problem(daily_problem) => {
                let post = Voice::new(&daily_problem.table(language)?).problem(daily_problem)?;
                (post, [page("problem-page", &format!("problem={}", daily_problem.day.0)), None])
            }
            StudyReply::Exercise(to, table, exercise) => {
                let mut post = Voice::new(table).own_mistake(exercise)?;
                post.lines[0] = to_person(language, to, post.lines[0].clone());
                (post, [page("train-page", &format!("train={}", exercise.id)), None])
            }
            StudyReply::Attempted(to, table, exercise, reviewed) => {
                let mut post = Voice::new(table).attempted(exercise, reviewed)?;
                post.lines[0] = to_person(language, to, post.lines[0].clone());
                (
                    post,
                    [
                        page(
                            "review-page",
                            &format!("{}&move={}", exercise.source.query(), exercise.turn),
                        ),
                        None,
                    ],
                )
            }
            StudyReply::Insights(of, summary) => {
                let mut lines = coach::summary(language, &of.tidy_name(), summary, address);
                lines.extend(link("insights-page", &insights(&of.id)));
                return Some(vec![answer(lines)]);
            }
            StudyReply::Uploaded(to, uploaded) => {
                let mut lines = coach::uploaded(language, uploaded).into_iter();
                let mut post = tell(language, to, lines.next()?);
                post.lines.extend(lines);
                return Some(vec![post]);
            }
            StudyReply::FairPlay(evidence) => {
                return Some(vec![answer(coach::evidence(language, evidence))]);
            }
            StudyReply::FairPlayPage(to, id) => {
                let mut post = tell(language, to, say!(language, "fair-play-private"));
                post.lines.extend(link("fair-play-page", &insights(id)));
                return Some(vec![post]);
            }
            StudyReply::Editor => {
                return Some(vec![answer(vec![
                    link("editor-page", "editor")
                        .unwrap_or_else(|| say!(language, "editor-no-site")),
                ])]);
            }
            StudyReply::Plan(..) => return None,
            StudyReply::Solution(daily_problem) => {
                (Voice::new(&daily_problem.table(language)?).solution(daily_problem)?, [None, None])
            }
            StudyReply::GradedAnswer { to, marked, is_repeat } => {
                let post = tell(language, to, say!(language, "answer-taken", repeat = *is_repeat));
                return Some(vec![Post { spoiler: Some(marks(language, marked)), ..post }]);
            }
            StudyReply::Misanswered(to, table, what, command) => {
                return Some(vec![tell(language, to, Voice::new(table).misanswer(what, command)?)]);
            }
            StudyReply::Progress(it) => return Some(vec![answer(vec![progress(language, *it)])]),
            StudyReply::Daily(on) => {
                return Some(vec![answer(vec![say!(language, "problem-daily", on = *on)])]);
            }
            StudyReply::Refused(Some(to), why) => {
                return Some(vec![tell(language, to, refusal(language, why))]);
            }
            StudyReply::Refused(None, why) => {
                return Some(vec![answer(vec![say!(
                    language,
                    "study-refused",
                    why = refusal(language, why)
                )])]);
            }
        };
        post.lines.extend(more.into_iter().flatten());
        // Some clients show no caption, so the words come as a message of their own.
        let title = if let Some(Attachment::Picture(scene)) = &post.attachment {
            &*scene.title
        } else {
            ""
        };
        let lines = std::mem::replace(&mut post.lines, vec![Line::text(title)]);
        let words = Post { lines, topic: post.topic, ..Post::default() };
        Some([post, words].map(|post| Post { route: Route::Room, ..post }).into())
    }
}

pub fn progress(language: Language, progress: Progress) -> Line {
    match progress {
        Progress::Waiting { ahead } => say!(language, "study-waiting", ahead = ahead),
        Progress::Working { done, of } => {
            say!(
                language,
                "study-working",
                share = percent(language, done as f32 / of.max(1) as f32)
            )
        }
    }
}

pub fn refusal(language: Language, refusal: &Refusal) -> Line {
    let id = match refusal {
        Refusal::NoSuchGame(count) => return say!(language, "no-such-game", count = *count),
        Refusal::NoSuchMove(count) => return say!(language, "no-such-move", count = *count),
        Refusal::Unreadable(error) => return unreadable(language, error),
        Refusal::DayIsOver(day) => return say!(language, "problem-over", date = &*day.date()),
        Refusal::WhichSide(names) => {
            return say!(
                language,
                "upload-which-side",
                names = language.one_of(names.iter().map(|it| Line::code(&tidy(it))))
            );
        }
        Refusal::NoSuchPlayer(name) => {
            return say!(language, "insights-nobody", name = &*tidy(name));
        }
        Refusal::NoExercise(_, count @ 1..) => {
            return say!(language, "train-unreviewed", count = *count);
        }
        Refusal::NoExercise(Some(day), _) => {
            return say!(language, "train-later", date = &*day.date());
        }
        Refusal::NoExercise(None, _) => "train-nothing",
        Refusal::NoneSet => "train-none-set",
        Refusal::NoFile => "upload-no-file",
        Refusal::NotReferee => "fair-play-not-referee",
        Refusal::NothingToReview => "nothing-to-review",
        Refusal::TooManyRequests => "too-many-reviews",
        Refusal::BeingPlayed => "study-being-played",
        Refusal::NotDownloaded => "file-not-downloaded",
        Refusal::NoProblem => "no-problem",
        Refusal::NoSolution => "no-solution",
        Refusal::Failed => "study-failed",
    };
    say!(language, id)
}

fn unreadable(language: Language, error: &ImportError) -> Line {
    let quoted = |text: &str| Line::code(&text.chars().take(LONGEST_CAUSE).collect::<String>());
    match error {
        ImportError::TooLarge => say!(language, "file-too-large", most = MAX_MEBIBYTES),
        ImportError::NotText(_) => say!(language, "file-not-text"),
        ImportError::NoGame => say!(language, "file-no-game"),
        ImportError::Record(RecordError::TooLarge) => {
            say!(language, "record-too-large", most = Record::MAX_BYTES >> 20)
        }
        ImportError::Cut => say!(language, "file-cut"),
        ImportError::Expansion(_) => say!(language, "file-expansion"),
        ImportError::OutOfTurn(number) => say!(language, "file-gap", number = *number),
        ImportError::Scores { name, stated, counted } => {
            say!(language, "file-scores", name = &**name, stated = *stated, counted = *counted)
        }
        ImportError::TooManyFiles => say!(language, "file-too-many", most = MOST_FILES),
        ImportError::Damaged(cause) | ImportError::Archive(cause) => {
            say!(language, "file-damaged", cause = quoted(cause))
        }
        ImportError::Record(cause) => {
            say!(language, "file-damaged", cause = quoted(&cause.to_string()))
        }
    }
}

/// Only what is certain is 0% or 100%.
pub fn percent(language: Language, share: f32) -> Line {
    let whole = (share * 100.0).round();
    let whole = if share > 0.0 && share < 1.0 { whole.clamp(1.0, 99.0) } else { whole };
    say!(language, "percent", value = whole as u32)
}

/// With a sign, and to a tenth.
pub fn points(language: Language, points: f32) -> Line {
    let tenths = (points * 10.0).round() as i64;
    let sign = ["−", "", "+"][(tenths.signum() + 1) as usize];
    say!(language, "decimal", sign = sign, whole = tenths.abs() / 10, tenth = tenths.abs() % 10)
}

/// `E (city)`, `A (monastery and road)`.
pub fn tile_name(language: Language, tile: Tile) -> Line {
    let part = |kind: Kind| {
        let count = tile.segments().iter().filter(|it| it.kind == kind).count();
        (count > 0).then(|| say!(language, "tile-part", kind = kind.name(), count = count))
    };
    let parts: Vec<Line> =
        [Kind::Monastery, Kind::City, Kind::Road].into_iter().filter_map(part).collect();
    match parts.is_empty() {
        true => Line::text(tile.id()),
        false => say!(language, "tile-name", id = tile.id(), parts = language.all_of(parts)),
    }
}

/// `9b`, as the turn's picture has it.
pub fn spot_name(state: &State, tile: Tile, at: Placement) -> Option<String> {
    Some(format!("{}{}", state.spot_number(tile, at.cell)?, at.rotation.letter()))
}
