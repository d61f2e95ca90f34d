//! The figures of several runs, and the table's rows that show them against their targets.

use std::fmt;
use std::time::Duration;

pub const HEADER: &str = "| What | Median (range) | Target | Result |\n| --- | --- | --- | --- |";

/// One figure a run.
#[derive(Clone, Default)]
pub struct Samples(Vec<f64>);

impl Samples {
    pub fn millis(times: &[Duration]) -> Self {
        times.iter().map(|time| time.as_secs_f64() * 1e3).collect()
    }

    pub fn push(&mut self, sample: f64) {
        self.0.push(sample);
    }

    /// Interpolates between the two nearest samples. With none it is NaN, which meets no target.
    pub fn quantile(&self, share: f64) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        let rank = share * sorted.len().saturating_sub(1) as f64;
        match (sorted.get(rank.floor() as usize), sorted.get(rank.ceil() as usize)) {
            (Some(low), Some(high)) => low + (high - low) * rank.fract(),
            _ => f64::NAN,
        }
    }

    pub fn median(&self) -> f64 {
        self.quantile(0.5)
    }

    /// Divides run by run, so that a slow spell of the machine falls on both sides.
    pub fn over(&self, base: &Self) -> Self {
        self.0.iter().zip(&base.0).map(|(sample, base)| sample / base).collect()
    }

    /// The median and the range, such as `12.3 µs (11.9–13.0)`.
    pub fn show(&self, unit: &str) -> String {
        let [low, median, high] = [0.0, 0.5, 1.0].map(|share| figure(self.quantile(share)));
        format!("{median} {unit} ({low}–{high})")
    }
}

impl FromIterator<f64> for Samples {
    fn from_iter<I: IntoIterator<Item = f64>>(samples: I) -> Self {
        Self(samples.into_iter().collect())
    }
}

/// About three significant digits.
pub fn figure(value: f64) -> String {
    let decimals = match value.abs() {
        100.0.. => 0,
        10.0.. => 1,
        _ => 2,
    };
    format!("{value:.decimals$}")
}

pub struct Row {
    what: String,
    measured: String,
    median: f64,
    unit: &'static str,
    limit: Option<f64>,
}

impl Row {
    pub fn new(what: impl Into<String>, samples: &Samples, unit: &'static str) -> Self {
        let (measured, median) = (samples.show(unit), samples.median());
        Self { what: what.into(), measured, median, unit, limit: None }
    }

    /// The ratio of `samples` to `base`, with both medians beside it.
    pub fn ratio(what: impl Into<String>, samples: &Samples, base: &Samples, unit: &str) -> Self {
        let [median, base_median] = [samples, base].map(|each| figure(each.median()));
        Self::new(what, &samples.over(base), "×")
            .note(format!("{median} against {base_median} {unit}"))
    }

    /// Our figure as a multiple of release 2's, which comes second, or alone if that was left out.
    pub fn to_release_2<'a>(
        what: &str,
        releases: impl IntoIterator<Item = &'a Samples>,
        unit: &'static str,
        limit: impl Into<Option<f64>>,
    ) -> Option<Self> {
        let mut releases = releases.into_iter();
        let ours = releases.next()?;
        Some(match releases.next() {
            Some(old) => {
                Self::ratio(format!("{what}, to release 2"), ours, old, unit).at_most(limit)
            }
            None => Self::new(what, ours, unit),
        })
    }

    pub fn note(mut self, note: String) -> Self {
        self.measured = format!("{}; {note}", self.measured);
        self
    }

    pub fn at_most(self, limit: impl Into<Option<f64>>) -> Self {
        Self { limit: limit.into(), ..self }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "| {} | {} |", self.what, self.measured)?;
        let Some(limit) = self.limit else { return f.write_str(" | |") };
        let result = if self.median <= limit { "met" } else { "**missed**" };
        write!(f, " at most {limit} {} | {result} |", self.unit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ratio_is_judged_by_the_median_of_its_runs() {
        let [ours, theirs] = [[8.0, 30.0, 9.0], [10.0, 20.0, 10.0]].map(Samples::from_iter);
        let row = |limit| Row::ratio("CPU", &ours, &theirs, "µs").at_most(limit).to_string();
        let measured = "| CPU | 0.90 × (0.80–1.50); 9.00 against 10.0 µs |";
        assert_eq!(row(0.9), format!("{measured} at most 0.9 × | met |"));
        assert_eq!(row(0.85), format!("{measured} at most 0.85 × | **missed** |"));
    }

    #[test]
    fn no_samples_meet_no_target() {
        let row = Row::new("CPU", &Samples::default(), "µs").at_most(1.0);
        assert!(row.to_string().ends_with("**missed** |"));
    }
}
