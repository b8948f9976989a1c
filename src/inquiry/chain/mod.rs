//! Chains that a person makes: checking each link, and finding what the whole proves.

mod builder;
mod conclude;
mod link;
mod naming;

pub use builder::ChainBuilder;
pub use conclude::{conclude, is_on};
pub use link::{Refusal, bases, set_basis};
