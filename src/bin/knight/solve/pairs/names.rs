//! The words in a column's name, and what each of them means.

/// What a word of a name says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    X,
    Y,
    Start,
    Goal,
    /// A change of position, and not a square.
    Offset,
    /// An offset too, if the other square's name is empty or says that it is the start.
    LikelyOffset,
    /// The row's own number or name.
    Label,
    /// The board's size.
    Size,
}

/// Names are matched against these, word by word. Of two axis words, the earlier counts.
const WORDS: [(Meaning, &str); 8] = [
    (Meaning::X, "x column col file longitude lon c"),
    (Meaning::Y, "y row rank latitude lat r"),
    (Meaning::Start, "from start source src origin begin initial"),
    (Meaning::Goal, "destination dest dst target goal stop final finish end to"),
    (Meaning::Offset, "delta δ offset diff difference disp displacement vel velocity"),
    (Meaning::LikelyOffset, "d v step shift move rel relative jump change dir direction speed"),
    (Meaning::Label, "id index idx row no case name unnamed"),
    (Meaning::Size, "width height side size board"),
];

/// The sides of a rectangle, and the coordinates that they stand for.
const SIDES: [(&str, &str); 4] = [("left", "x1"), ("top", "y1"), ("right", "x2"), ("bottom", "y2")];

/// More words than this are a phrase.
const MOST_WORDS: usize = 3;

/// More pairs than this change nothing, and would only take time.
const MOST_PAIRS: usize = 16;

/// A name as words in lower case: `from_x`, `fromX` and `x1` each have two.
#[derive(Clone, PartialEq, Eq)]
pub struct Name(pub Vec<String>);

/// A column whose name has a word with some meaning, as `from_x` has an x.
pub struct Half {
    pub column: usize,
    pub word: &'static str,
    /// The rest of its name, which its other half shares.
    pub rest: Name,
}

impl Meaning {
    fn words(self) -> impl Iterator<Item = &'static str> {
        WORDS
            .iter()
            .filter(move |(meaning, _)| *meaning == self)
            .flat_map(|(_, words)| words.split(' '))
    }
}

impl Name {
    /// A phrase, or a value with its label such as `x=1`, has one word that means nothing.
    pub fn new(cell: &str) -> Name {
        let cell = cell.split_once('#').filter(|it| !it.0.is_empty()).map_or(cell, |it| it.0);
        let (mut spaced, mut previous) = (String::new(), ' ');
        for character in cell.chars() {
            let is_hump = previous.is_lowercase() && character.is_uppercase();
            if is_hump || previous.is_numeric() != character.is_numeric() {
                spaced.push(' ');
            }
            spaced.extend(character.to_lowercase());
            previous = character;
        }
        let words = spaced.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
        let name = Name(words.map(String::from).collect());
        let is_labelled_value = cell.contains(['=', ':']) && !cell.contains("Unnamed");
        if name.0.len() > MOST_WORDS || is_labelled_value {
            return Name(vec!["?".into()]);
        }
        SIDES.iter().find(|(side, _)| name.0 == [*side]).map_or(name, |(_, same)| Name::new(same))
    }

    pub fn has(&self, meaning: Meaning) -> bool {
        meaning.words().any(|known| self.0.iter().any(|word| word == known))
    }

    /// Whether it is empty, or just a word such as `id`, with or without a number.
    pub fn is_label(&self) -> bool {
        let mut words = self.0.iter().filter(|word| !word.starts_with(char::is_numeric));
        self.0.is_empty() || (self.has(Meaning::Label) && words.nth(1).is_none())
    }

    /// The number that it ends in.
    pub fn number(&self) -> Option<u32> {
        self.0.last()?.parse().ok()
    }

    /// The name without `known`, which is a word of it or, if `joined`, one end of a word.
    fn without(&self, known: &str, joined: bool) -> Vec<Name> {
        let mut rests = Vec::new();
        for (at, word) in self.0.iter().enumerate() {
            for left in [word.strip_prefix(known), word.strip_suffix(known)].into_iter().flatten() {
                if joined || left.is_empty() {
                    let mut rest = self.0.clone();
                    rest.splice(at..=at, (!left.is_empty()).then(|| left.into()));
                    rests.push(Name(rest));
                }
            }
        }
        rests
    }
}

/// The pairs of columns whose names differ only in a word: one that means `first` against one
/// that means `second`. They come in the order of their columns.
///
/// Words are joined to others only if fewer than `wanted` pairs are found without. It takes a
/// pair to show that, so `year` and `index` have no axis.
pub fn pairs(names: &[Name], [first, second]: [Meaning; 2], wanted: usize) -> Vec<[Half; 2]> {
    let mut pairs: Vec<[Half; 2]> = Vec::new();
    for joined in [false, true] {
        if pairs.len() >= wanted {
            break;
        }
        let seconds = halves(names, second, joined);
        for half in halves(names, first, joined) {
            if pairs.len() == MOST_PAIRS {
                break;
            }
            let is_free = |column| !pairs.iter().flatten().any(|taken| taken.column == column);
            let mut partners =
                seconds.iter().filter(|it| it.rest == half.rest && it.column != half.column);
            let partner = partners.find(|it| is_free(it.column));
            if let Some(partner) = partner.filter(|_| is_free(half.column)) {
                let partner = Half { rest: partner.rest.clone(), ..*partner };
                pairs.push([half, partner]);
            }
        }
    }
    pairs.sort_by_key(|[first, _]| first.column);
    pairs
}

/// The likeliest first: `x` before `file`, and from the right, so that a leading `Row` is the
/// one that is left over.
fn halves(names: &[Name], meaning: Meaning, joined: bool) -> Vec<Half> {
    let mut halves = Vec::new();
    for word in meaning.words() {
        for (column, name) in names.iter().enumerate().rev() {
            let rests = name.without(word, joined).into_iter();
            halves.extend(rests.map(|rest| Half { column, word, rest }));
        }
    }
    halves
}
