//! Turns a step into frames of marks, links and sentences. It knows no terminal.

mod scene;

pub use scene::{Frame, Link, LinkKind, Mark, Recap, Role, Scene, Shade, Walk};
