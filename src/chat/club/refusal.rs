//! Why a club will not do what it was asked.

use crate::chat::competition::plan_error;
use crate::club::competition::Denial;
use crate::club::{MOST_CHALLENGES, MOST_NAMES, MOST_TABLES, MOST_TABLES_EACH, Refusal};
use crate::competition::MOST_GAMES;
use crate::table::{Person, tidy};
use crate::words::{Language, Line, say};

pub fn club_refusal(language: Language, refusal: &Refusal) -> Line {
    match refusal {
        Refusal::UnknownCode => say!(language, "unknown-code"),
        Refusal::GuestNameTaken(name) => say!(language, "guest-name-taken", name = &**name),
        Refusal::NoCareer(None) => say!(language, "no-own-career"),
        Refusal::NoCareer(Some(name)) => say!(language, "no-career", name = &*tidy(name)),
        Refusal::NoSuchGame(count) => say!(language, "no-such-game", count = *count),
        Refusal::NotMember => say!(language, "not-member"),
        Refusal::GuestsCode(name) => say!(language, "guests-code", name = &**name),
        Refusal::MembersCode => say!(language, "members-code"),
        Refusal::NoSuchGuest(name) if name.is_empty() => say!(language, "which-guest"),
        Refusal::NoSuchGuest(name) => say!(language, "no-such-guest", name = &*tidy(name)),
        Refusal::NotPrivate => say!(language, "sign-in-in-private"),
        Refusal::WhichApplicant(name, codes) if codes.is_empty() => {
            say!(language, "no-applicant", name = &*tidy(name))
        }
        Refusal::WhichApplicant(name, codes) => {
            let codes = language.one_of(codes.iter().take(MOST_NAMES).map(|it| Line::code(it)));
            say!(language, "which-applicant", name = &*tidy(name), codes = codes)
        }
        Refusal::ApplicantsCode(name) => say!(language, "applicants-code", name = &**name),
        Refusal::MemberNameTaken(name, code) => {
            say!(language, "member-name-taken", name = &**name, code = &**code)
        }
        Refusal::GuestIsPlaying(name) => say!(language, "guest-is-playing", name = &**name),
        Refusal::NotHost => say!(language, "not-host"),
        Refusal::DuelHasBegun => say!(language, "duel-has-begun"),
        Refusal::WhichDuel => say!(language, "which-duel"),
        Refusal::TooManyChallenges => {
            say!(language, "too-many-challenges", most = MOST_CHALLENGES)
        }
        Refusal::NoProposalWith(name) => {
            say!(language, "no-challenge-with", name = &*tidy(name))
        }
        Refusal::WhichProposal(accepts, others) => {
            let command = if *accepts { "accept" } else { "refuse" };
            let typed = |it: &Person| Line::code(&format!("!{command} {}", it.tidy_name()));
            say!(
                language,
                "which-challenge",
                choices = language.one_of(others.iter().take(MOST_NAMES).map(typed))
            )
        }
        Refusal::NoSuchMember(name) => say!(language, "no-such-member", name = &*tidy(name)),
        Refusal::AmbiguousName(name, ids) => {
            let ids = language.one_of(ids.iter().map(|id| Line::code(id)));
            say!(language, "ambiguous-name", name = &*tidy(name), ids = ids)
        }
        Refusal::DuelNeedsOne => say!(language, "duel-needs-one"),
        Refusal::DuelLength => say!(language, "duel-length", most = MOST_GAMES),
        Refusal::DuelUnderWay => say!(language, "duel-under-way"),
        Refusal::NoProposal => say!(language, "no-challenge"),
        Refusal::NotTheirsToAnswer => say!(language, "not-theirs-to-answer"),
        Refusal::TableIsKept => say!(language, "reserved"),
        Refusal::Denied(Denial { reason, name, number }) => {
            say!(
                language,
                format!("denied-{}", <&str>::from(reason)),
                name = &**name,
                number = *number
            )
        }
        Refusal::Plan(error) => plan_error(language, error),
        Refusal::TooManyNames(most) => say!(language, "too-many-names", most = *most),
        Refusal::TooManyOwnTables => {
            say!(language, "too-many-own-tables", most = MOST_TABLES_EACH)
        }
        Refusal::TooManyTables => say!(language, "too-many-tables", most = MOST_TABLES),
    }
}
