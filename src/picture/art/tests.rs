//! Holds the art to the tile table.

use std::collections::BTreeSet;

use kurbo::Point;
use resvg::tiny_skia::Pixmap;

use super::layout::Layout;
use super::markup::tile_document;
use super::*;
use crate::game::{Colour, Half, Kind, Mark, Piece, Rotation, Side, Terrain, Tile};
use crate::picture::colours::{EARTH, GRASS, PAVING, ROAD, Rgb, SHADE, WATER, seat_colour};

const SHIELD_BLUE: Rgb = Rgb(0x2a62c4);

fn every_look() -> impl Iterator<Item = Look> {
    Tile::all().flat_map(|tile| Rotation::ALL.map(|rotation| Look::in_hand(tile, rotation)))
}

fn colour(pixmap: &Pixmap, at: impl Into<Point>) -> Rgb {
    let at = at.into();
    let pixel = pixmap.pixel(at.x as u32, at.y as u32).unwrap();
    Rgb::from_channels([pixel.red(), pixel.green(), pixel.blue()])
}

/// A point of a side: `along` it clockwise, and just inside.
fn on_side(side: Side, along: f64) -> Point {
    turn(90 * side as u16) * Point::new(along, 0.5)
}

#[test]
fn each_position_lies_on_the_paint_of_its_kind() {
    for look in every_look() {
        let ground = render(&tile_document(&look.ground(&look.layout(), &[], &[])), 100);
        assert_eq!(look.layout().anchors().count(), look.tile.segments().len(), "{look:?}");
        for (position, segment) in look.tile.positions() {
            let paint: &[Rgb] = match segment.kind {
                Kind::City => &[EARTH],
                Kind::Road => &[ROAD],
                Kind::Field => &[GRASS, SHADE],
                Kind::Monastery | Kind::Garden => continue,
            };
            let found = colour(&ground, anchor(look.tile, look.rotation, position));
            assert!(paint.contains(&found), "{look:?}: {position:?} is on {found}");
        }
    }
}

#[test]
fn each_position_has_room_and_is_joined_to_its_own_edges_alone() {
    for tile in Tile::all() {
        let owner = |point| Plan::of(tile).at(point).and_then(Paint::position);
        for (position, segment) in tile.positions() {
            let (x, y) = anchor(tile, Rotation::R0, position);
            let near = [(0.0, 0.0), (4.0, 0.0), (-4.0, 0.0), (0.0, 4.0), (0.0, -4.0)];
            let near = near.map(|(dx, dy)| Point::new(x + dx, y + dy));
            let sides = segment.sides(Rotation::R0).map(|side| on_side(side, 50.0));
            let half = |half: Half| on_side(half.side(), [28.0, 72.0][half as usize % 2]);
            for point in near.into_iter().chain(sides).chain(segment.halves(Rotation::R0).map(half))
            {
                assert_eq!(owner(point), Some(position.index()), "{tile:?} at {point:?}");
            }
        }
    }
}

#[test]
fn a_field_touches_the_walls_of_the_cities_it_feeds_and_no_others() {
    for tile in Tile::all() {
        let paint = |x: i32, y: i32| Plan::of(tile).at(Point::new(x.into(), y.into()));
        let mut touching = BTreeSet::new();
        for (x, y) in (0..100).flat_map(|x| (0..100).map(move |y| (x, y))) {
            for other in [paint(x + 1, y), paint(x - 1, y), paint(x, y + 1), paint(x, y - 1)] {
                if let (Some(Paint::Field(field)), Some(Paint::Wall(city))) = (paint(x, y), other) {
                    touching.insert((usize::from(field), usize::from(city)));
                }
            }
        }
        let fed = tile
            .positions()
            .flat_map(|(at, field)| field.cities().map(move |city| (at.index(), city.index())));
        assert_eq!(touching, fed.collect(), "{tile:?}");
    }
}

#[test]
fn edges_and_shields_agree_with_the_tile_table() {
    for look in every_look() {
        let ground = render(&tile_document(&look.ground(&look.layout(), &[], &[])), 100);
        for side in Side::ALL {
            let expected = match look.tile.terrain(look.rotation, side) {
                Terrain::City => [EARTH; 5],
                Terrain::Field => [GRASS; 5],
                Terrain::Road => [GRASS, ROAD, ROAD, ROAD, GRASS],
                Terrain::River => [GRASS, WATER, WATER, WATER, GRASS],
            };
            let found =
                [28.5, 47.5, 50.5, 52.5, 71.5].map(|along| colour(&ground, on_side(side, along)));
            assert_eq!(found, expected, "{look:?} {side:?}");
        }

        let whole = render(&look.svg(), 100);
        let points = (0..100).flat_map(|x| (0..100).map(move |y| Point::new(x.into(), y.into())));
        let blue: Vec<Point> =
            points.filter(|&point| colour(&whole, point) == SHIELD_BLUE).collect();
        let shielded = look.tile.segments().iter().position(|segment| segment.shield);
        assert_eq!(blue.len() > 50, shielded.is_some(), "{look:?}");
        if shielded.is_some() {
            let under = turn(look.rotation.degrees()).inverse() * blue[blue.len() / 2];
            assert_eq!(
                Plan::of(look.tile).at(under).and_then(Paint::position),
                shielded,
                "{look:?}"
            );
        }
    }
}

