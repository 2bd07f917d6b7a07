//! Speaks for one table in its language: names, lengths of time, and moves as they are typed.

use super::vocabulary;
use crate::game::{Colour, Edge, Kind, Move, Piece, Placement, Seat, Tile};
use crate::picture::{self, Scene, Subject};
use crate::table::{Player, Seconds, Sitting, Table, Time, Who};
use crate::words::{Language, Line, fold, say};

pub struct Voice<'a> {
    pub(super) table: &'a Table,
    pub(super) language: Language,
    /// For the chess clocks.
    pub(super) now: Option<Time>,
}

impl<'a> Voice<'a> {
    pub fn new(table: &'a Table) -> Self {
        Self { table, language: table.language(), now: None }
    }

    pub fn at(table: &'a Table, now: Time) -> Self {
        Self { now: Some(now), ..Self::new(table) }
    }

    pub fn name(&self, player: &Player, everyone: &[Player]) -> String {
        name(self.language, player, everyone)
    }

    pub(super) fn label(&self, player: &Player, everyone: &[Player]) -> Line {
        label(self.language, player, everyone)
    }

    pub fn seat(&self, sitting: &Sitting, seat: Seat) -> Line {
        self.label(sitting.player(seat), sitting.players())
    }

    pub fn seats(&self, sitting: &Sitting, seats: impl IntoIterator<Item = Seat>) -> Line {
        self.language.all_of(seats.into_iter().map(|seat| self.seat(sitting, seat)))
    }

    pub fn duration(&self, time: Seconds) -> Line {
        duration(self.language, time)
    }

    pub(super) fn pictured(&self, sitting: &Sitting, seat: Seat) -> picture::Player {
        let player = sitting.player(seat);
        let name = self.name(player, sitting.players());
        let clock = sitting.clocks(self.now).map(|clocks| clock_face(clocks[seat.index()]));
        picture::Player {
            name,
            id: player.who.id(),
            colour: player.colour,
            clock: clock.filter(|_| player.is_person()),
        }
    }

    pub(super) fn scene(
        &self,
        sitting: &Sitting,
        title: Line,
        subtitle: Line,
        subject: Subject,
    ) -> Scene {
        let seats = sitting.game().state().seats();
        Scene {
            record: sitting.record(),
            players: seats.map(|seat| self.pictured(sitting, seat)).collect(),
            title: title.plain(),
            subtitle: subtitle.plain(),
            subject,
        }
    }

    /// A move with the tile in hand, in the words that would play it.
    pub(super) fn spell(&self, sitting: &Sitting, chosen: Move) -> Option<Line> {
        let (tile, at) = (sitting.game().hand()?, chosen.placement);
        let spots = sitting.game().state().spots(tile);
        let spot = 1 + spots.iter().position(|spot| spot.cell == at.cell)?;
        let words = self.follower_words(tile, chosen)?;
        Some(Line::code(&format!("{spot}{} {words}", at.rotation.letter())))
    }

    fn follower_words(&self, tile: Tile, chosen: Move) -> Option<String> {
        let word = |meaning: &str| vocabulary::first_word(self.language, meaning);
        let Some(follower) = chosen.follower else { return Some(word("none")) };
        let segment = tile.segments().get(follower.position.index())?;
        let mut words = vec![word(segment.kind.name())];
        if tile.segments().iter().filter(|it| it.kind == segment.kind).count() > 1 {
            let edges: Vec<Edge> = segment.edges(chosen.placement.rotation).collect();
            // `field n` is plainer than `field nnw`, where the field has that whole side.
            let whole_side = edges.windows(2).find_map(|pair| match *pair {
                [Edge::Half(a), Edge::Half(b)] if a.side() == b.side() => {
                    Some(Edge::Side(a.side()))
                }
                _ => None,
            });
            words.push(whole_side.or(edges.first().copied())?.name().to_lowercase());
        }
        if follower.piece != Piece::Follower {
            words.push(word(follower.piece.name()));
        }
        Some(words.join(" "))
    }

    /// What can be typed for a placement: each free position with the plainest piece, then none.
    pub(super) fn choices(&self, sitting: &Sitting, placement: Placement) -> Vec<Line> {
        let Some(tile) = sitting.game().hand() else { return Vec::new() };
        let mut followers: Vec<_> = sitting.game().state().followers(tile, placement).collect();
        followers.sort_by_key(|it| (it.position, it.piece as u8));
        followers.dedup_by_key(|it| it.position);
        let followers = followers.into_iter().map(Some).chain([None]);
        followers.filter_map(|follower| self.spell(sitting, Move { placement, follower })).collect()
    }

    /// A move to teach with: a follower on the first spot that takes one, on a field only if it must be.
    pub(super) fn example(&self, sitting: &Sitting) -> Option<Move> {
        let (state, tile) = (sitting.game().state(), sitting.game().hand()?);
        let moves = state.placements(tile).flat_map(|placement| {
            let followers = state.followers(tile, placement).map(Some).chain([None]);
            followers.map(move |follower| Move { placement, follower })
        });
        moves.min_by_key(|chosen| {
            let oddness = chosen.follower.map(|it| {
                (it.piece as u8, tile.segments()[it.position.index()].kind == Kind::Field)
            });
            (oddness.is_none(), oddness, chosen.placement)
        })
    }
}

pub fn name_of(language: Language, who: &Who) -> String {
    match who {
        // So that no guest can pass for a member.
        Who::Person { name, .. } if who.is_guest() => {
            format!("{} {name}", say!(language, "guest").plain())
        }
        Who::Person { name, .. } => name.clone(),
        Who::Computer(level) => vocabulary::computer(language, *level),
        Who::Anonymous(_) => say!(language, "anonymous").plain(),
    }
}

/// The name of one of `everyone`, different from that of all the others.
pub(super) fn name(language: Language, player: &Player, everyone: &[Player]) -> String {
    let name = name_of(language, &player.who);
    let namesakes = everyone.iter().filter(|it| fold(&name_of(language, &it.who)) == fold(&name));
    let namesakes: Vec<&Player> = namesakes.collect();
    match &player.who {
        _ if namesakes.len() < 2 => name,
        Who::Person { id, .. } => format!("{name} ({id})"),
        Who::Computer(_) | Who::Anonymous(_) => {
            let number = namesakes.iter().filter(|it| it.colour <= player.colour).count();
            format!("{name} {number}")
        }
    }
}

/// A name with its colour.
pub(super) fn label(language: Language, player: &Player, everyone: &[Player]) -> Line {
    Line::text(&format!("{} {}", dot(player.colour), name(language, player, everyone)))
}

/// In the largest unit that fits exactly.
pub(super) fn duration(language: Language, Seconds(seconds): Seconds) -> Line {
    let [larger @ .., second] = vocabulary::UNITS;
    let exact = larger.into_iter().find(|(unit, _)| seconds.is_multiple_of(unit.0));
    let (unit, id) = exact.unwrap_or(second);
    say!(language, id, count = seconds / unit.0)
}

/// As a chess clock shows milliseconds: `4:05`, or `1:30:00`.
pub(super) fn clock_face(millis: u64) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

fn dot(colour: Colour) -> char {
    match colour {
        Colour::Red => '🔴',
        Colour::Blue => '🔵',
        Colour::Yellow => '🟡',
        Colour::Green => '🟢',
        Colour::Black => '⚫',
        Colour::Pink => '🩷',
    }
}
