//! Where reading stops, so that no input can take all memory or all day.

/// Bytes in one line.
pub const LINE: usize = 1 << 20;
/// Bytes from one puzzle to the next.
pub const GAP: usize = 4 << 20;
/// Bytes that one link may decompress to.
pub const UNPACKED: usize = 1 << 20;
/// Levels of JSON or XML.
pub const NESTING: usize = 32;
/// Unreadable entries in a row.
pub const BAD_RUN: usize = 1000;
/// Entries in one input.
pub const ENTRIES: usize = 50_000_000;
/// Characters kept of a title, or of other text that is echoed.
pub const TITLE: usize = 80;
