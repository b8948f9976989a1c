//! The finders. Each visits the steps of one technique, returns typed evidence and no English, and can stop early.

mod als;
mod basics;
mod chain;
mod colouring;
mod deadly;
mod fish;
mod forcing;
mod kraken;
mod sink;
mod subset_search;
mod sue_de_coq;
mod uniqueness;

use sink::{Flow, Sink};
pub use sink::{Swept, Want};

use crate::analysis::Analysis;
use crate::step::{Deduction, Finder, Pattern, Size, Technique};

/// The wanted steps of one technique, shortest first.
pub fn find(analysis: &Analysis<'_>, technique: Technique, want: Want) -> Vec<Deduction> {
    run(analysis, technique, want).finish()
}

/// The moves of a technique's steps with fewer truths than `limit`. Failing those, the moves of its shortest step.
pub fn sweep(analysis: &Analysis<'_>, technique: Technique, limit: usize) -> Option<Swept> {
    run(analysis, technique, Want::Sweep(limit)).finish_sweep()
}

fn run(analysis: &Analysis<'_>, technique: Technique, want: Want) -> Sink {
    let mut sink = Sink::new(technique, want);
    // A break only means that the sink has what it wants.
    let _ = match &technique.definition().pattern {
        Pattern::Chain(rule, listing) => chain::find(analysis, rule, *listing, &mut sink),
        Pattern::Other(finder, _) => run_finder(*finder, analysis, &mut sink),
    };
    sink
}

fn run_finder(finder: Finder, analysis: &Analysis<'_>, sink: &mut Sink) -> Flow {
    match finder {
        Finder::FullHouse => basics::full_house(analysis, sink),
        Finder::HiddenSingle => basics::hidden_single(analysis, sink),
        Finder::NakedSingle => basics::naked_single(analysis, sink),
        Finder::Pointing => basics::pointing(analysis, sink),
        Finder::Claiming => basics::claiming(analysis, sink),
        Finder::NakedSubset(Size::Two) => basics::naked_subset::<2>(analysis, sink),
        Finder::NakedSubset(Size::Three) => basics::naked_subset::<3>(analysis, sink),
        Finder::NakedSubset(Size::Four) => basics::naked_subset::<4>(analysis, sink),
        Finder::HiddenSubset(Size::Two) => basics::hidden_subset::<2>(analysis, sink),
        Finder::HiddenSubset(Size::Three) => basics::hidden_subset::<3>(analysis, sink),
        Finder::HiddenSubset(Size::Four) => basics::hidden_subset::<4>(analysis, sink),
        Finder::Fish(Size::Two) => fish::basic::<2>(analysis, sink),
        Finder::Fish(Size::Three) => fish::basic::<3>(analysis, sink),
        Finder::Fish(Size::Four) => fish::basic::<4>(analysis, sink),
        Finder::FinnedFish(size, fins) => fish::finned(analysis, sink, size as usize, fins),
        Finder::ComplexFish => fish::complex(analysis, sink),
        Finder::SimpleColouring => colouring::simple(analysis, sink),
        Finder::MultiColouring => colouring::multi(analysis, sink),
        Finder::Medusa => colouring::medusa(analysis, sink),
        Finder::UniqueRectangle => uniqueness::unique_rectangle(analysis, sink),
        Finder::HiddenRectangle => uniqueness::hidden_rectangle(analysis, sink),
        Finder::AvoidableRectangle => uniqueness::avoidable_rectangle(analysis, sink),
        Finder::BugPlusOne => uniqueness::bug_plus_one(analysis, sink),
        Finder::ExtendedRectangle => deadly::extended_rectangle(analysis, sink),
        Finder::UniqueLoop => deadly::unique_loop(analysis, sink),
        Finder::BugPlusN => deadly::bug_plus_n(analysis, sink),
        Finder::UniquenessChain => kraken::uniqueness_chain(analysis, sink),
        Finder::AhsAic => kraken::ahs_aic(analysis, sink),
        Finder::KrakenFish => kraken::fish(analysis, sink),
        Finder::XyzWing => als::xyz_wing(analysis, sink),
        Finder::WxyzWing => als::wxyz_wing(analysis, sink),
        Finder::AlsXz => als::als_xz(analysis, sink),
        Finder::DeathBlossom => als::death_blossom(analysis, sink),
        Finder::SueDeCoq => sue_de_coq::find(analysis, sink),
        Finder::ForcingChain => forcing::chain(analysis, sink),
        Finder::ForcingNet => forcing::net(analysis, sink),
        Finder::NestedForcingNet => forcing::nested_net(analysis, sink),
    }
}
