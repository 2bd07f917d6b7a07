//! Text to moves: `9b city`, `9 b 2`, `b0`, `9b road e big`, `9b fairy 3`, `n`.

use super::vocabulary::{
    Word, direction_called, is_filler, is_nearly_move_word, is_negation, word,
};
use crate::game::{Cell, Edge, Kind, Piece, Reach, Rotation, Side};
use crate::table::{Direction, FarTarget, SpecialAction, Target, TypedMove};
use crate::words::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Move(TypedMove),
    /// Meant as a move, but mistyped.
    NearMiss,
    Talk,
}

impl Reading {
    pub fn typed(self) -> Option<TypedMove> {
        match self {
            Self::Move(typed) => Some(typed),
            Self::NearMiss | Self::Talk => None,
        }
    }
}

pub fn read_move(text: &str) -> Reading {
    let text = fold(text);
    let tokens = tokens(&text);
    match parse(&tokens) {
        Some(typed) => Reading::Move(typed),
        None if is_near_miss(&text, &tokens) => Reading::NearMiss,
        None => Reading::Talk,
    }
}

/// A step of the dragon: a side's letter or its name.
pub fn read_step(text: &str) -> Option<Side> {
    // A letter with an accent is a word, and no side.
    match (word(fold(text).trim()), Edge::from_name(text.trim())) {
        (Some(Word::Side(side)), _) | (_, Some(Edge::Side(side))) => Some(side),
        _ => None,
    }
}

/// `n`, `left`, `on the left`, `top left`, `north-west`, `nnw`. Sides that make no corner, as in
/// `road east and west`, come to the first.
fn direction(rest: &mut &[&str]) -> Option<Direction> {
    let one = |rest: &mut &[&str]| {
        let mut ahead = &rest[rest.iter().take_while(|it| is_filler(it)).count()..];
        let direction = take(&mut ahead, direction_called)?;
        *rest = ahead;
        Some(direction)
    };
    let first = one(rest)?;
    let corner = match (first, one(rest)) {
        (Direction::Edge(Edge::Side(a)), Some(Direction::Edge(Edge::Side(b)))) => {
            Direction::between(a, b)
        }
        _ => None,
    };
    while one(rest).is_some() || take(rest, |it| is_filler(it).then_some(())).is_some() {}
    Some(corner.unwrap_or(first))
}

/// Splits at spaces, commas and colons, and between digits and letters.
fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    for mut rest in text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ':')) {
        while let Some(first) = rest.chars().next() {
            let change = rest.find(|c: char| c.is_ascii_digit() != first.is_ascii_digit());
            let (token, after) = rest.split_at(change.unwrap_or(rest.len()));
            tokens.push(token);
            rest = after;
        }
    }
    tokens
}

fn number(token: &str) -> Option<usize> {
    (token.len() <= 3 && token.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| token.parse().ok())?
}

fn rotation(token: &str) -> Option<Rotation> {
    Rotation::ALL.into_iter().find(|rotation| token.chars().eq([rotation.letter()]))
}

/// Takes the next token if `read` understands it.
fn take<T>(tokens: &mut &[&str], read: impl Fn(&str) -> Option<T>) -> Option<T> {
    let value = read(tokens.first()?)?;
    *tokens = &tokens[1..];
    Some(value)
}

fn parse(mut tokens: &[&str]) -> Option<TypedMove> {
    let rest = &mut tokens;
    let (spot, rotation) = (take(rest, number), take(rest, rotation));
    let piece = |token: &str| match word(token)? {
        Word::Piece(piece) => Some(piece),
        _ => None,
    };
    let early_piece = take(rest, piece);
    let special = special(rest);
    let square = rotation.filter(|_| special.is_none()).and_then(|_| take(rest, number));
    let target = square.map(|it| if it == 0 { Target::Nowhere } else { Target::Square(it) });
    let target = target.or_else(|| named_target(rest));
    let piece = early_piece.or_else(|| take(rest, piece));
    // Without a spot only `b2` is a move: "a city" is conversation.
    let is_placed = spot.is_some() || square.is_some();
    let takes_target =
        matches!(special, None | Some(SpecialAction::Far(_, Some(FarTarget::Cell(_)))));
    let takes_piece = match special {
        None => target != Some(Target::Nowhere) || piece == Some(Piece::Follower),
        Some(SpecialAction::Recall) => piece == Some(Piece::Abbot),
        Some(SpecialAction::Far(reach, _)) => reach == Reach::Portal,
    };
    let agrees = (takes_target || target.is_none()) && (takes_piece || piece.is_none());
    let typed = TypedMove { spot, rotation, target, piece, special };
    (rest.is_empty() && is_placed && agrees).then_some(typed)
}

