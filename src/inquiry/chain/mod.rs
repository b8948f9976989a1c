//! Chains that a person makes: checking each link, and finding what the whole proves.

mod builder;
mod coach;
mod growth;
mod link;
mod path;
mod sketch;

pub use builder::ChainBuilder;
pub use coach::Coach;
pub use growth::{Toolkit, truth_of};
pub use link::Refusal;
pub use path::{BadLink, Claim, Path, is_on};
pub use sketch::bivalue_cells;
