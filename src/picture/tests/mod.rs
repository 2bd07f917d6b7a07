//! Whole scenes, checked by their pixels.

mod by_eye;
mod games;
mod phone;

use games::{
    choosing, close_up, compact, end, everything, recorded, review, scattered, scene, scenes,
    stretched, turn, walking,
};
use serde_json::json;

use super::colours::{FIRE, GLOW, GOLD, Rgb, SEATS, TABLE, WHITE, held_grass};
use super::layout::Layout;
use super::page::{self, Extent, MOST_WIDTH, WIDTH};
use super::raster::{Area, Canvas};
use super::subjects::paint;
use super::*;
use crate::game::{Cell, Expansion, Follower, Game, Piece, Reach, Rotation, Rules, Side, Title};

const MOST_BYTES: usize = 150_000;
const HEADER: i32 = 148;
const RED: Rgb = SEATS[0];
const BLUE: Rgb = SEATS[1];

fn count(canvas: &Canvas, area: Area, colour: Rgb) -> usize {
    let pixels = (area.x..area.right()).flat_map(|x| (area.y..area.bottom()).map(move |y| (x, y)));
    pixels.filter(|&(x, y)| canvas.colour_at(x, y) == Some(colour)).count()
}

fn under_header(canvas: &Canvas) -> Area {
    canvas.whole().split(HEADER * canvas.width / WIDTH).1
}

/// That of a game's turn, if its map has these `empty` cells.
fn layout_of(game: &Game, empty: impl IntoIterator<Item = Cell>) -> Layout {
    let Scene { players, title, subtitle, .. } = &turn(game);
    let header = header::Header { game, players: players::Players(players), title, subtitle };
    header.lay_out(Extent::of(game.state(), empty), game.state().laid().len()).1
}

/// Red has a thief east of the first tile, and Blue a farmer south of it.
fn thief_and_farmer(hand: &str) -> Game {
    let moves = json!([
        {"tile": "U", "x": 1, "y": 0, "rotation": 90, "follower": "road:E"},
        {"tile": "B", "x": 0, "y": 1, "rotation": 0, "follower": "field:NNW"},
    ]);
    recorded(moves, hand)
}

#[test]
fn every_scene_is_a_png_within_the_bounds() {
    let games = [
        compact(Rules::default(), 2, 0, 1),
        compact(Rules::default(), 5, 30, 2),
        compact(Rules::default(), 3, 69, 3),
        compact(Rules::default(), 2, usize::MAX, 4),
        compact(everything(), 6, 0, 5),
        compact(everything(), 6, 155, 6),
        scattered(Rules::default(), 4, 66, 7),
        scattered(everything(), 2, 100, 8),
    ];
    for game in games {
        for (name, scene) in scenes(&game) {
            let (picture, moves) = (draw(&scene).unwrap(), game.turns().len());
            let mut reader =
                png::Decoder::new(std::io::Cursor::new(&picture.png)).read_info().unwrap();
            let frame =
                reader.next_frame(&mut vec![0; reader.output_buffer_size().unwrap()]).unwrap();
            assert_eq!((frame.width, frame.height), (picture.width, picture.height));
            assert!(
                picture.height <= picture.width && picture.width <= MOST_WIDTH as u32,
                "{name} after {moves}"
            );
            assert!(
                picture.png.len() <= MOST_BYTES,
                "{name} after {moves}: {} bytes",
                picture.png.len()
            );
        }
    }
}

#[test]
fn a_map_in_one_line_is_drawn_whole_and_bounded() {
    for direction in [(1, 0), (0, -1)] {
        let game = stretched(124, direction);
        let along = game.state().laid().iter().map(|laid| laid.cell.x.abs().max(laid.cell.y.abs()));
        assert!(along.max().unwrap() > 80);
        for (name, scene) in scenes(&game) {
            let canvas = paint(&scene).unwrap();
            assert!(canvas.height <= canvas.width && canvas.width <= MOST_WIDTH, "{name}");
        }
    }
    // No deck allows it, but the page has room for every tile in one column.
    let ends = [Cell::new(0, -1), Cell::new(0, 126)];
    let Layout { width, height, grid, .. } = layout_of(&thief_and_farmer("E"), ends);
    assert!(height <= width && width <= MOST_WIDTH);
    assert!(grid.area(ends[0]).y >= 0 && grid.area(ends[1]).bottom() <= height);
}

