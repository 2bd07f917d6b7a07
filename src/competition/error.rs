//! What is wrong with a plan, and where. The words are chosen in `chat`.

/// Each has a message `plan-…`, which may show the error's name and number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Problem {
    TooLarge,
    NotText,
    /// The name is the parser's own message.
    Syntax,
    CurlyQuotes,
    ScoreForm,
    StageBrackets,
    KeyInStage,
    Value,
    UnknownName,
    NameTwice,
    NameLength,
    EntrantCount,
    BoardCount,
    SquadSize,
    StageCount,
    Rounds,
    RoundNumber,
    DuelLength,
    GroupCount,
    GroupsAndDivisions,
    SmallGroup,
    NoGroup,
    NobodyAdvances,
    OtherFormat,
    Window,
    DefaultTime,
    ScoreOrDuels,
    Score,
    DuelCount,
    NotASide,
    SameSide,
    NotInStage,
    OtherGroup,
    StageNotReached,
    TwiceInRound,
    MetTwice,
    NoSuchRound,
    NotInRound,
    OtherBracket,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlanError {
    pub problem: Problem,
    pub name: String,
    pub number: u32,
    /// In a file, from 1.
    pub line: Option<usize>,
    /// The names of the sides of the result that is wrong.
    pub sides: Option<Box<[String; 2]>>,
    pub(super) place: Box<Place>,
}

/// Where in a plan it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Place {
    pub stage: Option<usize>,
    pub key: Option<&'static str>,
    pub result: Option<usize>,
}

impl From<Problem> for PlanError {
    fn from(problem: Problem) -> Self {
        Self {
            problem,
            name: String::new(),
            number: 0,
            line: None,
            sides: None,
            place: Box::default(),
        }
    }
}

impl Problem {
    pub(super) fn at_key(self, key: &'static str) -> PlanError {
        PlanError { place: Place { key: Some(key), ..Place::default() }.into(), ..self.into() }
    }

    pub(super) fn at_result(self, index: usize) -> PlanError {
        PlanError { place: Place { result: Some(index), ..Place::default() }.into(), ..self.into() }
    }
}

impl PlanError {
    pub fn with_name(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }

    pub fn with_number(self, number: u32) -> Self {
        Self { number, ..self }
    }

    pub(super) fn in_stage(mut self, index: usize) -> Self {
        self.place.stage = Some(index);
        self
    }
}
