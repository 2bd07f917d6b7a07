//! `!help`.

use crate::chat::Voice;
use crate::chat::parse::vocabulary::command_names;
use crate::words::{Line, say};

impl Voice<'_> {
    /// Only what makes sense at this moment.
    pub(in crate::chat) fn help(&self, has_web: bool) -> Vec<Line> {
        let (table, options) = (self.table, self.table.options());
        let (playing, waiting) = (table.is_playing(), !table.lobby().is_empty());
        let after = !playing && table.table_game().is_some();
        let voting = table.table_game().is_some_and(|table_game| table_game.proposal().is_some());
        let topics = [
            ("learn", !playing && !waiting),
            ("join", !playing),
            ("start", !playing),
            ("add", waiting),
            ("option", waiting),
            ("leave", waiting),
            ("after", after),
            ("move", playing),
            ("close-up", playing),
            ("board", playing),
            ("zoom", playing),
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
            ("problem", !playing && !waiting),
            ("text", true),
            ("web", has_web),
            ("language", !playing),
            ("more", true),
        ];
        let relevant = topics.into_iter().filter(|&(_, relevant)| relevant);
        relevant.map(|(topic, _)| say!(self.language, format!("overview-{topic}"))).collect()
    }

    pub(in crate::chat) fn help_on(&self, command: &str) -> Line {
        say!(self.language, format!("help-{command}"))
    }

    /// With the command's other names in this language.
    pub(in crate::chat) fn explain(&self, command: &'static str) -> Vec<Line> {
        let names = command_names(self.language, command).into_iter().filter(|it| it != command);
        let names: Vec<Line> = names.map(|name| Line::code(&format!("!{name}"))).collect();
        let also = (!names.is_empty())
            .then(|| say!(self.language, "also-called", names = self.language.one_of(names)));
        [self.help_on(command)].into_iter().chain(also).collect()
    }
}
