//! Expectimax for two players, who want the win first and the lead next.
//!
//! A move is dropped as soon as some answers to it show it to be no better than an earlier one.
//! Most moves hardly touch each other, so the answer that was best last time mostly shows that.

use std::ops::{Add, Neg, Sub};

use super::Solution;
use crate::computer::outlook::Outlook;
use crate::computer::search::Weighed;
use crate::computer::study::Draw;
use crate::computer::{options, walk};
use crate::game::{Expansion, Play, Seat, State, Ties, Tile};

/// The most tiles that can be worked out, with the one in hand.
const MOST_TILES: usize = 6;
const MOST_KILLERS: usize = 16;
/// A certainty. Five draws divide it without a remainder.
const WHOLE: i64 = 60i64.pow(5);

/// What a position is worth to one player, times the chance of coming to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Value {
    /// From -1 for a loss to 1 for a win.
    result: i64,
    lead: i64,
}

const UNBOUNDED: Value = Value { result: 8 * WHOLE, lead: 0 };

#[derive(Default)]
pub(in crate::computer::search) struct TwoPlayers {
    /// By the tiles left: the moves that were lately best, the latest first.
    killers: [Vec<(Tile, Play)>; MOST_TILES],
    /// By the tiles left: room for the state after a move.
    scratch: [Option<Box<State>>; MOST_TILES],
    /// Then any win is as good as another, which ends most searches much sooner.
    pub ignores_lead: bool,
}

/// A value is exact if it lies between these two, and else only on the right side of them.
#[derive(Clone, Copy)]
struct Window(Value, Value);

const WIDE: Window = Window(Value { result: -8 * WHOLE, lead: 0 }, UNBOUNDED);

impl Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.1, -self.0)
    }
}

/// Each tile that may be drawn, its copies, and what it is worth to whoever draws it.
type ByDraw = Vec<(Tile, u8, Value)>;

impl TwoPlayers {
    /// The `top` best of the `plays`, and the first of them. `may_go_on` is told how many moves are
    /// to be tried next, and can give up.
    pub fn rank(
        &mut self,
        state: &State,
        tile: Tile,
        plays: &[Play],
        top: usize,
        may_go_on: &mut impl FnMut(u64) -> bool,
    ) -> Solution {
        let (seat, mut after, mut found) =
            (state.to_move(), Box::new(*state), Vec::<(Value, Weighed)>::new());
        let is_whole = plays.iter().all(|&chosen| {
            walk::follow(&mut after, state, tile, chosen);
            // In so long a search, a later play is valued only if it is the best so far.
            let to_beat =
                if self.ignores_lead && found.len() >= top { 0 } else { top.saturating_sub(1) };
            let floor = found.get(to_beat).map_or(-UNBOUNDED, |it| it.0);
            let goes_again = after.to_move() == seat;
            let ours = |value: Value| if goes_again { value } else { -value };
            let window =
                if goes_again { Window(floor, UNBOUNDED) } else { -Window(floor, UNBOUNDED) };
            let Some((value, by_draw)) = self.expected(&after, WHOLE, window, may_go_on) else {
                return false;
            };
            if ours(value) > floor {
                let all: i64 = by_draw.iter().map(|it| i64::from(it.1)).sum();
                let draw = |&(tile, copies, value): &(Tile, u8, Value)| Draw {
                    tile,
                    copies,
                    chance: ours(value).chance(WHOLE / all * i64::from(copies)),
                };
                // The dragon's walks are guessed at.
                let draws = (!state.rules().has(Expansion::Dragon))
                    .then(|| by_draw.iter().map(draw).collect());
                let place = found.partition_point(|it| it.0 >= ours(value));
                found.insert(
                    place,
                    (ours(value), Weighed { chosen, outlook: ours(value).outlook(seat), draws }),
                );
            }
            true
        });
        let wanted = found
            .into_iter()
            .enumerate()
            .filter(|(rank, it)| *rank < top || it.1.chosen == plays[0]);
        Solution { moves: wanted.map(|(_, it)| it.1).collect(), is_whole }
    }

    /// What a state promises before its draw. Each move that is tried adds to `moves`.
    pub fn outlook(&mut self, state: &State, moves: &mut u64) -> Outlook {
        let mut count = |more| (*moves += more, true).1;
        let value = self.expected(state, WHOLE, WIDE, &mut count).unwrap_or_default().0;
        value.outlook(state.to_move())
    }

    /// No position is worth more.
    fn most(&self, weight: i64) -> Value {
        Value {
            result: weight,
            lead: if self.ignores_lead { 0 } else { i64::from(u16::MAX) * weight },
        }
    }

    fn at_the_end(&self, state: &State, seat: Seat, weight: i64) -> Value {
        let value = Value::at_the_end(state, seat, weight);
        if self.ignores_lead { Value { lead: 0, ..value } } else { value }
    }

