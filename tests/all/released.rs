//! A program written against the first release. It must compile, and give what that release gave.
//! `hard` and reviews are left out of the figures, since they may grow stronger.

use bastide::computer::{self, Budget, Level, Why};
use bastide::game::{
    Cell, Edge, Event, Expansion, Follower, Game, Goods, Half, IllegalMove, Kind, Move, Piece,
    Placement, Reason, Record, RecordedMove, Rotation, RuleSet, Rules, Side, Terrain, Tile,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

fn letter_of_kind(kind: Kind) -> char {
    match kind {
        Kind::Road => 'r',
        Kind::City => 'c',
        Kind::Monastery => 'm',
        Kind::Field => 'f',
    }
}

fn letter_of_terrain(terrain: Terrain) -> char {
    match terrain {
        Terrain::Field => 'f',
        Terrain::Road => 'r',
        Terrain::City => 'c',
        Terrain::River => 'w',
    }
}

fn number_of_edge(edge: Edge) -> u8 {
    match edge {
        Edge::Side(Side::N) | Edge::Half(Half::Nnw | Half::Nne) => 0,
        Edge::Side(Side::E) | Edge::Half(Half::Ene | Half::Ese) => 1,
        Edge::Side(Side::S) | Edge::Half(Half::Sse | Half::Ssw) => 2,
        Edge::Side(Side::W) | Edge::Half(Half::Wsw | Half::Wnw) => 3,
        Edge::Centre => 4,
    }
}

fn letter_of_goods(goods: Goods) -> char {
    match goods {
        Goods::Wine => 'w',
        Goods::Grain => 'g',
        Goods::Cloth => 'c',
    }
}

/// FNV-1a, which no release of Rust will change.
fn digest(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[test]
fn a_move_is_built_from_literals_and_taken_apart_again() {
    let json = br#"{"format": 1, "players": ["A", "B"], "deck": ["E", "U"], "moves": []}"#;
    let mut game = Record::from_bytes(json).unwrap().replay().unwrap();
    let (tile, rotation) = (game.hand().unwrap(), Rotation::R180);
    let position = tile.position(rotation, Kind::City, Edge::Side(Side::S)).unwrap();
    let chosen = Move {
        placement: Placement { cell: Cell { x: 0, y: -1 }, rotation },
        follower: Some(Follower { position, piece: Piece::Follower }),
    };
    assert_eq!(
        computer::explain(game.state(), tile, chosen),
        Why::Finishes { kind: Kind::City, points: 2 }
    );
    let turn = game.play(chosen).unwrap();
    let Move { placement: Placement { cell: Cell { x, y }, rotation }, follower } = turn.played;
    assert_eq!((x, y, rotation, follower), (0, -1, Rotation::R180, chosen.follower));
    let [Event::Scored(award)] = turn.events[..] else { panic!("{:?}", turn.events) };
    let reason = Reason::City { tiles: 2, shields: 0, rate: 1, finished: true, cathedral: false };
    assert_eq!(award.reason, reason);
    assert_eq!(game.play(chosen).err(), Some(IllegalMove::CellTaken));
    assert_eq!(
        serde_json::to_string(&RecordedMove::new(tile, chosen)).unwrap(),
        r#"{"tile":"E","x":0,"y":-1,"rotation":180,"follower":"city:S"}"#
    );
}

#[test]
fn the_tiles_are_as_they_were() {
    let mut text = String::new();
    for tile in Tile::all().take(75) {
        text.push_str(tile.id());
        text.extend(Side::ALL.map(|side| letter_of_terrain(tile.terrain(Rotation::R90, side))));
        for segment in tile.segments() {
            text.push(letter_of_kind(segment.kind));
            text.extend(segment.goods.map(letter_of_goods));
            text.extend(segment.edges(Rotation::R90).map(|it| number_of_edge(it).to_string()));
        }
    }
    assert_eq!(digest(&text), 3_686_554_724);
}

/// A seeded game's totals, and a digest of its record and its reasons.
fn outcome(rules: Rules, levels: &[Level]) -> (Vec<u16>, u32) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    let mut game = Game::shuffled(rules, levels.len(), &mut rng).unwrap();
    let mut text = String::new();
    while let Some(tile) = game.hand() {
        let (state, budget) = (game.state(), Budget::Effort(600));
        let level = levels[state.to_move().index()];
        let chosen = computer::choose(state, tile, level, budget, &mut rng).unwrap();
        text.push_str(&format!("{:?}", computer::explain(state, tile, chosen)));
        game.play(chosen).unwrap();
    }
    text.push_str(&serde_json::to_string(&game.record(vec![String::new(); levels.len()])).unwrap());
    for mistake in computer::review(&game, Budget::Effort(500), &mut rng).mistakes {
        let before = game.rewound(mistake.turn);
        assert_eq!(before.state().check(before.hand().unwrap(), mistake.better), Ok(()));
    }
    (game.state().final_scores().to_vec(), digest(&text))
}

#[test]
fn seeded_computers_play_as_they_did() {
    use Level::{Easy, Greedy, Normal, Random};
    let all = [Expansion::River, Expansion::Inns, Expansion::Traders];
    let all = all.into_iter().fold(Rules::new(RuleSet::Modern), Rules::with);
    let outcomes = [
        outcome(Rules::default(), &[Easy, Normal]),
        outcome(Rules::new(RuleSet::Old), &[Random, Greedy, Easy]),
        outcome(all, &[Random, Greedy, Easy, Normal, Normal]),
    ];
    assert_eq!(
        outcomes,
        [
            (vec![59, 92], 1_761_423_962),
            (vec![19, 58, 58], 474_731_336),
            (vec![37, 75, 105, 103, 111], 2_760_919_144)
        ]
    );
}
