//! `help` and `rules`.

use super::Voice;
use crate::words::{Line, say};

impl Voice<'_> {
    /// Only what makes sense at this moment.
    pub(super) fn help(&self, has_web: bool) -> Vec<Line> {
        let (table, options) = (self.table, self.table.options());
        let (playing, waiting) = (table.is_playing(), !table.lobby().is_empty());
        let after = !playing && table.sitting().is_some();
        let voting = table.sitting().is_some_and(|sitting| sitting.proposal().is_some());
        let topics = [
            ("join", !playing),
            ("start", !playing),
            ("add", waiting),
            ("option", waiting),
            ("leave", waiting),
            ("after", after),
            ("move", playing),
            ("close-up", playing),
            ("board", playing),
            ("aids", playing && options.aids),
            ("hint", table.allows_hints()),
            ("undo", playing),
            ("vote", voting),
            ("unseat", playing && !options.has_clock()),
            ("pause", playing && options.has_clock()),
            ("resign", playing),
            ("ratings", after),
            ("table", true),
            ("compete", !playing),
            ("web", has_web),
            ("language", !playing),
            ("more", true),
        ];
        let relevant = topics.into_iter().filter(|&(_, relevant)| relevant);
        relevant.map(|(topic, _)| say!(self.language, format!("overview-{topic}"))).collect()
    }

    pub(super) fn help_on(&self, command: &str) -> Line {
        say!(self.language, format!("help-{command}"))
    }

    pub(super) fn rules(&self) -> Vec<Line> {
        let (language, rules) = (self.language, self.table.options().rules);
        let mut lines = self.in_force();
        lines.push(say!(language, "rules-base", set = rules.set.name()));
        lines.extend(rules.expansions().map(|it| say!(language, format!("rules-{}", it.name()))));
        lines
    }
}