    /// For the player who is to draw.
    fn expected(
        &mut self,
        state: &State,
        weight: i64,
        Window(floor, cutoff): Window,
        may_go_on: &mut impl FnMut(u64) -> bool,
    ) -> Option<(Value, ByDraw)> {
        if state.tiles_left() == 0 {
            return Some((self.at_the_end(state, state.to_move(), weight), Vec::new()));
        }
        let all: i64 = state.drawable().map(|it| i64::from(it.1)).sum();
        let share = |copies: u8| weight / all * i64::from(copies);
        // The value lies between these, which close in on it draw by draw.
        let (mut by_draw, mut least, mut most) =
            (ByDraw::new(), -self.most(weight), self.most(weight));
        for (tile, copies) in state.drawable().take_while(|_| most > floor) {
            if least >= cutoff {
                break;
            }
            let (own, others) = (self.most(share(copies)), least + self.most(share(copies)));
            let value = self.probe(
                state,
                tile,
                share(copies),
                Window(-own, own.min(cutoff - others)),
                may_go_on,
            )?;
            by_draw.push((tile, copies, value));
            least = others + value;
        }
        for (tile, copies, value) in &mut by_draw {
            let own = self.most(share(*copies));
            let window =
                Window((*value).max(floor - (most - own)), own.min(cutoff - (least - *value)));
            let best = if least >= cutoff || most <= floor {
                break;
            } else if *value == own {
                own
            } else {
                self.best(state, *tile, share(*copies), window, may_go_on)?
            };
            (least, most, *value) = (least - *value + best, most - own + best, best);
        }
        Some((if most <= floor { most } else { least }, by_draw))
    }

    /// The value of one likely move with a tile, which the best one is at least worth.
    fn probe(
        &mut self,
        state: &State,
        tile: Tile,
        weight: i64,
        window: Window,
        may_go_on: &mut impl FnMut(u64) -> bool,
    ) -> Option<Value> {
        let killers = self.killers[state.tiles_left()].iter();
        let killer = killers
            .filter(|it| it.0 == tile)
            .map(|it| it.1)
            .find(|&it| state.check(tile, it).is_ok());
        let others = if killer.is_none() { self.plays(state, tile) } else { Vec::new() };
        may_go_on(1 + others.len() as u64).then_some(())?;
        match killer.or(others.first().copied()) {
            Some(play) => self.after(state, tile, play, weight, window, may_go_on),
            None => {
                let mut after = Box::new(*state);
                after.discard(tile).expect("it fits nowhere");
                Some(self.expected(&after, weight, WIDE, may_go_on)?.0)
            }
        }
    }

    /// The best move's value, or the window's floor if none is above that.
    fn best(
        &mut self,
        state: &State,
        tile: Tile,
        weight: i64,
        Window(mut least, cutoff): Window,
        may_go_on: &mut impl FnMut(u64) -> bool,
    ) -> Option<Value> {
        let (plays, mut best) = (self.plays(state, tile), None);
        may_go_on(plays.len() as u64).then_some(())?;
        for &play in &plays {
            let value = self.after(state, tile, play, weight, Window(least, cutoff), may_go_on)?;
            if value > least {
                (least, best) = (value, Some(play));
            }
            if least >= cutoff {
                break;
            }
        }
        let killers = &mut self.killers[state.tiles_left()];
        if let Some(best) =
            best.or(plays.first().copied().filter(|_| killers.iter().all(|it| it.0 != tile)))
        {
            killers.retain(|it| it.0 != tile || it.1 != best);
            killers.insert(0, (tile, best));
            killers.truncate(MOST_KILLERS);
        }
        Some(least)
    }

    /// A play's value for its player.
    fn after(
        &mut self,
        state: &State,
        tile: Tile,
        play: Play,
        weight: i64,
        window: Window,
        may_go_on: &mut impl FnMut(u64) -> bool,
    ) -> Option<Value> {
        let (seat, left) = (state.to_move(), state.tiles_left());
        let mut after = self.scratch[left].take().unwrap_or_else(|| Box::new(*state));
        walk::follow(&mut after, state, tile, play);
        let value = match left {
            1 => self.at_the_end(&after, seat, weight),
            _ if after.to_move() == seat => self.expected(&after, weight, window, may_go_on)?.0,
            _ => -self.expected(&after, weight, -window, may_go_on)?.0,
        };
        self.scratch[left] = Some(after);
        Some(value)
    }

    /// Those that were lately best come first. Before the last tile, those that score most at once are next.
    fn plays(&mut self, state: &State, tile: Tile) -> Vec<Play> {
        let mut plays = Vec::new();
        match options::has_special_actions(state) {
            true => plays = options::promising(state, tile),
            false => state.distinct_moves(tile, |chosen| plays.push(chosen.into())),
        }
        if state.tiles_left() > 1 {
            let after = self.scratch[0].get_or_insert_with(|| Box::new(*state));
            plays.sort_by_cached_key(|&play| {
                walk::follow(after, state, tile, play);
                -Value::at_the_end(after, state.to_move(), 1).lead
            });
        }
        for (_, killer) in self.killers[state.tiles_left()].iter().rev().filter(|it| it.0 == tile) {
            plays
                .iter()
                .position(|it| it == killer)
                .into_iter()
                .for_each(|at| plays[..=at].rotate_right(1));
        }
        plays
    }
}

impl Value {
    fn at_the_end(state: &State, seat: Seat, weight: i64) -> Self {
        let scores = state.final_scores();
        let lead = i64::from(scores[seat.index()]) - i64::from(scores[1 - seat.index()]);
        let result = match state.ties() {
            Ties::StarterLoses if lead == 0 => 2 * seat.index() as i64 - 1,
            _ => lead.signum(),
        };
        Self { result: result * weight, lead: lead * weight }
    }

    fn chance(self, weight: i64) -> f32 {
        ((self.result + weight) as f64 / (2 * weight) as f64) as f32
    }

    fn outlook(self, seat: Seat) -> Outlook {
        let mut outlook = Outlook::default();
        for (index, value) in [(seat.index(), self), (1 - seat.index(), -self)] {
            outlook.chances[index] = value.chance(WHOLE);
            outlook.leads[index] = (value.lead as f64 / WHOLE as f64) as f32;
        }
        outlook
    }
}

impl Add for Value {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { result: self.result + other.result, lead: self.lead + other.lead }
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self { result: -self.result, lead: -self.lead }
    }
}

impl Sub for Value {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}
