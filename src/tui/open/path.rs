//! Paths as people type them, and as terminals paste them when a file is dropped.

use std::path::PathBuf;

use percent_encoding::percent_decode_str;

/// Longer text is not taken for a path.
const LONGEST_PATH: usize = 4096;

/// Takes a path that is plain, quoted or escaped as for a shell, or a `file:` address. One that exists wins.
pub fn path_in(text: &str) -> Option<PathBuf> {
    let text = text.trim();
    let plain = text.trim_matches(['\'', '"']);
    if plain.is_empty() || text.len() > LONGEST_PATH || text.contains(['\n', '\r']) {
        return None;
    }
    let unescaped = shlex::split(text).filter(|words| words.len() == 1).map(|words| words.concat());
    let address = plain.strip_prefix("file://").map(|rest| rest.trim_start_matches("localhost"));
    let decoded = address.map(|path| percent_decode_str(path).decode_utf8_lossy().into_owned());
    let spellings = [decoded, Some(address.unwrap_or(plain).to_owned()), unescaped];
    let paths: Vec<PathBuf> = spellings.into_iter().flatten().map(in_home).collect();
    paths.iter().find(|path| path.exists()).or(paths.first()).cloned()
}

fn in_home(path: String) -> PathBuf {
    match path.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => path.into(),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_file_is_found_however_the_terminal_spells_it() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("it's (2).png");
        std::fs::write(&file, "").unwrap();
        let folder = folder.path().display();
        let spellings = [
            format!("{folder}/it's (2).png"),
            format!("\"{folder}/it's (2).png\""),
            format!(r"'{folder}/it'\''s (2).png' "),
            format!(r"{folder}/it\'s\ \(2\).png "),
            format!("file://{folder}/it%27s%20(2).png\r\n"),
        ];
        for spelling in spellings {
            assert_eq!(path_in(&spelling).as_ref(), Some(&file), "{spelling}");
        }
    }
}
