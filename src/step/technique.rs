//! The table of techniques.

use std::{fmt, str::FromStr};

/// A group of techniques that share an idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    Singles,
    LockedCandidates,
    Subsets,
    Fish,
    Wings,
    SingleDigit,
    Colouring,
    Uniqueness,
    Chains,
    AlmostLockedSets,
    LastResorts,
}

impl Family {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Singles => "Singles",
            Self::LockedCandidates => "Locked candidates",
            Self::Subsets => "Subsets",
            Self::Fish => "Fish",
            Self::Wings => "Wings",
            Self::SingleDigit => "Single-digit patterns",
            Self::Colouring => "Colouring",
            Self::Uniqueness => "Uniqueness",
            Self::Chains => "Chains",
            Self::AlmostLockedSets => "Almost locked sets",
            Self::LastResorts => "Last resorts",
        }
    }
}

struct Row {
    id: &'static str,
    name: &'static str,
    family: Family,
    /// The difficulty of the technique's smallest step, in hundredths.
    difficulty: u16,
}

macro_rules! techniques {
    ($($variant:ident $id:literal $name:literal $family:ident $difficulty:literal)*) => {
        /// A way of making progress. Techniques compare in the default order, easiest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $name] $variant,)*
        }

        impl Technique {
            /// Every technique, in the default order.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
        }

        const ROWS: &[Row] = &[$(Row { id: $id, name: $name, family: Family::$family, difficulty: $difficulty },)*];
    };
}

techniques! {
    FullHouse        "full-house"         "Full House"          Singles           100
    HiddenSingle     "hidden-single"      "Hidden Single"       Singles           150
    NakedSingle      "naked-single"       "Naked Single"        Singles           200
    Pointing         "pointing"           "Pointing"            LockedCandidates  250
    Claiming         "claiming"           "Claiming"            LockedCandidates  260
    NakedPair        "naked-pair"         "Naked Pair"          Subsets           280
    HiddenPair       "hidden-pair"        "Hidden Pair"         Subsets           300
    NakedTriple      "naked-triple"       "Naked Triple"        Subsets           320
    HiddenTriple     "hidden-triple"      "Hidden Triple"       Subsets           340
    NakedQuad        "naked-quad"         "Naked Quad"          Subsets           360
    HiddenQuad       "hidden-quad"        "Hidden Quad"         Subsets           380
    XWing            "x-wing"             "X-Wing"              Fish              400
    GeneralizedXWing "generalized-x-wing" "Generalized X-Wing"  Fish              410
    Swordfish        "swordfish"          "Swordfish"           Fish              420
    XyWing           "xy-wing"            "XY-Wing"             Wings             430
    XyzWing          "xyz-wing"           "XYZ-Wing"            Wings             440
    XCycle           "x-cycle"            "X-Cycle"             Chains            450
    Skyscraper       "skyscraper"         "Skyscraper"          SingleDigit       490
    TwoStringKite    "two-string-kite"    "Two-String Kite"     SingleDigit       491
    TurbotFish       "turbot-fish"        "Turbot Fish"         SingleDigit       492
    EmptyRectangle   "empty-rectangle"    "Empty Rectangle"     SingleDigit       500
    XChain           "x-chain"            "X-Chain"             SingleDigit       505
    SimpleColouring  "simple-colouring"   "Simple Colouring"    Colouring         510
    MultiColouring   "multi-colouring"    "Multi-Colouring"     Colouring         515
    WWing            "w-wing"             "W-Wing"              Wings             520
    RemotePair       "remote-pair"        "Remote Pair"         Wings             530
    Jellyfish        "jellyfish"          "Jellyfish"           Fish              540
    UniqueRectangle  "unique-rectangle"   "Unique Rectangle"    Uniqueness        550
    HiddenRectangle  "hidden-rectangle"   "Hidden Rectangle"    Uniqueness        570
    AvoidableRectangle "avoidable-rectangle" "Avoidable Rectangle" Uniqueness     580
    BugPlusOne       "bug-plus-one"       "BUG+1"               Uniqueness        590
    XyChain          "xy-chain"           "XY-Chain"            Chains            600
    FinnedXWing      "finned-x-wing"      "Finned X-Wing"       Fish              650
    SashimiXWing     "sashimi-x-wing"     "Sashimi X-Wing"      Fish              653
    FinnedSwordfish  "finned-swordfish"   "Finned Swordfish"    Fish              656
    SashimiSwordfish "sashimi-swordfish"  "Sashimi Swordfish"   Fish              660
    FinnedJellyfish  "finned-jellyfish"   "Finned Jellyfish"    Fish              663
    SashimiJellyfish "sashimi-jellyfish"  "Sashimi Jellyfish"   Fish              666
    GroupedXCycle    "grouped-x-cycle"    "Grouped X-Cycle"     Chains            670
    WxyzWing         "wxyz-wing"          "WXYZ-Wing"           Wings             685
    Medusa           "3d-medusa"          "3D Medusa"           Colouring         690
    Aic              "aic"                "AIC"                 Chains            710
    SueDeCoq         "sue-de-coq"         "Sue de Coq"          AlmostLockedSets  770
    AlsXz            "als-xz"             "ALS-XZ"              AlmostLockedSets  775
    GroupedAic       "grouped-aic"        "Grouped AIC"         Chains            790
    AlsXyWing        "als-xy-wing"        "ALS-XY-Wing"         AlmostLockedSets  810
    AlsChain         "als-chain"          "ALS Chain"           AlmostLockedSets  820
    DeathBlossom     "death-blossom"      "Death Blossom"       AlmostLockedSets  830
    AlsAic           "als-aic"            "ALS-AIC"             Chains            840
    ComplexFish      "complex-fish"       "Complex Fish"        Fish              865
    ForcingChain     "forcing-chain"      "Forcing Chain"       LastResorts       870
    ForcingNet       "forcing-net"        "Forcing Net"         LastResorts       900
    NestedForcingNet "nested-forcing-net" "Nested Forcing Net"  LastResorts      1000
}

