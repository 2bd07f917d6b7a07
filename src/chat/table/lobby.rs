//! The table before a game: its seats and its options.

use crate::chat::Voice;
use crate::chat::parse::message::{JOIN, START};
use crate::game::{Expansion, RuleSet, Rules};
use crate::post::Post;
use crate::table::{ChessClock, Switch, Topic};
use crate::words::{Line, say};

impl Voice<'_> {
    pub(in crate::chat) fn lobby(&self, with_reactions: bool) -> Post {
        let (players, rules) = (self.table.lobby(), self.table.options().rules);
        let names = Line::join(players.iter().map(|player| self.label(player, players)), ", ");
        let (count, most) = (players.len(), rules.most_seats());
        let mut lines =
            vec![say!(self.language, "lobby", count = count, most = most, names = names)];
        lines.extend(self.in_force());
        lines.push(say!(
            self.language,
            match count {
                1 => "lobby-alone",
                _ if count < most => "lobby-open",
                _ => "lobby-full",
            }
        ));
        let reactions = [JOIN, START].into_iter().skip(usize::from(count == most));
        let reactions = reactions.filter(|_| with_reactions).map(str::to_owned).collect();
        Post { lines, reactions, topic: Some(Topic::Lobby), ..Post::default() }
    }

    /// The options that differ from the defaults, with any warning.
    pub fn in_force(&self) -> Vec<Line> {
        let (language, options) = (self.language, self.table.options());
        let extras = [
            (!options.aids).then(|| say!(language, "without-aids")),
            options.hints.then(|| say!(language, "with-hints")),
            options.ahead.then(|| say!(language, "with-ahead")),
            options.clock.map(|limit| say!(language, "with-clock", time = self.duration(limit))),
            options.chess.map(|clock| self.chess_clock("with-chess-clock", clock)),
        ];
        let parts =
            [self.rules_name(options.rules)].into_iter().chain(extras.into_iter().flatten());
        let mut lines = vec![say!(language, "in-force", options = Line::join(parts, ", "))];
        if options.rules.set == RuleSet::Old && options.rules.expansions().next().is_some() {
            lines.push(say!(language, "old-with-expansions"));
        }
        lines
    }

    pub(in crate::chat) fn rules_name(&self, rules: Rules) -> Line {
        let names = [rules.set.name()].into_iter().chain(rules.expansions().map(Expansion::name));
        Line::join(names.map(|name| say!(self.language, format!("name-{name}"))), " + ")
    }

    pub(in crate::chat) fn options(&self) -> Vec<Line> {
        let line = |switch: Switch| {
            let mark = Line::text(if self.table.options().is_on(switch) { "✅" } else { "⬜" });
            Line::join([mark, say!(self.language, format!("option-{}", switch.name()))], " ")
        };
        Switch::all().map(line).chain([say!(self.language, "options-how")]).collect()
    }

    pub(in crate::chat) fn clock(&self) -> Line {
        match self.table.options().clock {
            Some(limit) => say!(self.language, "clock-on", time = self.duration(limit)),
            None if let Some(clock) = self.table.options().chess => {
                self.chess_clock("chess-clock-on", clock)
            }
            None => say!(self.language, "clock-off"),
        }
    }

    fn chess_clock(&self, id: &str, ChessClock { budget, increment }: ChessClock) -> Line {
        say!(
            self.language,
            id,
            time = self.duration(budget),
            adds = increment.0 > 0,
            increment = self.duration(increment)
        )
    }
}
