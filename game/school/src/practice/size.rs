//! Figures that follow the size of the vehicle, such as `"1.8 length + 0.5"`.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt;

use giveway_ai::Outfit;
use giveway_assets::{Location, Problem, Problems, Spanned};
use serde::de::{self, Deserialize, Deserializer, Visitor};

/// No length, angle, speed or time of an exercise is larger.
const LARGEST: f32 = 1000.0;

pub(super) type Size = Spanned<Sum>;

/// Terms that are each a number times some named sizes.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Sum(Vec<(f32, Vec<String>)>);

impl Sum {
    fn parse(text: &str) -> Result<Self, String> {
        let signed = text.replace('-', "+-");
        let terms = signed.trim_start().trim_start_matches('+').split('+');
        let term = |term: &str| {
            let (mut factor, term) = term
                .strip_prefix('-')
                .map_or((1.0, term), |rest| (-1.0, rest));
            if term.trim().is_empty() {
                return Err(format!("a number or a name is missing from `{text}`"));
            }
            let mut names = Vec::new();
            for word in term.split_whitespace() {
                match word.parse::<f32>() {
                    Ok(number) => factor *= number,
                    Err(_)
                        if word
                            .chars()
                            .all(|letter| letter.is_alphabetic() || letter == '_') =>
                    {
                        names.push(word.to_owned());
                    }
                    Err(_) => {
                        return Err(format!(
                            "`{word}` is no number or name; write sums such as \"1.5 length + 0.4\""
                        ));
                    }
                }
            }
            Ok((factor, names))
        };
        terms.map(term).collect::<Result<_, _>>().map(Self)
    }
}

impl<'de> Deserialize<'de> for Sum {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Written;
        impl Visitor<'_> for Written {
            type Value = Sum;
            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a number, or a sum such as \"1.5 length + 0.4\"")
            }
            fn visit_f64<E: de::Error>(self, number: f64) -> Result<Sum, E> {
                Ok(Sum(vec![(number as f32, Vec::new())]))
            }
            fn visit_i64<E: de::Error>(self, number: i64) -> Result<Sum, E> {
                self.visit_f64(number as f64)
            }
            fn visit_u64<E: de::Error>(self, number: u64) -> Result<Sum, E> {
                self.visit_f64(number as f64)
            }
            fn visit_str<E: de::Error>(self, text: &str) -> Result<Sum, E> {
                Sum::parse(text).map_err(E::custom)
            }
        }
        deserializer.deserialize_any(Written)
    }
}

/// Works sizes out for one vehicle, and keeps what is wrong with them.
pub(super) struct Ruler<'a> {
    known: BTreeMap<&'a str, f32>,
    problems: RefCell<Problems>,
}

impl<'a> Ruler<'a> {
    /// `road_m` is the width of a real street, which takes the place of the size `road`.
    pub fn new(
        outfit: &Outfit,
        chance: f32,
        road_m: Option<f32>,
        mut sizes: BTreeMap<&'a str, &'a Size>,
    ) -> Self {
        let mut known = BTreeMap::from([
            ("length", outfit.length_m()),
            ("width", outfit.width_m),
            ("front", outfit.front_m),
            ("rear", outfit.rear_m),
            ("last_length", outfit.last_m),
            ("radius", outfit.radius_m),
            ("chance", chance),
        ]);
        if let Some(road_m) = road_m {
            sizes.remove("road");
            known.insert("road", road_m);
        }
        let mut ruler = Self {
            known,
            problems: RefCell::default(),
        };
        // Sizes may name each other in any order.
        while let Some((&name, &size)) = sizes
            .iter()
            .find(|(_, size)| ruler.unknown_in(size).is_none())
        {
            ruler.known.insert(name, ruler.get(size));
            sizes.remove(name);
        }
        for (name, size) in &sizes {
            match ruler.unknown_in(size) {
                Some(other) if sizes.contains_key(other) => {
                    ruler.object(
                        &size.at,
                        format!("`{name}` needs `{other}`, which cannot be worked out first"),
                    );
                }
                _ => _ = ruler.get(size),
            }
        }
        ruler
    }

    /// A size that is wrong counts as 1.
    pub fn get(&self, size: &Size) -> f32 {
        if let Some(name) = self.unknown_in(size) {
            let problem = Problem::at(&size.at, format!("there is no size `{name}`"));
            self.problems
                .borrow_mut()
                .push(problem.with_suggestion(name, self.known.keys()));
            return 1.0;
        }
        let term = |(factor, names): &(f32, Vec<String>)| {
            names
                .iter()
                .fold(*factor, |product, name| product * self.known[name.as_str()])
        };
        self.checked(size, size.value.0.iter().map(term).sum(), -LARGEST, LARGEST)
    }

    /// A size that must come to a value from `least` to `most`.
    pub fn within(&self, size: &Size, least: f32, most: f32) -> f32 {
        self.checked(size, self.get(size), least, most)
    }

    pub fn at_least(&self, size: &Size, least: f32) -> f32 {
        self.within(size, least, LARGEST)
    }

    pub fn object(&self, at: &Location, message: impl Into<String>) {
        self.problems.borrow_mut().push(Problem::at(at, message));
    }

    pub fn into_problems(self) -> Problems {
        self.problems.into_inner()
    }

    fn checked(&self, size: &Size, value: f32, least: f32, most: f32) -> f32 {
        if (least..=most).contains(&value) {
            return value;
        }
        self.object(
            &size.at,
            format!("this must be from {least} to {most}, and comes to {value}"),
        );
        1.0_f32.clamp(least, most)
    }

    fn unknown_in<'s>(&self, size: &'s Size) -> Option<&'s str> {
        let names = size.value.0.iter().flat_map(|(_, names)| names);
        names
            .map(String::as_str)
            .find(|name| !self.known.contains_key(name))
    }
}