fn named_target(rest: &mut &[&str]) -> Option<Target> {
    // `no follower`, `pas de meeple`
    let negations = rest.iter().take_while(|token| is_negation(token)).count();
    let next = rest.get(negations).and_then(|token| word(token));
    if negations > 0 && next == Some(Word::Piece(Piece::Follower)) {
        *rest = &rest[negations..];
        return Some(Target::Nowhere);
    }
    let target = take(rest, |token| match word(token)? {
        Word::Feature(kind) => Some(Target::Feature(kind, None)),
        Word::Nowhere => Some(Target::Nowhere),
        _ => None,
    })?;
    let Target::Feature(kind, _) = target else { return Some(target) };
    let direction = direction(rest);
    let is_second = (kind, direction) == (Kind::Field, Some(Direction::Edge(Edge::Centre)))
        && take(rest, |token| (token == "2").then_some(())).is_some();
    Some(if is_second { Target::SecondInnerField } else { Target::Feature(kind, direction) })
}

fn special(rest: &mut &[&str]) -> Option<SpecialAction> {
    let special = take(rest, |token| match word(token)? {
        Word::Recall => Some(SpecialAction::Recall),
        Word::Reach(reach) => Some(SpecialAction::Far(reach, None)),
        _ => None,
    })?;
    let SpecialAction::Far(reach, _) = special else { return Some(special) };
    let mut ahead = *rest;
    let far_target = match coordinate(&mut ahead).zip(coordinate(&mut ahead)) {
        Some((x, y)) => {
            *rest = ahead;
            Some(FarTarget::Cell(Cell::new(x, y)))
        }
        None => take(rest, number).map(FarTarget::Choice),
    };
    Some(SpecialAction::Far(reach, far_target))
}

fn coordinate(rest: &mut &[&str]) -> Option<i16> {
    // Phones turn a hyphen into a dash.
    let sign = take(rest, |token| matches!(token, "-" | "−" | "–").then_some(-1)).unwrap_or(1);
    Some(sign * i16::try_from(take(rest, number)?).ok()?)
}

fn is_near_miss(text: &str, tokens: &[&str]) -> bool {
    let is_word = |token: &str| is_nearly_move_word(token);
    let belongs = |token: &&str| token.len() == 1 || number(token).is_some() || is_word(token);
    let first_word = text.split_whitespace().next().unwrap_or_default();
    let glued = tokens.first().is_some_and(|first| first.len() < first_word.len());
    match tokens {
        // `9bo`, `9bcity`
        [spot, rest]
            if number(spot).is_some() && glued && rest.starts_with(['a', 'b', 'c', 'd']) =>
        {
            matches!(&rest[1..], "o" | "l" | "i") || is_word(&rest[1..])
        }
        // `9b castle`, `9b road over`, `9b my follower`
        [spot, letter, rest @ ..]
            if number(spot).is_some() && glued && rotation(letter).is_some() =>
        {
            rest.len() == 1
                || rest.len() <= 3 && rest.iter().any(|it| is_word(it) || number(it).is_some())
        }
        // `9 citty`, `9e city`, `city 9b`
        _ => {
            tokens.len() <= 4
                && tokens.iter().all(belongs)
                && tokens.iter().any(|token| number(token).is_some())
                && tokens.iter().any(|token| is_word(token))
        }
    }
}
