//! Spells out the forms of a Hunspell entry, with the part of the format that the Spanish
//! dictionary uses. Hunspell's own `unmunch` reads neither its flags nor its double suffixes.

use std::collections::HashMap;

/// The rules of an `.aff` file, by their flag.
#[derive(Default)]
pub struct Affixes {
    prefixes: HashMap<char, Vec<Rule>>,
    suffixes: HashMap<char, Vec<Rule>>,
}

struct Rule {
    condition: Vec<Class>,
    strip: String,
    add: String,
    /// The flags of the suffixes that may follow this one.
    flags: String,
}

/// What one character of a condition may be: `a`, `[aeo]`, `[^aeo]`, or `.` for any.
struct Class {
    listed: String,
    is_negated: bool,
}

impl Affixes {
    pub fn parse(text: &str) -> Self {
        let mut affixes = Self::default();
        for line in text.lines() {
            let fields: Vec<&str> = line.split_whitespace().collect();
            let [kind, flag, strip, add, condition, ..] = fields[..] else { continue };
            let rules = match kind {
                "PFX" => &mut affixes.prefixes,
                "SFX" => &mut affixes.suffixes,
                _ => continue,
            };
            let (add, flags) = add.split_once('/').unwrap_or((add, ""));
            rules.entry(flag.parse().expect("a flag is one character")).or_default().push(Rule {
                condition: classes(condition),
                // `0` stands for nothing.
                strip: strip.replace('0', ""),
                add: add.replace('0', ""),
                flags: flags.to_owned(),
            });
        }
        affixes
    }

    /// A stem and all that its flags make of it.
    pub fn expand(&self, stem: &str, flags: &str) -> Vec<String> {
        let mut forms = vec![stem.to_owned()];
        for rule in flagged(&self.suffixes, flags) {
            if let Some(start) = stem.strip_suffix(&rule.strip)
                && fits(rule.condition.iter().rev(), stem.chars().rev())
            {
                forms.extend(self.expand(&format!("{start}{}", rule.add), &rule.flags));
            }
        }
        let prefixed = forms.iter().flat_map(|form| {
            flagged(&self.prefixes, flags)
                .filter(|rule| fits(rule.condition.iter(), form.chars()))
                .filter_map(|rule| Some(rule.add.clone() + form.strip_prefix(&rule.strip)?))
        });
        forms.extend(prefixed.collect::<Vec<_>>());
        forms
    }
}

fn flagged<'a>(rules: &'a HashMap<char, Vec<Rule>>, flags: &str) -> impl Iterator<Item = &'a Rule> {
    flags.chars().filter_map(|flag| rules.get(&flag)).flatten()
}

fn classes(condition: &str) -> Vec<Class> {
    let mut chars = condition.chars();
    let classes = std::iter::from_fn(|| {
        let class: String = match chars.next()? {
            '[' => chars.by_ref().take_while(|&c| c != ']').collect(),
            '.' => "^".to_owned(),
            one => one.into(),
        };
        Some(Class { listed: class.replace('^', ""), is_negated: class.starts_with('^') })
    });
    classes.collect()
}

fn fits<'a>(
    mut condition: impl Iterator<Item = &'a Class>,
    mut word: impl Iterator<Item = char>,
) -> bool {
    condition.all(|class| word.next().is_some_and(|c| class.listed.contains(c) != class.is_negated))
}
