//! Settings, keys and paths.
