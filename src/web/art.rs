//! The pictures' art as SVG files, and the names by which views refer to it.

use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use tokio::sync::Semaphore;

use super::{files, limits};
use crate::game::{Colour, Goods, Kind, Piece, Position, Reach, Rotation, Tile, Title};
use crate::picture::{Figure, goods_svg, piece_svg, position_svg, tile_svg};

/// `is_finished` is asked about each of the tile's cities.
pub fn tile(tile: Tile, rotation: Rotation, is_finished: impl Fn(Position) -> bool) -> String {
    let finished = tile.positions().filter(|&(at, it)| it.kind == Kind::City && is_finished(at));
    let bits: u8 = finished.map(|(at, _)| 1 << at.index()).sum();
    format!("tile/{}/{}/{bits}", tile.id(), rotation.degrees())
}

pub fn unlaid_tile(unlaid: Tile, rotation: Rotation) -> String {
    tile(unlaid, rotation, |_| false)
}

pub fn position(tile: Tile, rotation: Rotation, position: Position) -> String {
    format!("position/{}/{}/{}", tile.id(), rotation.degrees(), position.index())
}

pub fn piece(piece: Piece, colour: Colour, on: Kind) -> String {
    let pose = match on {
        Kind::Field => "field",
        Kind::Road | Kind::City | Kind::Monastery | Kind::Garden => "upright",
    };
    format!("piece/{}/{}/{pose}", piece.name(), colour.name())
}

pub fn goods(goods: Goods) -> String {
    format!("goods/{}", goods.name())
}

/// The dragon, a [`Reach`] or a [`Title`].
pub fn figure(name: &str) -> String {
    format!("figure/{name}")
}

/// Enough of the art to tell one release's from another's.
pub fn sample() -> Vec<String> {
    let pieces = Piece::ALL.iter().map(|&piece| piece_svg(piece, Colour::Red, Kind::Road));
    Tile::all().map(|tile| tile_svg(tile, Rotation::R0, |_| true)).chain(pieces).collect()
}

pub async fn serve(Path((version, name)): Path<(String, String)>) -> Response {
    let headers = files::headers("image/svg+xml", &version);
    // The thread holds the permit: a limit on requests would give it back when a browser hangs up.
    static DRAWING: Semaphore = Semaphore::const_new(limits::DRAWINGS);
    let permit = DRAWING.acquire().await;
    match tokio::task::spawn_blocking(move || permit.ok().and_then(|_held| svg(&name))).await {
        Ok(Some(svg)) => (headers, svg).into_response(),
        _ => StatusCode::NOT_FOUND.into_response(),
    }
}

fn svg(name: &str) -> Option<String> {
    Some(match *name.split('/').collect::<Vec<_>>() {
        ["tile", id, degrees, bits] => {
            let (rotation, bits) = (degrees.parse().ok()?, bits.parse::<u8>().ok()?);
            let finished = |at: Position| bits >> at.index() & 1 == 1;
            tile_svg(Tile::from_id(id)?, Rotation::from_degrees(rotation)?, finished)
        }
        ["position", id, degrees, index] => {
            let (tile, rotation) =
                (Tile::from_id(id)?, Rotation::from_degrees(degrees.parse().ok()?)?);
            position_svg(tile, rotation, tile.positions().nth(index.parse().ok()?)?.0)
        }
        ["piece", piece, colour, pose @ ("field" | "upright")] => piece_svg(
            *Piece::ALL.iter().find(|it| it.name() == piece)?,
            *Colour::ALL.iter().find(|it| it.name() == colour)?,
            if pose == "field" { Kind::Field } else { Kind::Road },
        ),
        ["goods", goods] => goods_svg(*Goods::ALL.iter().find(|it| it.name() == goods)?),
        ["figure", "dragon"] => Figure::Dragon.svg(),
        ["figure", "fairy"] => Figure::Fairy.svg(),
        ["figure", name] if let Some(reach) = Reach::ALL.iter().find(|it| it.name() == name) => {
            Figure::Sign(reach.name()).svg()
        }
        ["figure", name] => Figure::Title(*Title::ALL.iter().find(|it| it.name() == name)?).svg(),
        _ => return None,
    })
}