#[test]
fn a_board_of_twelve_by_twelve_does_not_widen_the_picture() {
    let spots = [Cell::new(-1, -1), Cell::new(12, 12)];
    let layout = layout_of(&thief_and_farmer("E"), spots);
    assert_eq!((layout.width, layout.grid.side), (WIDTH, 57));
}

#[test]
fn a_discarded_tile_is_shown_crossed_out_while_it_is_news() {
    let moves = json!([{"tile": "E", "x": 0, "y": -1, "rotation": 180}]);
    let record =
        json!({"format": 1, "players": ["a", "b"], "deck": ["E", "C", "U"], "moves": moves});
    let game = serde_json::from_value::<crate::game::Record>(record).unwrap().replay().unwrap();
    let crossed = |news_from| {
        let canvas = paint(&scene(&game, Subject::Turn { news_from })).unwrap();
        count(&canvas, Area::new(0, 0, canvas.width / 2, HEADER), FIRE)
    };
    assert!(crossed(0) > 300 && crossed(1) < 30, "{} and {}", crossed(0), crossed(1));
}

#[test]
fn a_feature_is_lit_only_while_its_score_is_news() {
    let game = recorded(
        json!([{"tile": "E", "x": 0, "y": -1, "rotation": 180, "follower": "city:S"}]),
        "U",
    );
    let glow = |news_from| {
        let canvas = paint(&scene(&game, Subject::Turn { news_from })).unwrap();
        count(&canvas, under_header(&canvas), GLOW)
    };
    assert!(glow(0) > 1000 && glow(1) < 20, "{} and {}", glow(0), glow(1));
}

#[test]
fn the_close_up_has_an_owner_in_place_of_a_square_on_a_taken_feature() {
    let game = thief_and_farmer("U");
    let spot = game
        .state()
        .spots(game.hand().unwrap())
        .iter()
        .position(|it| it.cell == Cell::new(-1, 0))
        .unwrap();
    let canvas = paint(&close_up(&game, spot + 1)).unwrap();
    let whole = Area::new(0, 0, canvas.width, canvas.height);
    let top = (0..canvas.height)
        .find(|&y| count(&canvas, Area::new(0, y, canvas.width, 1), GOLD) > 190)
        .unwrap();
    let left = (0..canvas.width)
        .find(|&x| count(&canvas, Area { x, width: 1, ..whole }, GOLD) > 190)
        .unwrap();
    let band = |index: i32| Area::new(left + 6, top + 4 + index * 67, 196, 66);
    assert!(count(&canvas, band(1), RED) > 300, "the road is Red's");
    assert!(count(&canvas, band(2), BLUE) > 300, "the south field is Blue's");
    let white = [0, 1, 2].map(|index| count(&canvas, band(index), WHITE) > 1500);
    assert_eq!(white, [true, false, false]);
}

#[test]
fn only_a_held_field_takes_its_holders_colour() {
    let canvas = paint(&scene(&thief_and_farmer("E"), Subject::Fields)).unwrap();
    let held = |colour| count(&canvas, under_header(&canvas), held_grass(colour));
    assert!(held(BLUE) > 5000 && held(RED) < 50, "{} and {}", held(BLUE), held(RED));
}

#[test]
fn the_tiles_left_come_with_a_cross_on_each_dead_cell() {
    let game = scattered(Rules::default(), 4, 66, 7);
    let (state, canvas) = (game.state(), paint(&scene(&game, Subject::Tiles)).unwrap());
    let header = (0..canvas.height).find(|&y| canvas.colour_at(0, y) == Some(TABLE)).unwrap();
    let (_, grid) = page::with_map(header, state, state.dead_cells());
    assert!(state.dead_cells().count() > 0);
    for cell in state.laid().iter().flat_map(|laid| Side::ALL.map(|side| laid.cell.beside(side))) {
        let (x, y) = grid.area(cell).centre();
        let crossed = state.at(cell).is_none() && canvas.colour_at(x, y) == Some(RED);
        assert_eq!(crossed, state.dead_cells().any(|dead| dead == cell), "{cell:?}");
    }
}

