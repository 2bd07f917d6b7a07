//! The stored forms of the application's types.
//!
//! No such type is itself serialised. Each has a form, which is a type of its own that [`stored!`]
//! declares with every stored name spelt out. So renaming a field cannot change what is stored.
//! A change to a form needs a new version: see "Stored formats" in `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::computer::Level;
use crate::game::{
    Action, Cell, Colour, Expansion, Follower, Forfeit, ForfeitCause, Piece, Placement, Play,
    Position, Reach, Record, Rotation, RuleSet, Rules, Seat, Side, Site, Ties, TileAction,
};

pub trait Stored: Sized {
    type Form: Serialize + DeserializeOwned;

    fn store(&self) -> Self::Form;
    fn restore(form: Self::Form) -> Self;

    fn to_json(&self) -> String {
        serde_json::to_string(&self.store()).expect("a form's maps have text or numbers for keys")
    }

    fn from_json(json: impl AsRef<[u8]>) -> serde_json::Result<Self> {
        serde_json::from_slice(json.as_ref()).map(Self::restore)
    }
}

/// Declares the forms of structs and enums. What stands in quotes is the format. A field after a
/// semicolon is stored apart.
macro_rules! stored {
    (@struct $name:ident $($key:literal => $field:ident: $type:ty),* $(,)? $(; $apart:ident)?) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct Form { $(#[serde(rename = $key)] $field: <$type as Stored>::Form),* }

        impl Stored for $name {
            type Form = Form;

            fn store(&self) -> Form {
                Form { $($field: self.$field.store()),* }
            }

            fn restore(form: Form) -> Self {
                Self { $($field: Stored::restore(form.$field),)* $($apart: Default::default())? }
            }
        }
    };
    (@enum $name:ident $(
        $tag:literal => $variant:ident
        $({ $($key:literal => $field:ident: $type:ty),* $(,)? })?
        $(( $($item:ident: $item_type:ty),* ))?
    ),* $(,)?) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum Form {$(
            #[serde(rename = $tag)]
            $variant
            $({ $(#[serde(rename = $key)] $field: <$type as Stored>::Form),* })?
            $(( $(<$item_type as Stored>::Form),* ))?
        ),*}

        impl Stored for $name {
            type Form = Form;

            fn store(&self) -> Form {
                match self {$(
                    Self::$variant $({ $($field),* })? $(( $($item),* ))? =>
                    Form::$variant $({ $($field: $field.store()),* })? $(( $($item.store()),* ))?
                ),*}
            }

            fn restore(form: Form) -> Self {
                match form {$(
                    Form::$variant $({ $($field),* })? $(( $($item),* ))? =>
                    Self::$variant $({ $($field: Stored::restore($field)),* })?
                    $(( $(Stored::restore($item)),* ))?
                ),*}
            }
        }
    };
    ($($kind:ident $name:ident { $($body:tt)* })*) => {
        $(const _: () = {
            use $crate::stored::Stored;
            $crate::stored::stored!(@$kind $name $($body)*);
        };)*
    };
}
pub(crate) use stored;

/// For plain values, and for types whose JSON is a published format already.
macro_rules! stored_as_is {
    ($($name:ty),* $(,)?) => {
        $(impl $crate::stored::Stored for $name {
            type Form = Self;

            fn store(&self) -> Self {
                self.clone()
            }

            fn restore(form: Self) -> Self {
                form
            }
        })*
    };
}
pub(crate) use stored_as_is;

stored_as_is!(bool, u16, u32, u64, usize, i64, f32, String, BTreeSet<String>, serde_json::Value);
stored_as_is!(Record, Forfeit, ForfeitCause, Ties, Rules, RuleSet, Expansion, Seat, Colour, Level);
stored_as_is!(jiff::Timestamp, Cell, Rotation, Side, Position, Piece);

stored! {
    enum Action { "tile" => Tile(play: Play), "dragon" => Dragon(side: Side) }
    struct Play { "placement" => placement: Placement, "deed" => tile_action: Option<TileAction> }
    struct Placement { "cell" => cell: Cell, "rotation" => rotation: Rotation }
    enum TileAction {
        "place" => Place(follower: Follower),
        "recall" => Recall,
        "fairy" => Fairy(site: Site),
        "princess" => Princess(site: Site),
        "portal" => Portal(cell: Cell, follower: Follower),
    }
    struct Follower { "position" => position: Position, "piece" => piece: Piece }
    struct Site { "cell" => cell: Cell, "position" => position: Position }
    enum Reach { "fairy" => Fairy, "princess" => Princess, "portal" => Portal }
}

/// A container is stored with the forms of what it holds.
macro_rules! containers {
    ($([$($generics:tt)*] $name:ty as $form:ty, |$it:ident| $store:expr, $restore:expr;)*) => {
        $(impl<$($generics)*> Stored for $name {
            type Form = $form;

            fn store(&self) -> $form {
                let $it = self;
                $store
            }

            fn restore($it: $form) -> Self {
                $restore
            }
        })*
    };
}

containers! {
    [T: Stored] Option<T> as Option<T::Form>, |it| it.as_ref().map(T::store), it.map(T::restore);
    [T: Stored] Box<T> as Box<T::Form>, |it| T::store(it).into(), T::restore(*it).into();
    [T: Stored] Arc<T> as Box<T::Form>, |it| T::store(it).into(), T::restore(*it).into();
    [T: Stored] [T; 2] as [T::Form; 2], |it| it.each_ref().map(T::store), it.map(T::restore);
    [A: Stored, B: Stored] (A, B) as (A::Form, B::Form),
        |it| (it.0.store(), it.1.store()), (A::restore(it.0), B::restore(it.1));
    [T: Stored] Vec<T> as Vec<T::Form>,
        |it| it.iter().map(T::store).collect(), it.into_iter().map(T::restore).collect();
    [K: Clone + Ord + Serialize + DeserializeOwned, T: Stored] BTreeMap<K, T> as BTreeMap<K, T::Form>,
        |it| it.iter().map(|(key, value)| (key.clone(), value.store())).collect(),
        it.into_iter().map(|(key, value)| (key, T::restore(value))).collect();
}
