//! Works out a variant from the extra regions that a link lists.

use crate::format::Problem;
use crate::grid::{CellSet, Layout, RegionKind, Variant};

/// The cells of the regions of some kinds.
fn regions(is_wanted: impl Fn(RegionKind) -> bool) -> Vec<CellSet> {
    let layout = Layout::new(Variant::DIAGONAL_WINDOKU, None);
    layout.regions().filter(|&region| is_wanted(layout.kind(region))).map(|region| layout.cells(region)).collect()
}

/// The cells of [`RegionKind::MainDiagonal`] or [`RegionKind::AntiDiagonal`].
pub fn diagonal(kind: RegionKind) -> CellSet {
    regions(|other| other == kind).pop().expect("the layout has both diagonals")
}

/// The variant that has exactly these regions besides the usual ones.
pub fn variant(extra: &[CellSet]) -> Result<Variant, Problem> {
    let diagonals = regions(|kind| matches!(kind, RegionKind::MainDiagonal | RegionKind::AntiDiagonal));
    let windows = regions(|kind| matches!(kind, RegionKind::Window(_)));
    if extra.iter().any(|region| !diagonals.contains(region) && !windows.contains(region)) {
        return Err(Problem::unsupported("extra regions other than Windoku's"));
    }
    let has_all = |family: &[CellSet], some: &str| match family.iter().filter(|region| extra.contains(region)).count() {
        0 => Ok(false),
        count if count == family.len() => Ok(true),
        _ => Err(Problem::unsupported(some)),
    };
    Ok(Variant {
        diagonal: has_all(&diagonals, "a single diagonal")?,
        windoku: has_all(&windows, "only some of Windoku's windows")?,
    })
}

/// Refuses the rules that need no drawing, and so may stand only in the puzzle's prose.
pub fn refuse_described(prose: &str) -> Result<(), Problem> {
    let lower = prose.to_lowercase().replace(['-', '\'', '’'], "");
    let signs = [
        ("antiknight", "the anti-knight rule"),
        ("knights move", "the anti-knight rule"),
        ("antiking", "the anti-king rule"),
        ("kings move", "the anti-king rule"),
        ("consecutive", "a rule on consecutive digits"),
    ];
    signs.iter().find(|(sign, _)| lower.contains(sign)).map_or(Ok(()), |(_, rule)| Err(Problem::unsupported(rule)))
}

/// A rule's name for people, from its key in a link.
pub fn unsupported(key: &str) -> Problem {
    let lower = key.to_lowercase();
    let names = [
        ("little", "little killer sums"),
        ("killer", "killer cages"),
        ("thermo", "thermometers"),
        ("knight", "the anti-knight rule"),
    ];
    match names.iter().find(|(part, _)| lower.contains(part)) {
        Some((_, name)) => Problem::unsupported(format_args!("{name} ({key})")),
        None => Problem::unsupported(format_args!("the rule {key:?}")),
    }
}
