//! The answers to questions about a club.

use super::careers;
use crate::chat::competition::{Teller, tournaments};
use crate::chat::{ClubVoice, Voice, answer, name_of};
use crate::club::{Findings, Guest, Member};
use crate::post::Post;
use crate::table::Person;
use crate::words::{Line, say};

const MOST_NAMED: usize = 40;
/// In one message.
const MOST_LINES: usize = 150;

impl ClubVoice<'_> {
    pub(super) fn findings(&self, findings: &Findings) -> Option<Vec<Post>> {
        let language = self.language;
        Some(vec![match findings {
            Findings::Ratings(careers) => {
                let lines = careers::ratings(language, careers);
                return Some(
                    lines.chunks(MOST_LINES).map(|lines| answer(lines.to_vec())).collect(),
                );
            }
            Findings::Stats(profiles, careers) => careers::profiles(language, profiles, careers),
            Findings::Versus { who, wins: [won, lost], games } => {
                let [one, other] = who.each_ref().map(|who| Line::text(&name_of(language, who)));
                answer(vec![say!(
                    language,
                    "versus",
                    one = one,
                    other = other,
                    won = *won,
                    lost = *lost,
                    games = *games
                )])
            }
            Findings::Tournament { competition, aspect, zone, listings } => {
                return Some(
                    Teller::new(language, competition).answer(*aspect, zone, listings, self),
                );
            }
            Findings::Tournaments(all) => answer(tournaments(language, all)),
            Findings::Games { of, games } => answer(self.games(of, games)),
            Findings::Record(table) => Voice::new(table).record()?,
            Findings::Tables { listings, waiting } => answer(self.tables(listings, waiting)),
            Findings::Members(members, guests) => answer(self.members(members, guests)),
        }])
    }

    fn members(&self, members: &[Member], guests: &[Guest]) -> Vec<Line> {
        let language = self.language;
        let list = |id: &str, people: Vec<&Person>| {
            let more = (people.len() > MOST_NAMED).then(|| Line::text("…"));
            let names =
                people.iter().take(MOST_NAMED).map(|it| Line::text(&it.tidy_name())).chain(more);
            (!people.is_empty())
                .then(|| say!(language, id, count = people.len(), names = Line::join(names, ", ")))
        };
        let those = |moderate| {
            members.iter().filter(|it| it.is_moderator == moderate).map(|it| &it.person).collect()
        };
        let guests = guests.iter().map(|guest| &guest.person).collect();
        let lists = [
            list("members-moderators", those(true)),
            list("members-others", those(false)),
            list("members-guests", guests),
        ];
        [say!(language, "members-heading")].into_iter().chain(lists.into_iter().flatten()).collect()
    }
}
