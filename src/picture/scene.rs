//! What a picture shows. A scene holds no tile that is not yet drawn, and its words are translated.

use crate::game::{
    Action, Award, Cell, Colour, Event, Expansion, Game, Kind, Placement, Reach, Record, Rotation,
    Seat,
};

/// A picture waiting to be drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The game, up to the tile in hand.
    pub record: Record,
    /// By seat.
    pub players: Vec<Player>,
    /// "Ada to play", "Spot 9", "Ada wins".
    pub title: String,
    /// Smaller: "27 tiles left", and on the first turn the rules in force too.
    pub subtitle: String,
    pub subject: Subject,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub name: String,
    /// Shown if the font cannot draw the name.
    pub id: String,
    pub colour: Colour,
    /// Their time on a chess clock, such as "12:05".
    pub clock: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// The board with its spots. What was scored from the move of index `news_from` on is lit.
    /// While the dragon walks, its path, the steps left and what each would eat, in place of spots.
    Turn { news_from: usize },
    /// As the turn, but only the part of the board round a cell, large.
    Zoom { centre: Cell },
    /// The board alone, with what pays lit and priced.
    Example(Payment),
    /// The tiles and pieces that an expansion brings.
    Contents(Expansion),
    /// Spot number `spot` (from 1), in one rotation or in all that fit. A square's label is the
    /// rotation's letter and the position's index plus 1; under it, "b0: " and `no_follower`.
    CloseUp { spot: usize, rotation: Option<Rotation>, no_follower: String },
    /// The tile in hand laid so, and the sites of `State::choices`, numbered from 1.
    Choices { placement: Placement, reach: Reach },
    /// The whole board, and the points by source. `headings` are in the order of `Source::ALL`.
    End { ranking: Vec<Seat>, winners: Vec<Seat>, headings: Vec<String> },
    /// The tiles left to draw, without the one in hand, and the holes that none of them can fill.
    Tiles,
    /// Who holds which field, and the cities it feeds.
    Fields,
    /// `chances[n][seat]` is the expected result, from 0 to 1, after `n` moves.
    Review { chances: Vec<Vec<f32>>, mistakes: Vec<Mistake>, played: String, better: String },
    /// Up to four actions with the tile in hand, each with its label. The first is the best.
    Moves { moves: Vec<(Action, String)> },
}

/// What an example of the rules shows to pay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Payment {
    LastMove,
    Fields,
    /// All that is counted at the end.
    End,
}

impl Payment {
    pub fn awards(self, game: &Game) -> Vec<Award> {
        let mut awards = Vec::new();
        match self {
            Self::LastMove => {
                let events = game.turns().last().into_iter().flat_map(|turn| &turn.events);
                awards.extend(
                    events
                        .filter_map(|it| if let Event::Scored(it) = it { Some(it) } else { None }),
                );
            }
            Self::Fields | Self::End => game.state().final_awards(|award| awards.push(award)),
        }
        awards.retain(|it| self != Self::Fields || it.reason.kind() == Some(Kind::Field));
        awards
    }
}

/// A costly move.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// The index of the move in the record.
    pub turn: usize,
    /// The index of the action within that move.
    pub action: usize,
    pub better: Action,
    /// The empty cell that the reason for that counts tiles for.
    pub hole: Option<Cell>,
    /// "Ada, move 23: −9".
    pub label: String,
}
