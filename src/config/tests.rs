use ratatui::style::Color;

use super::*;
use crate::grid::Notation;
use crate::step::Technique;

const EXAMPLE: &str = include_str!("../../config.toml.example");
const SAMPLE: &str = include_str!("../../tests/samples/config-v1.toml");

fn load(bytes: impl AsRef<[u8]>) -> Result<Config, String> {
    let folder = tempfile::tempdir().unwrap();
    let paths = Paths::in_folder(folder.path());
    std::fs::write(&paths.config_file, bytes).unwrap();
    Config::load(&paths).map_err(|error| error.to_string())
}

#[test]
fn the_example_sets_everything_to_its_default() {
    assert_eq!(load(EXAMPLE), Ok(Config::default()));
    assert_eq!(EXAMPLE.parse::<toml::Table>().unwrap(), Config::default().to_toml().parse().unwrap());
    let words: Vec<&str> = EXAMPLE.split([' ', ',', '\n', '\r']).collect();
    for (name, _) in Tint::NAMED {
        assert!(words.contains(name), "{name} is not documented");
    }
}

#[test]
fn no_file_means_the_defaults() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(Config::load(&Paths::in_folder(folder.path())).unwrap(), Config::default());
}

#[test]
fn version_1_opens_and_prints_back() {
    let config = load(SAMPLE).unwrap();
    assert_eq!((config.notation, config.links), (Notation::Arrows, LinkStyle::ByUse));
    assert_eq!((config.theme, config.glyphs), (ThemeName::ColourBlind, GlyphSet::Ascii));
    assert_eq!((config.candidates, config.mistakes), (Candidates::Manual, Mistakes::OnRequest));
    assert!(!config.clock && !config.mouse);
    let colours: Vec<Color> = config.colours.values().copied().collect();
    assert_eq!(colours, [Color::Reset, Color::Rgb(0, 0xc8, 0x53), Color::LightRed, Color::Indexed(214)]);
    assert_eq!(config.keys.action(Context::Play, "h".parse().unwrap()), Some(Action::Hint));
    assert_eq!(load(config.to_toml()), Ok(config));
}

#[test]
fn ordered_techniques_stay_behind_the_easier_ones() {
    let ladder = load(SAMPLE).unwrap().ladder();
    let from = ladder.iter().position(|&technique| technique == Technique::XyzWing).unwrap();
    assert_eq!(ladder[from + 1..][..3], [Technique::XyChain, Technique::XCycle, Technique::Skyscraper]);
    assert_eq!(ladder[0], Technique::FullHouse);
    assert!(!ladder.contains(&Technique::Jellyfish) && !ladder.contains(&Technique::UniqueRectangle));
    assert_eq!(Config::default().ladder(), Technique::ALL);
}

#[test]
fn any_editor_may_save_the_file() {
    let windows = SAMPLE.lines().collect::<Vec<_>>().join("\r\n");
    let marked = format!("\u{feff}{windows}");
    let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let files = [
        wide(&marked, u16::to_le_bytes),
        wide(&marked, u16::to_be_bytes),
        wide(&windows, u16::to_le_bytes),
        windows.replace("\r\n", "\r").into_bytes(),
        [b"# caf\xe9\n", SAMPLE.as_bytes()].concat(),
        marked.into_bytes(),
    ];
    for file in files {
        assert_eq!(load(file), load(SAMPLE));
    }
}

#[test]
fn a_bad_setting_gets_its_file_line_and_remedy() {
    let cases = [
        ("\nthem = 'dark'", "line 2: \"them\" is not a setting. Did you mean \"theme\"? Allowed: version,"),
        ("theme = 'drak'", "Did you mean \"dark\"? Allowed: auto, dark, light, colour-blind, none"),
        ("glyphs = true", "line 1: glyphs must be one of these, in quotes: unicode, ascii"),
        ("clock = 'off'", "clock must be true or false"),
        ("theme = dark", "line 1: cannot read `theme = dark`"),
        ("theme = “dark”", "Use straight quotes"),
        ("novelty = 1\nversion = 2", "line 2: these settings are for a newer niceloop"),
        ("[keys]\ntheme = 'dark'", "line 2: theme belongs at the top of the file"),
        ("uniqueness = false", "uniqueness belongs under [techniques]"),
        ("\n\n[tecniques]\norder = []", "line 3: \"tecniques\" is not a setting. Did you mean \"techniques\"?"),
        ("[techniques]\norder = [\n'aic',\n'xcycle']", "line 4: \"xcycle\" is not a technique; did you mean x-cycle?"),
        ("[techniques]\norder = ['aic', 'aic']", "order lists aic twice"),
        ("[colours]\non = '#12'", "line 2: on must be a colour: \"#rrggbb\""),
        ("[keys]\nhnit = 'i'", "Did you mean \"hint\"?"),
        ("[keys]\nhint = 'u'", "line 2: \"u\" would mean both hint and undo"),
        ("[keys]\nhint = '5'", "\"5\" cannot be bound"),
    ];
    for (file, expected) in cases {
        let message = load(file).unwrap_err();
        assert!(message.contains("config.toml, line") && message.contains(expected), "{message}");
    }
}

#[test]
fn an_oversized_file_is_refused() {
    assert!(load("#".repeat(2 << 20)).unwrap_err().contains("too large"));
}

#[test]
fn a_key_of_the_file_wins_over_the_default_of_a_newer_action() {
    let keys = load("[keys]\nnext = 'tab'").unwrap().keys;
    assert_eq!(keys.action(Context::Walk, "tab".parse().unwrap()), Some(Action::Next));
    assert!(keys.keys(Action::Switch).is_empty());
    assert!(load("[keys]\nnext = 'tab'\nswitch = 'tab'").is_err());
}

#[test]
fn a_technique_that_the_settings_do_not_name_follows_its_parent() {
    use crate::step::Technique as T;
    let ladder = |order: &[T], disabled: &[T]| {
        let mut config = Config::default();
        config.techniques.order = order.to_vec();
        config.techniques.disabled = disabled.to_vec();
        config.ladder()
    };
    let without = ladder(&[], &[T::Aic, T::UniqueRectangle]);
    assert!([T::MWing, T::UniqueLoop, T::UniquenessChain].iter().all(|child| !without.contains(child)));
    assert!(ladder(&[T::MWing], &[T::Aic]).contains(&T::MWing));
    let moved = [T::Medusa, T::AlsXz, T::MWing, T::SWing, T::LWing, T::HWing, T::Aic, T::SueDeCoq];
    assert!(ladder(&[T::AlsXz, T::Aic], &[]).windows(moved.len()).any(|run| run == moved));
}
