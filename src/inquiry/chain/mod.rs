//! Chains that a person makes: checking each link, and finding what the whole proves.

mod builder;
mod link;
mod path;

pub use builder::ChainBuilder;
pub use link::Refusal;
pub use path::{BadLink, Claim, Path, is_on};