#[test]
fn no_piece_hides_a_shield() {
    let shield_blue = Rgb(0x2a62c4);
    for seed in 0..4 {
        let game = compact(everything(), 6, 70, seed);
        let (scene, state) = (turn(&game), game.state());
        let (mut canvas, grid) = page::with_map(HEADER, state, []);
        let board = board::Board { state, players: players::Players(&scene.players), grid };
        board.draw_tiles(&mut canvas);
        let shields: Vec<Area> = (state.laid().iter())
            .filter(|laid| laid.tile.segments().iter().any(|segment| segment.shield))
            .map(|laid| grid.area(laid.cell))
            .collect();
        let bare: Vec<usize> =
            shields.iter().map(|&area| count(&canvas, area, shield_blue)).collect();
        // The largest piece, on every position of the map.
        for laid in state.laid() {
            for (position, _) in laid.tile.positions() {
                let follower = Follower { position, piece: Piece::Big };
                board.draw_piece(&mut canvas, state.seats().next().unwrap(), laid.cell, follower);
            }
        }
        for (&area, bare) in shields.iter().zip(bare) {
            assert!(
                bare > 0 && count(&canvas, area, shield_blue) * 10 >= bare * 7,
                "seed {seed}, {area:?}"
            );
        }
    }
}

#[test]
fn a_monk_leaves_his_monastery_in_sight() {
    let game = recorded(
        json!([{"tile": "B", "x": 0, "y": 1, "rotation": 0, "follower": "monastery"}]),
        "U",
    );
    let (scene, state) = (turn(&game), game.state());
    let (mut canvas, grid) = page::with_map(HEADER, state, [Cell::new(11, 11)]);
    let board = board::Board { state, players: players::Players(&scene.players), grid };
    let tower = Area::around(board.pixel(Cell::new(0, 1), (67.0, 50.0)), 4, 12);
    let colours = |canvas: &Canvas| {
        let column = |x| (tower.y..tower.bottom()).map(move |y| canvas.colour_at(x, y));
        (tower.x..tower.right()).flat_map(column).collect::<Vec<_>>()
    };
    board.draw_tiles(&mut canvas);
    let bare = colours(&canvas);
    board.draw_pieces(&mut canvas, state.standing());
    assert!(count(&canvas, grid.area(Cell::new(0, 1)), RED) > 100);
    assert_eq!(colours(&canvas), bare);
}

#[test]
fn a_subtitle_that_lists_every_expansion_is_shown_to_its_end() {
    let ending = |last: char| {
        let rules = "classique + Fleuve + Auberges et Cathédrales + Marchands et Bâtisseurs";
        let subtitle = format!("124 tuiles restantes · {rules}{last}");
        draw(&Scene { subtitle, ..turn(&compact(everything(), 6, 0, 1)) }).unwrap()
    };
    assert!(ending('!') != ending('?'));
}

#[test]
fn a_walk_shows_its_path_and_frames_the_open_steps_alone() {
    let game = walking(&compact(Rules::default().with(Expansion::Dragon), 3, 50, 4)).unwrap();
    let (state, canvas) = (game.state(), paint(&turn(&game)).unwrap());
    let grid = layout_of(&game, []).grid;
    for laid in state.laid() {
        let edge = Area { height: 3, ..grid.area(laid.cell) };
        let framed = count(&canvas, edge, GOLD) > grid.side as usize;
        assert_eq!(framed, state.steps().iter().any(|step| step.to == laid.cell), "{laid:?}");
    }
    for &cell in state.walk().unwrap().path() {
        assert!(count(&canvas, grid.area(cell).inset(grid.side / 3), FIRE) > 40, "{cell:?}");
    }
}

