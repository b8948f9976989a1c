//! Gathers a JSON object that is written over several lines.

use std::mem;

use super::limits;

/// The lines since one that held only an opening brace.
#[derive(Default)]
pub struct Braced {
    text: String,
    first_line: usize,
    depth: usize,
}

impl Braced {
    /// Whether the line is held back as a part of the object.
    pub fn hold(&mut self, number: usize, line: &str) -> bool {
        if self.text.is_empty() {
            if line.trim() != "{" {
                return false;
            }
            self.first_line = number;
        }
        let unescaped = line.replace("\\\\", "").replace("\\\"", "");
        for outside_strings in unescaped.split('"').step_by(2) {
            self.depth += outside_strings.matches('{').count();
            self.depth = self.depth.saturating_sub(outside_strings.matches('}').count());
        }
        self.text += line;
        self.text.push('\n');
        true
    }

    pub const fn is_over(&self) -> bool {
        self.depth == 0 || self.text.len() > limits::LINE
    }

    /// The number of the first line, and the text from there.
    pub fn release(&mut self) -> (usize, String) {
        let Self { text, first_line, .. } = mem::take(self);
        (first_line, text)
    }
}
