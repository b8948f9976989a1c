//! The colours that a theme sets, and that a user may replace.

use super::choice::choice;
use crate::explain::{Highlight, Role, Scene, Shade};

choice! {
    /// A use of colour.
    Tint {
        Background "background"
        Text "text"
        Dim "dim"
        Accent "accent"
        Good "good"
        Warning "warning"
        Bad "bad"

        Grid "grid"
        Given "given"
        Entered "entered"
        Candidate "candidate"
        Faded "faded"
        Cursor "cursor"
        Focus "focus"
        Letter "letter"
        Unused "unused"

        Cell "cell"
        VariantCell "variant-cell"
        CursorCell "cursor-cell"
        WrongCell "wrong-cell"
        RegionCell "region-cell"
        BaseCell "base-cell"
        CoverCell "cover-cell"
        StartCell "start-cell"
        TargetCell "target-cell"
        SolvedCell "solved-cell"
        PatternCell "pattern-cell"
        FinCell "fin-cell"
        SetACell "set-a-cell"
        SetBCell "set-b-cell"
        SetCCell "set-c-cell"
        SetDCell "set-d-cell"
        SetECell "set-e-cell"
        SetFCell "set-f-cell"
        BlueCell "blue-cell"
        OrangeCell "orange-cell"
        PinkCell "pink-cell"
        TealCell "teal-cell"

        On "on"
        Off "off"
        OneOf "one-of"
        Eliminated "eliminated"
        Placed "placed"
        Pattern "pattern"
        Extra "extra"
        Blue "blue"
        Orange "orange"
        Pink "pink"
        Teal "teal"

        StrongLink "strong-link"
        WeakLink "weak-link"
        SightLine "sight-line"
        EarlierStrongLink "earlier-strong-link"
        EarlierWeakLink "earlier-weak-link"
        EarlierSightLine "earlier-sight-line"
    }
}

impl Tint {
    pub const fn of_highlight(highlight: Highlight) -> Self {
        match highlight {
            Highlight::On => Self::On,
            Highlight::Off => Self::Off,
            Highlight::OneOf => Self::OneOf,
            Highlight::Eliminated => Self::Eliminated,
            Highlight::Placed => Self::Placed,
            Highlight::Pattern => Self::Pattern,
            Highlight::Extra => Self::Extra,
            Highlight::Shade(Shade::Blue) => Self::Blue,
            Highlight::Shade(Shade::Orange) => Self::Orange,
            Highlight::Shade(Shade::Pink) => Self::Pink,
            Highlight::Shade(Shade::Teal) => Self::Teal,
        }
    }

    pub const fn of_shaded_cell(shade: Shade) -> Self {
        match shade {
            Shade::Blue => Self::BlueCell,
            Shade::Orange => Self::OrangeCell,
            Shade::Pink => Self::PinkCell,
            Shade::Teal => Self::TealCell,
        }
    }

    /// The colour of the regions that a frame speaks of.
    pub const fn of_regions(scene: &Scene) -> Self {
        if scene.is_broken { Self::WrongCell } else { Self::RegionCell }
    }

    pub const fn of_role(role: Role) -> Self {
        const SETS: [Tint; Role::SET_COLOURS as usize] =
            [Tint::SetACell, Tint::SetBCell, Tint::SetCCell, Tint::SetDCell, Tint::SetECell, Tint::SetFCell];
        match role {
            Role::Start => Self::StartCell,
            Role::Target => Self::TargetCell,
            Role::Solved => Self::SolvedCell,
            Role::Pattern => Self::PatternCell,
            Role::Subset | Role::Deadly => Self::SetACell,
            Role::Fin => Self::FinCell,
            Role::Impossible => Self::WrongCell,
            Role::Set(number) => SETS[(number % Role::SET_COLOURS) as usize],
        }
    }
}