#[test]
fn each_follower_that_the_fairy_may_join_is_ringed_and_no_other() {
    let game = compact(Rules::default().with(Expansion::Dragon), 3, 30, 4);
    let (game, scene) = choosing(&game, Reach::Fairy).unwrap();
    let Subject::Choices { placement, reach } = scene.subject else { unreachable!() };
    let (state, canvas) = (game.state(), paint(&scene).unwrap());
    let grid = layout_of(&game, [placement.cell]).grid;
    let board = board::Board { state, players: players::Players(&scene.players), grid };
    let choices = state.choices(game.hand().unwrap(), placement, reach);
    assert!(choices.len() < state.standing().len());
    for piece in state.standing() {
        let (x, y) = board.pixel_of(piece.site()).unwrap();
        let rim = canvas.colour_at(x - board::piece_side(grid.side) / 2 + 1, y);
        assert_eq!(rim == Some(GOLD), choices.contains(&piece.site()), "{piece:?}");
    }
}

#[test]
fn the_crown_shows_on_its_holders_card_alone() {
    let game = compact(Rules::default().with(Expansion::King), 2, 40, 1);
    let (king, canvas) = (game.state().holder(Title::King).unwrap(), paint(&turn(&game)).unwrap());
    let band = Rgb(0xe5834a);
    let header =
        layout_of(&game, game.state().placements(game.hand().unwrap()).map(|it| it.cell)).header;
    let cards = Area { x: header.width / 2, width: header.width / 2, ..header }.parts(2, 1, 0);
    for (seat, card) in game.state().seats().zip(cards) {
        assert_eq!(count(&canvas, card, band) > 30, seat == king.seat);
    }
}

fn with_name(name: &str) -> Scene {
    let mut scene = turn(&thief_and_farmer("E"));
    scene.players[0].name = name.to_owned();
    scene.title = format!("{} to play", scene.players[0].shown_name());
    scene
}

#[test]
fn a_name_that_the_font_cannot_draw_gives_way_to_the_user_id() {
    let by_id = draw(&with_name("@red:example.org")).unwrap();
    for name in ["🎲".repeat(200), "李小龍".into(), "Ada محمد".into(), "\u{202e}\u{200b}".into()]
    {
        assert!(draw(&with_name(&name)).unwrap() == by_id, "{name}");
    }
    for name in ["Ada 🎲", "Zoe\u{308}", "Ελένη", "Ярослав", "<svg onload=x>&amp;"] {
        assert!(draw(&with_name(name)).unwrap() != by_id, "{name}");
    }
}

#[test]
fn a_hostile_name_stays_in_its_own_card() {
    let plain = paint(&with_name("Ada")).unwrap();
    for name in [
        "W".repeat(5000),
        "</svg><b>x</b>".into(),
        "a\n".repeat(50),
        "e\u{301}".repeat(300),
        String::new(),
    ] {
        let canvas = paint(&with_name(&name)).unwrap();
        let points = (0..canvas.height).flat_map(|y| (0..canvas.width).map(move |x| (x, y)));
        let mut elsewhere = points.filter(|&(x, y)| y > 48 || x > canvas.width - 40);
        assert!(elsewhere.all(|(x, y)| canvas.colour_at(x, y) == plain.colour_at(x, y)), "{name}");
    }
}

#[test]
fn a_scene_that_does_not_match_its_record_is_an_error() {
    let game = thief_and_farmer("U");
    let mut short = end(&game);
    short.players.pop();
    assert!(matches!(draw(&short), Err(DrawError::Players { players: 1, seats: 2 })));
    let mut illegal = turn(&game);
    illegal.record.moves[0].x = 9;
    assert!(matches!(draw(&illegal), Err(DrawError::Record(_))));
    for spot in [0, 99] {
        assert!(matches!(draw(&close_up(&game, spot)), Err(DrawError::NoSuchSpot(_))));
    }
    let unfitting =
        Subject::CloseUp { spot: 1, rotation: Some(Rotation::R270), no_follower: String::new() };
    assert!(matches!(draw(&scene(&game, unfitting)), Err(DrawError::NoSuchSpot(1))));

    let mut late = review(&game);
    let Subject::Review { mistakes, chances, .. } = &mut late.subject else { unreachable!() };
    *chances = vec![vec![f32::NAN], vec![], vec![7.0, -1.0]];
    mistakes[1].turn = usize::MAX;
    assert!(matches!(draw(&late), Err(DrawError::NoSuchMove(usize::MAX))));
}

#[test]
fn the_avatar_is_square() {
    let avatar = avatar().unwrap();
    assert_eq!((avatar.width, avatar.height), (256, 256));
}
