//! Times and counts, as they read everywhere.

use std::time::Duration;

/// `12:34`, or `1:02:03`.
pub fn clock(time: Duration) -> String {
    let minutes = time.as_secs() / 60;
    let seconds = time.as_secs() % 60;
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// `1 step`, `2 steps`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_grows_an_hour_only_when_it_needs_one() {
        assert_eq!([59, 754, 3723].map(|seconds| clock(Duration::from_secs(seconds))), ["0:59", "12:34", "1:02:03"]);
    }
}
