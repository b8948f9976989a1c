//! The ladder: every technique in the default order, with its [`Definition`].

use std::{fmt, str::FromStr};

use super::Chain;
use super::definition::{self, Definition};
use crate::grid::Board;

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

macro_rules! ladder {
    ($($variant:ident $file:ident::$definition:ident)*) => {
        /// A way of making progress. Techniques compare in the default order, easiest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("The ", stringify!($variant), " technique.")] $variant,)*
        }

        impl Technique {
            /// Every technique, in the default order.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
        }

        static DEFINITIONS: &[Definition] = &[$(definition::$file::$definition,)*];
    };
}

ladder! {
    FullHouse          basics::FULL_HOUSE
    HiddenSingle       basics::HIDDEN_SINGLE
    NakedSingle        basics::NAKED_SINGLE
    Pointing           basics::POINTING
    Claiming           basics::CLAIMING
    NakedPair          basics::NAKED_PAIR
    HiddenPair         basics::HIDDEN_PAIR
    NakedTriple        basics::NAKED_TRIPLE
    HiddenTriple       basics::HIDDEN_TRIPLE
    NakedQuad          basics::NAKED_QUAD
    HiddenQuad         basics::HIDDEN_QUAD
    XWing              fish::X_WING
    GeneralizedXWing   fish::GENERALIZED_X_WING
    Swordfish          fish::SWORDFISH
    XyWing             wings::XY_WING
    XyzWing            wings::XYZ_WING
    XCycle             chains::X_CYCLE
    Skyscraper         single_digit::SKYSCRAPER
    TwoStringKite      single_digit::TWO_STRING_KITE
    TurbotFish         single_digit::TURBOT_FISH
    EmptyRectangle     single_digit::EMPTY_RECTANGLE
    XChain             single_digit::X_CHAIN
    SimpleColouring    colouring::SIMPLE_COLOURING
    MultiColouring     colouring::MULTI_COLOURING
    WWing              wings::W_WING
    RemotePair         wings::REMOTE_PAIR
    Jellyfish          fish::JELLYFISH
    UniqueRectangle    uniqueness::UNIQUE_RECTANGLE
    HiddenRectangle    uniqueness::HIDDEN_RECTANGLE
    AvoidableRectangle uniqueness::AVOIDABLE_RECTANGLE
    BugPlusOne         uniqueness::BUG_PLUS_ONE
    XyChain            chains::XY_CHAIN
    FinnedXWing        fish::FINNED_X_WING
    SashimiXWing       fish::SASHIMI_X_WING
    FinnedSwordfish    fish::FINNED_SWORDFISH
    SashimiSwordfish   fish::SASHIMI_SWORDFISH
    FinnedJellyfish    fish::FINNED_JELLYFISH
    SashimiJellyfish   fish::SASHIMI_JELLYFISH
    ExtendedRectangle  uniqueness::EXTENDED_RECTANGLE
    UniqueLoop         uniqueness::UNIQUE_LOOP
    BugPlusN           uniqueness::BUG_PLUS_N
    GroupedXCycle      chains::GROUPED_X_CYCLE
    WxyzWing           wings::WXYZ_WING
    Medusa             colouring::MEDUSA
    MWing              named_wings::M_WING
    SWing              named_wings::S_WING
    LWing              named_wings::L_WING
    HWing              named_wings::H_WING
    Aic                chains::AIC
    SueDeCoq           sets::SUE_DE_COQ
    AlsXz              sets::ALS_XZ
    GroupedAic         chains::GROUPED_AIC
    AlsXyWing          sets::ALS_XY_WING
    AlsChain           sets::ALS_CHAIN
    DeathBlossom       sets::DEATH_BLOSSOM
    AlsAic             chains::ALS_AIC
    AhsAic             chains::AHS_AIC
    ComplexFish        fish::COMPLEX_FISH
    UniquenessChain    uniqueness::UNIQUENESS_CHAIN
    KrakenFish         fish::KRAKEN_FISH
    ForcingChain       forcing::FORCING_CHAIN
    ForcingNet         forcing::FORCING_NET
    NestedForcingNet   forcing::NESTED_FORCING_NET
}

impl Technique {
    pub(crate) const fn definition(self) -> &'static Definition {
        &DEFINITIONS[self as usize]
    }

    /// The name used on the command line, in settings and in JSON, such as `x-cycle`.
    pub const fn id(self) -> &'static str {
        self.definition().id
    }

    /// The name shown to people, such as `X-Cycle`.
    pub const fn name(self) -> &'static str {
        self.definition().name
    }

    pub(crate) const fn family(self) -> Family {
        self.definition().family
    }

    /// The difficulty of the smallest step, in hundredths.
    pub(crate) const fn base_difficulty(self) -> u16 {
        self.definition().difficulty
    }

    /// Singles, locked candidates and subsets: the routine steps.
    pub(crate) const fn is_basic(self) -> bool {
        matches!(self.family(), Family::Singles | Family::LockedCandidates | Family::Subsets)
    }

    pub(crate) const fn assumes_unique(self) -> bool {
        self.definition().assumes_unique
    }

    /// The techniques whose settings this one follows, unless the settings name it. Older settings files cannot.
    pub(crate) const fn parents(self) -> &'static [Self] {
        match self {
            Self::MWing | Self::SWing | Self::LWing | Self::HWing => &[Self::Aic],
            Self::ExtendedRectangle | Self::UniqueLoop => &[Self::UniqueRectangle],
            Self::BugPlusN => &[Self::BugPlusOne],
            Self::UniquenessChain => &[Self::Aic, Self::UniqueRectangle, Self::BugPlusOne],
            Self::AhsAic => &[Self::AlsAic],
            Self::KrakenFish => &[Self::ForcingChain, Self::FinnedXWing],
            _ => &[],
        }
    }

    /// The name of a chain: the easiest technique whose rule it fits, or else the one that allows every link.
    pub(crate) fn of_chain(board: &Board, chain: &Chain) -> Self {
        let fits = |technique: &Self| technique.definition().chain_rule().is_some_and(|rule| rule.fits(board, chain));
        Self::ALL.iter().copied().find(fits).unwrap_or(Self::AlsAic)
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
        assert!(Technique::ALL.iter().all(|&technique| technique.id().parse::<Technique>().unwrap() == technique));
        assert!(Technique::ALL.is_sorted_by(|a, b| a.base_difficulty() < b.base_difficulty()));
    }

    #[test]
    fn a_misspelt_id_gets_a_suggestion() {
        assert!("xcycle".parse::<Technique>().unwrap_err().to_string().contains("did you mean x-cycle?"));
    }
}
