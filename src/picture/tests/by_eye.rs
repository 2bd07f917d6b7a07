//! Not checks, but what a person needs to judge the pictures: see `docs/pictures.md`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::games::{compact, everything, just_scored, scattered, scenes, stretched, turn, within};
use crate::game::{Colour, Expansion, Game, Piece, Rotation, Rules, Tile};
use crate::picture::art::{Figure, Look, anchor};
use crate::picture::board::piece_side;
use crate::picture::colours::TABLE;
use crate::picture::raster::{Area, Canvas};
use crate::picture::{Picture, Scene, avatar, draw};

fn save(name: &str, picture: &Picture) {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("target/pictures");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(format!("{name}.png")), &picture.png).unwrap();
    println!("{name}: {} by {}, {} bytes", picture.width, picture.height, picture.png.len());
}

/// For each tile: its four rotations, then finished, then with a follower on every position.
fn sheet(tiles: &[Tile]) -> Picture {
    let (side, pitch) = (112, 118);
    let mut canvas = Canvas::new(12 * pitch, tiles.len().div_ceil(2) as i32 * pitch, TABLE);
    for (index, &tile) in (0..).zip(tiles) {
        let area = |column: i32| {
            Area::new((index % 2 * 6 + column) * pitch + 3, index / 2 * pitch + 3, side, side)
        };
        (0..)
            .zip(Rotation::ALL)
            .for_each(|(column, it)| canvas.tile(Look::in_hand(tile, it), area(column)));
        canvas.tile(Look::new(tile, Rotation::R0, |_| true), area(4));
        canvas.tile(Look::in_hand(tile, Rotation::R0), area(5));
        for ((position, segment), &colour) in tile.positions().zip(Colour::ALL.iter().cycle()) {
            let (x, y) = anchor(tile, Rotation::R0, position);
            let at = (area(5).x + x as i32 * side / 100, area(5).y + y as i32 * side / 100);
            canvas.figure(Figure::on(segment.kind, Piece::Follower, colour), at, piece_side(side));
        }
    }
    canvas.encode().unwrap()
}

#[test]
#[ignore = "writes pictures to look at"]
fn write_the_sheets() {
    let tiles: Vec<Tile> = Tile::all().collect();
    (1..)
        .zip(tiles.chunks(20))
        .for_each(|(number, tiles)| save(&format!("sheet-{number}"), &sheet(tiles)));
    save("avatar", &avatar().unwrap());
    save("line", &draw(&turn(&stretched(124, (1, 0)))).unwrap());
    let subtitle =
        "124 tiles left · classic + River + Inns & Cathedrals + Traders & Builders".into();
    save("first", &draw(&Scene { subtitle, ..turn(&compact(everything(), 3, 0, 1)) }).unwrap());
    let inns = Rules::default().with(Expansion::Inns);
    let shapes = [
        ("tall", within(Rules::default(), 2, (7, 12))),
        ("wide", within(Rules::default(), 3, (12, 7))),
        ("six", within(inns, 6, (12, 12))),
    ];
    for (name, game) in shapes {
        for moves in [20, 50, 70] {
            save(&format!("{name}-{moves}"), &draw(&turn(&game.rewound(moves))).unwrap());
        }
    }
    let games = [
        ("early", just_scored(compact(Rules::default(), 2, 24, 3))),
        ("late", compact(Rules::default(), 3, 62, 2)),
        ("five", just_scored(compact(Rules::default(), 5, 50, 5))),
        ("scattered", scattered(Rules::default(), 4, 66, 7)),
        ("six", compact(everything(), 6, 150, 4)),
        (
            "dragon",
            compact(
                Rules::default()
                    .with(Expansion::Dragon)
                    .with(Expansion::Abbot)
                    .with(Expansion::King),
                3,
                40,
                4,
            ),
        ),
    ];
    for (game_name, game) in games {
        for (subject, scene) in scenes(&game) {
            save(&format!("{game_name}-{subject}"), &draw(&scene).unwrap());
        }
    }
}

/// This thread's CPU time where Linux gives it, and otherwise the time on the clock.
fn time<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let cpu = || {
        // The count is brought up to date when the thread gives way.
        std::thread::yield_now();
        let stat = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
        stat.split(' ').next()?.parse().ok().map(Duration::from_nanos)
    };
    let (clock, before) = (Instant::now(), cpu());
    let result = work();
    (result, before.zip(cpu()).map_or_else(|| clock.elapsed(), |(before, after)| after - before))
}

#[test]
#[ignore = "measures; run it alone, in release"]
fn time_whole_games() {
    let (base, whole) = (Rules::default(), usize::MAX);
    report("first game", [compact(base, 2, whole, 99)].into_iter());
    report("base, compact", (0..20).map(|seed| compact(base, 2, whole, seed)));
    report("base, scattered", (20..40).map(|seed| scattered(base, 5, whole, seed)));
    report("everything, compact", (0..20).map(|seed| compact(everything(), 6, whole, seed)));
}

/// Draws every turn in order, as a room would, and the other subjects three times a game.
/// Times are of each game's last 20 turns.
fn report(name: &str, games: impl Iterator<Item = Game>) {
    let (mut times, mut bytes) = (Vec::new(), 0);
    let mut measure = |picture: Picture| bytes = bytes.max(picture.png.len());
    for game in games {
        let moves = game.turns().len();
        for index in 0..moves {
            let scene = turn(&game.rewound(index));
            let (picture, taken) = time(|| draw(&scene).unwrap());
            times.extend((index >= moves - 20).then_some(taken));
            measure(picture);
        }
        for index in [moves / 2, moves * 3 / 4, moves] {
            scenes(&game.rewound(index))
                .iter()
                .for_each(|(_, scene)| measure(draw(scene).unwrap()));
        }
    }
    times.sort();
    let [median, high, worst] =
        [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "{name}: median {median:.1?}, p95 {high:.1?}, worst {worst:.1?}; at most {bytes} bytes"
    );
}
