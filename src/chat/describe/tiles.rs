//! Tiles, their parts, and where they lie.

use crate::chat::parse::vocabulary::first_word;
use crate::game::{
    Cell, Edge, Goods, Kind, Mark, Position, Rotation, Segment, Side, Terrain, Tile,
};
use crate::table::Direction;
use crate::words::{Language, Line, say};

/// "2 north 1 east".
pub fn place(language: Language, Cell { x, y }: Cell) -> Line {
    if (x, y) == (0, 0) {
        return say!(language, "said-start");
    }
    let steps = [(Side::N, -y), (Side::S, y), (Side::E, x), (Side::W, -x)];
    let steps = steps.into_iter().filter(|&(_, count)| count > 0).map(|(side, count)| {
        say!(language, "said-steps", side = side.name(), count = i64::from(count))
    });
    Line::join(steps, " ")
}

/// "city north and west with a shield, road east and south". The rest of a tile is field.
pub fn tile(language: Language, tile: Tile, rotation: Rotation) -> Line {
    let part = |segment: &Segment| {
        let name = lying(language, segment.kind.name(), segment.sides(rotation));
        match marks(language, *segment) {
            marks if marks.is_empty() => name,
            marks => say!(language, "said-with", what = name, marks = language.all_of(marks)),
        }
    };
    let parts = tile.segments().iter().filter(|it| it.kind != Kind::Field).map(part);
    let is_wet = |&side: &Side| tile.terrain(rotation, side) == Terrain::River;
    let river = Side::ALL
        .iter()
        .any(is_wet)
        .then(|| lying(language, "river", Side::ALL.into_iter().filter(is_wet)));
    let mark = tile.mark().map(|mark| match mark {
        Mark::Volcano => "volcano",
        Mark::Dragon => "dragon",
        Mark::Portal => "portal",
    });
    let mark = mark.map(|mark| say!(language, "said-mark", mark = mark));
    Line::join(river.into_iter().chain(parts).chain(mark), ", ")
}

/// "road east and west".
pub fn lying(language: Language, kind: &str, sides: impl Iterator<Item = Side>) -> Line {
    let sides: Vec<Line> =
        sides.map(|it| direction(language, Direction::Edge(Edge::Side(it)))).collect();
    let sides = (!sides.is_empty()).then(|| language.all_of(sides));
    Line::join([say!(language, "said-kind", kind = kind)].into_iter().chain(sides), " ")
}

/// "north", "south-west", "nnw".
pub fn direction(language: Language, direction: Direction) -> Line {
    match direction {
        Direction::Edge(Edge::Half(half)) => Line::text(&half.name().to_lowercase()),
        _ => Line::text(&first_word(language, &direction.name().to_lowercase())),
    }
}

/// A position by its kind, and by where it lies if the tile has several of that kind.
pub fn part(language: Language, tile: Tile, rotation: Rotation, position: Position) -> Line {
    let segment = tile.segments()[position.index()];
    let kind = say!(language, "said-kind", kind = segment.kind.name());
    if tile.segments().iter().filter(|it| it.kind == segment.kind).count() == 1 {
        return kind;
    }
    // Nothing but its number tells one enclosed field from another.
    let lies = Direction::of(tile, rotation, position).map_or_else(
        || say!(language, "said-enclosed", square = position.index() + 1),
        |it| direction(language, it),
    );
    Line::join([kind, lies], " ")
}

fn marks(language: Language, segment: Segment) -> Vec<Line> {
    let marks = [
        segment.shield.then_some("shield"),
        segment.inn.then_some("inn"),
        segment.cathedral.then_some("cathedral"),
        segment.princess.then_some("princess"),
        segment.goods.map(Goods::name),
    ];
    marks.into_iter().flatten().map(|mark| say!(language, "said-mark", mark = mark)).collect()
}
