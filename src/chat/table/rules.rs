//! `!rules`: the whole game in a few lines, or one topic with a picture.

use crate::chat::parse::vocabulary;
use crate::chat::{Voice, answer};
use crate::game::{Award, Colour, Game, Kind, RuleSet};
use crate::picture::{self, Payment, Scene, Subject};
use crate::post::Post;
use crate::table::{Chapter, Exercise, Switch};
use crate::words::{Line, say};

impl Voice<'_> {
    pub fn rules(&self) -> Vec<Line> {
        let (language, rules) = (self.language, self.table.options().rules);
        let mut lines = vec![say!(language, "rules-goal"), say!(language, "rules-turn")];
        lines.extend(Chapter::BASE.map(|chapter| self.rule(chapter, rules.set)));
        lines.extend(rules.expansions().map(|it| say!(language, format!("rules-{}", it.name()))));
        lines
    }

    pub(in crate::chat) fn rules_in_chat(&self) -> Vec<Line> {
        [self.in_force(), self.rules(), vec![say!(self.language, "rules-more")]].concat()
    }

    pub(in crate::chat) fn chapter(&self, chapter: Chapter) -> Post {
        let language = self.language;
        let set = match chapter {
            Chapter::Option(Switch::RuleSet(set)) => set,
            _ => self.table.options().rules.set,
        };
        let (exercise, subject) = match chapter {
            Chapter::Feature(Kind::Road) => (Exercise::Road, Subject::Example(Payment::LastMove)),
            Chapter::Feature(Kind::City) => (Exercise::City, Subject::Example(Payment::LastMove)),
            Chapter::Feature(Kind::Monastery | Kind::Garden) => {
                (Exercise::Monastery, Subject::Example(Payment::LastMove))
            }
            Chapter::Feature(Kind::Field) | Chapter::Option(Switch::RuleSet(_) | Switch::Aids) => {
                (Exercise::Monastery, Subject::Example(Payment::Fields))
            }
            Chapter::End => (Exercise::Monastery, Subject::Example(Payment::End)),
            Chapter::Option(Switch::Hints | Switch::Ahead) => {
                (Exercise::Share, Subject::Example(Payment::LastMove))
            }
            Chapter::Option(Switch::Expansion(it)) => (Exercise::Lay, Subject::Contents(it)),
        };
        let game = exercise.done(set);
        let players = [Colour::Red, Colour::Blue].map(|colour| {
            let name = vocabulary::first_word(language, colour.name());
            picture::Player { id: name.clone(), name, colour, clock: None }
        });
        let mut lines = vec![self.rule(chapter, set)];
        let subtitle = match subject {
            Subject::Example(payment) => {
                lines.extend(self.worked_example(&game, &payment.awards(&game), &players));
                say!(
                    language,
                    "subtitle-example",
                    set = say!(language, format!("name-{}", set.name()))
                )
            }
            _ => say!(language, "subtitle-contents"),
        };
        let title = match chapter {
            Chapter::Option(Switch::RuleSet(_) | Switch::Expansion(_)) => "name",
            Chapter::Option(Switch::Aids | Switch::Hints | Switch::Ahead)
            | Chapter::Feature(_)
            | Chapter::End => "title-rules",
        };
        let scene = Scene {
            record: game.record(players.iter().map(|it| it.id.clone()).collect()),
            players: players.into(),
            title: say!(language, format!("{title}-{}", chapter.name())).plain(),
            subtitle: subtitle.plain(),
            subject,
        };
        Post { attachment: Some(scene.into()), ..answer(lines) }
    }

    fn rule(&self, chapter: Chapter, set: RuleSet) -> Line {
        match chapter {
            Chapter::Option(Switch::RuleSet(_)) => {
                let differing =
                    [Kind::City, Kind::Field].map(|it| self.rule(Chapter::Feature(it), set));
                Line::join(differing, "\n")
            }
            _ => say!(self.language, format!("rules-{}", chapter.name()), set = set.name()),
        }
    }

    fn worked_example(
        &self,
        game: &Game,
        awards: &[Award],
        players: &[picture::Player],
    ) -> Vec<Line> {
        let theirs = game.state().seats().zip(players).flat_map(|(seat, player)| {
            let items = self.items(seat, awards);
            let heading = say!(self.language, "rules-example", colour = &*player.name);
            (!items.is_empty()).then_some(heading).into_iter().chain(items)
        });
        theirs.collect()
    }
}
