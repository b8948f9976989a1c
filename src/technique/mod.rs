//! The finders. Each visits the steps of one technique, returns typed evidence and no English, and can stop early.

mod als;
mod basics;
mod chain;
mod colouring;
mod fish;
mod forcing;
mod sink;
mod subset_search;
mod sue_de_coq;
mod uniqueness;

use sink::{Flow, Sink};
pub use sink::{Moves, Want};

use crate::analysis::Analysis;
use crate::step::{Step, Technique};

/// The wanted steps of one technique, shortest first.
pub fn find(analysis: &Analysis<'_>, technique: Technique, want: Want) -> Vec<Step> {
    run(analysis, technique, want).finish()
}

/// The moves of a technique's steps below a size. Failing those, the moves and the size of its shortest step.
pub fn sweep(analysis: &Analysis<'_>, technique: Technique, limit: usize) -> Option<(Moves, Option<usize>)> {
    run(analysis, technique, Want::Sweep(limit)).finish_sweep()
}

fn run(analysis: &Analysis<'_>, technique: Technique, want: Want) -> Sink {
    let mut sink = Sink::new(technique, want);
    // A break only means that the sink has what it wants.
    let _ = finder(technique)(analysis, &mut sink);
    sink
}

fn finder(technique: Technique) -> fn(&Analysis<'_>, &mut Sink) -> Flow {
    use Technique as T;
    use fish::Fins;
    match technique {
        T::FullHouse => basics::full_house,
        T::HiddenSingle => basics::hidden_single,
        T::NakedSingle => basics::naked_single,
        T::Pointing => basics::pointing,
        T::Claiming => basics::claiming,
        T::NakedPair => basics::naked_subset::<2>,
        T::NakedTriple => basics::naked_subset::<3>,
        T::NakedQuad => basics::naked_subset::<4>,
        T::HiddenPair => basics::hidden_subset::<2>,
        T::HiddenTriple => basics::hidden_subset::<3>,
        T::HiddenQuad => basics::hidden_subset::<4>,
        T::XWing => fish::basic::<2>,
        T::Swordfish => fish::basic::<3>,
        T::Jellyfish => fish::basic::<4>,
        T::FinnedXWing => |analysis, sink| fish::finned(analysis, sink, 2, Fins::Finned),
        T::FinnedSwordfish => |analysis, sink| fish::finned(analysis, sink, 3, Fins::Finned),
        T::FinnedJellyfish => |analysis, sink| fish::finned(analysis, sink, 4, Fins::Finned),
        T::SashimiXWing => |analysis, sink| fish::finned(analysis, sink, 2, Fins::Sashimi),
        T::SashimiSwordfish => |analysis, sink| fish::finned(analysis, sink, 3, Fins::Sashimi),
        T::SashimiJellyfish => |analysis, sink| fish::finned(analysis, sink, 4, Fins::Sashimi),
        T::ComplexFish => fish::complex,
        T::GeneralizedXWing => chain::generalized_x_wing,
        T::XCycle => chain::x_cycle,
        T::XChain => chain::x_chain,
        T::Skyscraper | T::TwoStringKite | T::TurbotFish => chain::turbot,
        T::EmptyRectangle => chain::empty_rectangle,
        T::GroupedXCycle => chain::grouped_x_cycle,
        T::XyWing => chain::xy_wing,
        T::XyChain => chain::xy_chain,
        T::WWing => chain::w_wing,
        T::RemotePair => chain::remote_pair,
        T::Aic => chain::aic,
        T::GroupedAic => chain::grouped_aic,
        T::AlsXyWing => chain::als_xy_wing,
        T::AlsChain => chain::als_chain,
        T::AlsAic => chain::als_aic,
        T::SimpleColouring => colouring::simple,
        T::MultiColouring => colouring::multi,
        T::Medusa => colouring::medusa,
        T::UniqueRectangle => uniqueness::unique_rectangle,
        T::HiddenRectangle => uniqueness::hidden_rectangle,
        T::AvoidableRectangle => uniqueness::avoidable_rectangle,
        T::BugPlusOne => uniqueness::bug_plus_one,
        T::XyzWing => als::xyz_wing,
        T::WxyzWing => als::wxyz_wing,
        T::AlsXz => als::als_xz,
        T::DeathBlossom => als::death_blossom,
        T::SueDeCoq => sue_de_coq::find,
        T::ForcingChain => forcing::chain,
        T::ForcingNet => forcing::net,
        T::NestedForcingNet => forcing::nested_net,
    }
}