#[test]
fn landmarks_and_goods_are_where_the_tile_table_has_them() {
    for tile in Tile::all() {
        let (layout, segments) = (Layout::of(tile), tile.segments());
        let landmark = |name| layout.landmarks.iter().find(|(it, _)| it == name).map(|&(_, at)| at);
        assert_eq!(
            landmark("cathedral").is_some(),
            segments.iter().any(|it| it.cathedral),
            "{tile:?}"
        );
        assert_eq!(
            layout.yard().is_some(),
            segments.iter().any(|it| it.kind.is_cloister()),
            "{tile:?}"
        );

        assert_eq!(
            landmark("garden").is_some(),
            segments.iter().any(|it| it.kind == Kind::Garden),
            "{tile:?}"
        );
        for (name, mark) in
            [("volcano", Mark::Volcano), ("dragon-sign", Mark::Dragon), ("portal", Mark::Portal)]
        {
            assert_eq!(landmark(name).is_some(), tile.mark() == Some(mark), "{tile:?}");
        }
        let under_princess = landmark("princess").and_then(|at| Plan::of(tile).at(at)?.position());
        assert_eq!(under_princess, segments.iter().position(|it| it.princess), "{tile:?}");

        let roads = tile.positions().filter(|(_, segment)| segment.kind == Kind::Road);
        let beside_inn = landmark("inn").and_then(|inn| {
            roads.min_by_key(|&(at, _)| inn.distance(anchor(tile, Rotation::R0, at).into()) as i32)
        });
        assert_eq!(beside_inn, tile.positions().find(|(_, segment)| segment.inn), "{tile:?}");

        if let Some((city, goods)) =
            segments.iter().enumerate().find_map(|(i, it)| Some((i, it.goods?)))
        {
            let (figure, at) = Look::in_hand(tile, Rotation::R0).badge().unwrap();
            assert_eq!(figure, Figure::Badge(goods.name()));
            assert_eq!(Plan::of(tile).at(at), Some(Paint::City(city as u8)), "{tile:?}");
        }
    }
}

#[test]
fn a_road_that_ends_on_a_tile_ends_at_a_gate_or_a_landmark() {
    for tile in Tile::all() {
        let layout = Layout::of(tile);
        let ending = tile
            .segments()
            .iter()
            .filter(|it| it.kind == Kind::Road && it.sides(Rotation::R0).count() == 1);
        let gates: usize = layout.cities.iter().map(|city| layout.gates(city).len()).sum();
        let crossing = layout
            .landmarks
            .iter()
            .any(|(name, _)| ["hamlet", "monastery", "volcano"].contains(&name.as_str()));
        assert_eq!(gates, if crossing { layout.lanes.len() } else { ending.count() }, "{tile:?}");
    }
}

#[test]
fn only_the_finished_city_of_two_on_a_tile_is_paved() {
    let svg = tile_svg(Tile::from_id("H").unwrap(), Rotation::R0, |position| position.index() == 1);
    let pixmap = render(&svg, 100);
    assert_eq!([colour(&pixmap, (50.0, 0.0)), colour(&pixmap, (50.0, 99.0))], [EARTH, PAVING]);
}

#[test]
fn every_piece_has_its_colour_and_a_shape_and_mark_of_its_own() {
    let mut shapes = BTreeSet::new();
    for &player in Colour::ALL {
        let places = Piece::ALL.iter().map(|&piece| (piece, Kind::City));
        for (piece, on) in places.chain([(Piece::Follower, Kind::Field), (Piece::Big, Kind::Field)])
        {
            let svg = piece_svg(piece, player, on);
            assert!(svg.contains(&css_colour(player)));
            let pixmap = render(&svg, 56);
            let points = (0..56).flat_map(|x| (0..56).map(move |y| Point::new(x.into(), y.into())));
            let shape: Vec<bool> =
                points.map(|point| colour(&pixmap, point) == seat_colour(player)).collect();
            assert!(shapes.insert(shape), "{player:?} {piece:?} on a {on:?}");
        }
    }
}
