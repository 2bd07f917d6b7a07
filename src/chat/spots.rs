//! The tile in hand and its spots, in words.

use crate::game::{Cell, Kind, Rotation, Side, Spot, State, Terrain, Tile};
use crate::words::{Language, Line, say};

/// A line for each rotation of the tile, then one for each spot, which starts with its number.
pub fn in_words(language: Language, state: &State, tile: Tile) -> Vec<Line> {
    let has_monastery = tile.segments().iter().any(|it| it.kind == Kind::Monastery && !it.garden);
    let rotation = |&rotation: &Rotation| {
        let sides = Side::ALL.map(|it| side(language, it, tile.terrain(rotation, it)));
        let (letter, sides) = (letter(rotation), Line::join(sides, ", "));
        say!(language, "rotation-in-words", letter = letter, sides = sides)
    };
    let mut lines = vec![say!(language, "tile-in-words", monastery = has_monastery)];
    lines.extend(tile.rotations().iter().map(rotation));
    lines.extend(super::signs(language, tile));
    lines.push(say!(language, "spots-in-words"));
    lines.extend(
        (1..).zip(state.spots(tile)).map(|(number, it)| spot(language, state, number, &it)),
    );
    lines
}

fn spot(language: Language, state: &State, number: usize, spot: &Spot) -> Line {
    let touched = Side::ALL.into_iter().filter_map(|it| {
        let laid = state.at(spot.cell.beside(it))?;
        Some(side(language, it, laid.tile.terrain(laid.rotation, it.opposite())))
    });
    say!(
        language,
        "spot-in-words",
        number = number,
        place = place(language, spot.cell),
        sides = language.all_of(touched),
        letters = language.one_of(spot.rotations().iter().copied().map(letter)),
    )
}

/// From the first tile.
fn place(language: Language, Cell { x, y }: Cell) -> Line {
    let steps = [(Side::N, -y), (Side::S, y), (Side::E, x), (Side::W, -x)];
    let steps = steps.into_iter().filter(|&(_, count)| count > 0).map(|(side, count)| {
        say!(language, "steps-in-words", side = side.name(), count = i64::from(count))
    });
    Line::join(steps, " ")
}

fn side(language: Language, side: Side, terrain: Terrain) -> Line {
    let terrain = match terrain {
        Terrain::Field => "field",
        Terrain::Road => "road",
        Terrain::City => "city",
        Terrain::River => "river",
    };
    say!(language, "side-in-words", side = side.name(), terrain = terrain)
}

fn letter(rotation: Rotation) -> Line {
    Line::text(&rotation.letter().to_string())
}
