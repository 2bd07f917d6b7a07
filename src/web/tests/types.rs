//! Generates `assets/web/types.d.ts`, against which `tsc` checks the page.

use crate::chat;
use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::json;
use ts_rs::{Config, TS, TypeVisitor};

use crate::game::{
    Cell, Colour, Follower, Piece, Placement, Position, Rotation, Seat, Side, TileAction,
};
use crate::table::{Time, TurnId};
use crate::web::{act, sign_in, stream, view};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/web/types.d.ts");

/// Gives other modules' types their shapes here, so that those modules know nothing of the page.
macro_rules! shapes {
    ($($name:ident = $shape:expr;)*) => {
        $(impl TS for $name {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &Config) -> String {
                stringify!($name).into()
            }

            fn inline(config: &Config) -> String {
                <Self as TS>::name(config)
            }
        })*

        fn borrowed() -> BTreeMap<String, String> {
            let declare = |name: &str, shape: &str| (name.into(), format!("type {name} = {shape};"));
            let buttons: Vec<_> = chat::commands::buttons().iter().map(|it| it.0).collect();
            [declare("Button", &one_of(&buttons)), declare("View", "Pulse & { table: Table, you: You }"), $(declare(stringify!($name), &$shape)),*].into()
        }
    };
}

shapes! {
    Cell = "{ x: number, y: number }";
    Colour = one_of(Colour::ALL);
    TileAction = r#""recall" | { fairy: object } | { princess: object } | { portal: [Cell, Follower] }"#;
    Follower = "{ position: Position, piece: Piece }";
    Piece = one_of(Piece::ALL);
    Placement = "{ cell: Cell, rotation: Rotation }";
    Position = "number";
    Rotation = one_of(&Rotation::ALL);
    Seat = "number";
    Side = one_of(&Side::ALL);
    TurnId = "number";
    Time = "number";
}

fn one_of(values: &[impl Serialize]) -> String {
    values.iter().map(|value| json!(value).to_string()).collect::<Vec<_>>().join(" | ")
}

/// By name.
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = &Config::new().with_large_int("number");
        if T::output_path().is_some() && !self.0.contains_key(&T::ident(config)) {
            self.0.insert(T::ident(config), T::docs().unwrap_or_default() + &*T::decl(config));
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_pages_types_are_those_of_the_server() {
    let mut all = Declarations(borrowed());
    all.visit::<view::TableView>();
    all.visit::<view::you::You>();
    all.visit::<stream::Pulse>();
    all.visit::<view::Words>();
    all.visit::<view::Past>();
    all.visit::<view::Overlay>();
    all.visit::<view::Finished>();
    all.visit::<view::site::Sections>();
    all.visit::<sign_in::SigningIn>();
    all.visit::<sign_in::Welcome>();
    all.visit::<view::study::Study>();
    all.visit::<view::study::PositionView>();
    all.visit::<view::study::Trials>();
    all.visit::<view::study::Candidates>();
    all.visit::<crate::web::study::Solving>();
    all.visit::<view::study::editor::Editor>();
    all.visit::<view::study::editor::Judgement>();
    all.visit::<view::Told>();
    all.visit::<act::CodeRequest>();
    all.visit::<act::Click>();
    all.visit::<act::Press>();
    all.visit::<act::Why>();
    let heading =
        "// Generated from src/web by: BASTIDE_WRITE_TYPES=1 cargo test --lib pages_types";
    let parts: Vec<String> = [heading.into()].into_iter().chain(all.0.into_values()).collect();
    let wanted: String = parts.join("\n\n").lines().flat_map(|it| [it.trim_end(), "\n"]).collect();
    if std::env::var_os("BASTIDE_WRITE_TYPES").is_some() {
        std::fs::write(FILE, &wanted).unwrap();
    }
    let is_current = std::fs::read_to_string(FILE).unwrap() == wanted;
    assert!(is_current, "{FILE} is stale. Its first line says how to write it again.");
}
