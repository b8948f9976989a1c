//! The colours that a theme sets, and that a user may replace.

use super::choice::choice;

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
        BaseAndCoverCell "base-and-cover-cell"
        StartCell "start-cell"
        TargetCell "target-cell"
        SolvedCell "solved-cell"
        PatternCell "pattern-cell"
        FinCell "fin-cell"
        SetACell "set-a-cell"
        SetBCell "set-b-cell"
        SetCCell "set-c-cell"
        SetDCell "set-d-cell"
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