impl Technique {
    const fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// The name used on the command line, in settings and in JSON, such as `x-cycle`.
    pub const fn id(self) -> &'static str {
        self.row().id
    }

    /// The name shown to people, such as `X-Cycle`.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    pub(crate) const fn family(self) -> Family {
        self.row().family
    }

    /// The difficulty of the smallest step, in hundredths.
    pub(crate) const fn base_difficulty(self) -> u16 {
        self.row().difficulty
    }

    /// Singles, locked candidates and subsets: the routine steps.
    pub(crate) const fn is_basic(self) -> bool {
        matches!(self.family(), Family::Singles | Family::LockedCandidates | Family::Subsets)
    }

    /// Whether its links run from set to set. The sets may overlap, so two of them may share a node.
    pub(crate) const fn is_chain_of_sets(self) -> bool {
        matches!(self, Self::AlsXyWing | Self::AlsChain)
    }

    pub(crate) const fn assumes_unique(self) -> bool {
        matches!(self.family(), Family::Uniqueness)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// An id that names no technique. Its message suggests the nearest one.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{id:?} is not a technique; did you mean {}? `niceloop techniques` lists them all", nearest.id())]
pub struct UnknownTechnique {
    id: String,
    nearest: Technique,
}

impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(id: &str) -> Result<Self, UnknownTechnique> {
        let wanted = id.to_lowercase();
        let distance = |technique: &Self| strsim::damerau_levenshtein(technique.id(), &wanted);
        let nearest = Self::ALL.iter().copied().min_by_key(distance).unwrap_or(Self::XCycle);
        if nearest.id() == wanted { Ok(nearest) } else { Err(UnknownTechnique { id: id.to_owned(), nearest }) }
    }
}

impl serde::Serialize for Technique {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> serde::Deserialize<'de> for Technique {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_read_back_and_difficulty_rises() {
        assert_eq!(Technique::ALL.len(), 53);
        assert!(Technique::ALL.iter().all(|&technique| technique.id().parse::<Technique>().unwrap() == technique));
        assert!(Technique::ALL.is_sorted_by(|a, b| a.base_difficulty() < b.base_difficulty()));
    }

    #[test]
    fn a_misspelt_id_gets_a_suggestion() {
        assert!("xcycle".parse::<Technique>().unwrap_err().to_string().contains("did you mean x-cycle?"));
    }
}
