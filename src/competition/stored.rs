//! The form of a plan, as of version 3 of the database.

use std::collections::BTreeMap;

use super::*;
use crate::stored::stored;
use crate::table::{Person, Seconds, Term};

stored! {
    struct Plan {
        "name" => name: Option<String>,
        "terms" => terms: Vec<Term>,
        "entrants" => entrants: Vec<Entrant>,
        "boards" => boards: Option<u32>,
        "zone" => zone: Option<String>,
        "wait" => wait: Option<Seconds>,
        "stages" => stages: Vec<Stage>,
    }
    struct Entrant { "name" => name: String, "players" => players: Vec<Person> }
    struct Stage {
        "format" => format: Format,
        "rounds" => rounds: Option<u32>,
        "best_of" => best_of: Vec<u32>,
        "groups" => groups: Option<Groups>,
        "promote" => promote: Option<usize>,
        "advance" => advance: Option<usize>,
        "top" => top: Option<usize>,
        "entrants" => entrants: Option<Vec<Seed>>,
        "third_place" => third_place: bool,
        "single_final" => single_final: bool,
        "every" => every: Option<Seconds>,
        "default_time" => default_time: Option<String>,
        "tiebreaks" => tiebreaks: Option<Vec<Tiebreak>>,
        "joins" => joins: BTreeMap<Seed, u32>,
        "withdrawn" => withdrawn: BTreeMap<Seed, u32>,
        "sits_out" => sits_out: BTreeMap<Seed, Vec<u32>>,
        "results" => results: Vec<Listed>,
    }
    enum Groups { "count" => Count(count: usize), "lists" => Lists(lists: Vec<Vec<Seed>>) }
    struct Listed {
        "round" => round: Option<u32>,
        "sides" => sides: [Seed; 2],
        "score" => score: Option<Score>,
        "lineups" => lineups: [Vec<Person>; 2],
        "is_drawn" => is_drawn: bool,
    }
    struct Score {
        "duels" => duels: Vec<[u32; 2]>,
        "points" => points: Option<[u32; 2]>,
        "absent" => absent: [bool; 2],
        "advances" => advances: Option<usize>,
    }
    enum Tiebreak {
        "duel_difference" => DuelDifference,
        "duels_won" => DuelsWon,
        "game_difference" => GameDifference,
        "games_won" => GamesWon,
        "head_to_head" => HeadToHead,
        "opponent_wins" => OpponentWins,
        "opponent_wins_cut" => OpponentWinsCut,
        "point_difference" => PointDifference,
    }
}
