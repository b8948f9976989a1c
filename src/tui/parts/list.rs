//! A list to choose from.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::config::{Action, Context};
use crate::tui::app::{Canvas, Input, Keys};

/// A row: a name, and a quieter remark beside it.
#[derive(Clone, Debug)]
pub struct Item<T> {
    pub value: T,
    pub name: String,
    pub remark: String,
}

impl<T> Item<T> {
    pub fn new(value: T, name: impl Into<String>, remark: impl Into<String>) -> Self {
        Self { value, name: name.into(), remark: remark.into() }
    }
}

/// Rows, one of them selected. It scrolls to keep that one in view.
#[derive(Clone, Debug)]
pub struct List<T> {
    items: Vec<Item<T>>,
    selected: usize,
    /// The row that has the number 1, if the rows have numbers.
    first_numbered: Option<usize>,
    name_width: usize,
}

impl<T> List<T> {
    pub fn new(items: impl IntoIterator<Item = Item<T>>) -> Self {
        let items: Vec<Item<T>> = items.into_iter().collect();
        let name_width = items.iter().map(|item| item.name.width()).max().unwrap_or(0);
        Self { items, selected: 0, first_numbered: None, name_width }
    }

    /// Lets a digit choose each of the first nine rows.
    pub fn numbered(self) -> Self {
        self.numbered_after(0)
    }

    pub fn numbered_after(self, rows: usize) -> Self {
        Self { first_numbered: Some(rows), ..self }
    }

    /// Selects the first row whose value passes, if any does.
    pub fn select(&mut self, wanted: impl Fn(&T) -> bool) {
        self.selected = self.items.iter().position(|item| wanted(&item.value)).unwrap_or(self.selected);
    }

    /// Moves to the nearest later or earlier row whose value passes, if any does.
    pub fn seek(&mut self, is_forwards: bool, wanted: impl Fn(&T) -> bool) {
        let passes = |index: &usize| wanted(&self.items[*index].value);
        let found =
            if is_forwards { (self.selected + 1..self.len()).find(passes) } else { (0..self.selected).rfind(passes) };
        self.selected = found.unwrap_or(self.selected);
    }

    pub fn selected(&self) -> Option<&T> {
        self.items.get(self.selected).map(|item| &item.value)
    }

    pub const fn position(&self) -> usize {
        self.selected
    }

    pub const fn len(&self) -> usize {
        self.items.len()
    }

    pub const fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// The keys of a screen that is mainly this list. `verb` says what choosing does.
    pub fn keys(&self, verb: &'static str) -> Keys {
        let keys = Keys::new(Context::List);
        if self.is_empty() {
            return keys;
        }
        keys.offer_all(&[Action::Up, Action::Down], "move").offer(Action::Confirm, verb)
    }

    /// Moves the selection. Returns the value if the input chooses one: Enter, its digit, or a click on it once selected.
    pub fn update(&mut self, input: &Input) -> Option<&T> {
        let before = self.selected;
        let last = self.len().checked_sub(1)?;
        let (selected, is_chosen) = match *input {
            Input::Action(Action::Up) => (before.checked_sub(1).unwrap_or(last), false),
            Input::Action(Action::Down) => ((before + 1) % self.len(), false),
            Input::Scroll(rows) => (before.saturating_add_signed(rows).min(last), false),
            Input::Action(Action::Confirm) => (before, true),
            Input::Digit(digit) => (Some(self.first_numbered? + digit.index()).filter(|&index| index <= last)?, true),
            Input::Item(index) if index <= last => (index, self.first_numbered.is_some() || index == before),
            _ => return None,
        };
        self.selected = selected;
        self.selected().filter(|_| is_chosen)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let height = usize::from(area.height);
        let first = self.selected.saturating_sub(height / 2).min(self.len().saturating_sub(height));
        for (row, (index, item)) in area.rows().zip(self.items.iter().enumerate().skip(first)) {
            let is_selected = index == self.selected;
            let (name_style, remark_style) = match is_selected {
                true => (canvas.look.accent.bold(), canvas.look.text),
                false => (canvas.look.text, canvas.look.dim),
            };
            let pointer = if is_selected { canvas.glyph("► ", "> ") } else { "  " };
            let mut rest = canvas.write(Rect { width: row.width.saturating_sub(2), ..row }, pointer, name_style);
            if let Some(first) = self.first_numbered {
                let number = if index >= first { format!("{}  ", index - first + 1) } else { "   ".to_owned() };
                rest = canvas.write(rest, &number, canvas.look.dim);
            }
            let room = self.name_width.min(usize::from(rest.width) * 2 / 3);
            rest = canvas.write(rest, &item.name, name_style);
            rest = canvas.write(rest, &" ".repeat(room.saturating_sub(item.name.width()) + 2), remark_style);
            canvas.write(rest, &item.remark, remark_style);
            canvas.target(row, Input::Item(index));
        }
        let ends = [
            (first > 0, area.top(), ("↑", "^")),
            (first + height < self.len(), area.bottom().saturating_sub(1), ("↓", "v")),
        ];
        for (_, y, (arrow, plain)) in ends.into_iter().filter(|&(has_more, ..)| has_more) {
            let corner = Rect::new(area.right().saturating_sub(1), y, 1, 1);
            canvas.write(corner, canvas.glyph(arrow, plain), canvas.look.dim);
        }
    }
}
