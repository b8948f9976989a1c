//! A learner's questions: why this candidate, is my chain right, and how do I show it to others.

mod question;
mod trial;

pub use question::question;
