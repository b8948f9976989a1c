//! A step for other people, as a forum post.

mod post;

pub use post::{annotations, post};
