//! Reads the English lines about spots, as someone who hears them would. It knows nothing of the engine.

#[derive(Debug)]
pub struct HeardSpot {
    pub number: usize,
    /// East and south of the first tile.
    pub place: (i16, i16),
    /// Each terrain with a side, by their words.
    pub touches: Vec<(String, String)>,
    /// By letter. Those for monasteries are under every one.
    pub rotations: Vec<(char, Vec<Effect>)>,
}

#[derive(Clone, Debug)]
pub struct Effect {
    pub verb: String,
    /// As it is typed: "city north". Or "a monastery nearby".
    pub name: String,
    facts: Vec<String>,
}

impl Effect {
    fn hear(words: &str) -> Self {
        let words = words.replace("adds to", "adds");
        let mut parts = words.split(", ").map(str::to_owned);
        let head = parts.next().unwrap();
        let (verb, name) = head.split_once(' ').unwrap();
        Self { verb: verb.into(), name: name.into(), facts: parts.collect() }
    }

    /// The number before a word such as "tile" or "point", or 0.
    pub fn count(&self, unit: &str) -> u16 {
        let counted = self.facts.iter().filter_map(|fact| fact.split_once(' '));
        counted
            .filter(|(_, what)| what.starts_with(unit))
            .find_map(|it| it.0.parse().ok())
            .unwrap_or(0)
    }

    pub fn is_free(&self) -> bool {
        self.facts.iter().any(|fact| fact == "free")
    }

    /// Those who hold it, and those whom they outnumber.
    pub fn names(&self) -> [Vec<String>; 2] {
        let facts = self.facts.iter().filter(|it| !it.starts_with(|c: char| c.is_ascii_digit()));
        let claim = facts.cloned().collect::<Vec<_>>().join(" and ");
        let claim = claim.split_once("held by ").map_or("", |(_, names)| names);
        <[&str; 2]>::from(claim.split_once(" over ").unwrap_or((claim, "")))
            .map(|names| names.split(" and ").filter(|it| !it.is_empty()).map(Into::into).collect())
    }
}

/// Every line that starts with a spot's number.
pub fn spots(text: &str) -> Vec<HeardSpot> {
    text.lines().filter_map(spot).collect()
}

fn spot(line: &str) -> Option<HeardSpot> {
    let (number, rest) = line.split_once(": ")?;
    let number = number.parse().ok()?;
    let mut sentences = rest.trim_end_matches('.').split(". ");
    let mut head = sentences.next().unwrap().split("; ");
    let mut place = (0, 0);
    for step in head.next().unwrap().split(' ').collect::<Vec<_>>().chunks(2) {
        let count: i16 = step[0].parse().unwrap();
        match step[1] {
            "north" => place.1 -= count,
            "south" => place.1 += count,
            "east" => place.0 += count,
            "west" => place.0 -= count,
            other => panic!("{other} in {line}"),
        }
    }
    let (mut touches, mut terrain) = (Vec::new(), "");
    for word in head.next().unwrap_or_default().split([' ', ',']) {
        match word {
            "" | "touches" | "and" => {}
            "north" | "east" | "south" | "west" => touches.push((terrain.into(), word.into())),
            _ => terrain = word,
        }
    }
    let monasteries: Vec<Effect> = head.map(Effect::hear).collect();
    let rotations = sentences.flat_map(|sentence| {
        let (letters, what) = sentence
            .split_once(": ")
            .unwrap_or_else(|| (sentence.strip_prefix("Fits ").unwrap(), ""));
        let own = what.split("; ").filter(|it| !it.is_empty()).map(Effect::hear);
        let effects: Vec<Effect> = own.chain(monasteries.clone()).collect();
        letters.split(", ").map(move |letter| (letter.parse().unwrap(), effects.clone()))
    });
    Some(HeardSpot { number, place, touches, rotations: rotations.collect() })
}
