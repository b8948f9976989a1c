//! The characters that the board is drawn with. Grid lines and links share none.

use crate::grid::Digit;

/// A way across the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub const fn reversed(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub const fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }
}

/// The pieces of one kind of line, in the order of `─│┌┐└┘├┤┬┴┼`. A line that never branches stops after the corners.
#[derive(Clone, Copy, Debug)]
pub struct LineSet(&'static str);

impl LineSet {
    /// The piece whose arms reach those ways.
    pub fn piece(self, has_arm: impl Fn(Direction) -> bool) -> char {
        let index = match Direction::ALL.map(has_arm) {
            [false, _, false, _] => 0,
            [_, false, _, false] => 1,
            [false, true, true, false] => 2,
            [false, false, true, true] => 3,
            [true, true, false, false] => 4,
            [true, false, false, true] => 5,
            [true, true, true, false] => 6,
            [true, false, true, true] => 7,
            [false, true, true, true] => 8,
            [true, true, false, true] => 9,
            [true, true, true, true] => 10,
        };
        self.0.chars().nth(index).unwrap_or(' ')
    }
}

/// One set of characters.
#[derive(Debug)]
pub struct Glyphs {
    pub border: LineSet,
    pub window: LineSet,
    /// Where four cells meet.
    pub dot: char,
    /// Between two flat cells, from the gutter above to the one below.
    pub edge: [char; 3],
    pub main_diagonal: char,
    pub anti_diagonal: char,
    /// On the left and the right of the cursor's cell.
    pub cursor: [char; 2],
    /// Textures that stand in for the colours of regions.
    pub region: char,
    pub cover: char,

    pub strong: LineSet,
    pub weak: LineSet,
    /// Thinner, for the steps before the one in hand.
    pub earlier_strong: LineSet,
    pub earlier_weak: LineSet,
    pub sight: LineSet,
    pub bond: LineSet,
    /// In the order of [`Direction::ALL`].
    pub arrowheads: [char; 4],
    pub hollow_heads: [char; 4],

    /// The digits 1 to 9, as small as the set has them.
    small_digits: &'static str,
    /// Between what a cell held and what it holds after a swap.
    pub becomes: char,
    pub one_of: char,
    pub eliminated: char,
    /// On paint that is false in one case.
    pub struck: char,
    pub placed: char,
    pub start: char,
    /// Stands for lines of a list that are left out.
    pub gap: char,
    /// Stands for a cell's candidates that are hidden.
    pub more: char,
    /// Whether there are half blocks for large digits.
    pub has_blocks: bool,
    /// What prose is written with instead of symbols that the set lacks.
    pub spellings: &'static [(char, &'static str)],
}

impl Glyphs {
    pub fn small_digit(&self, digit: Digit) -> char {
        self.small_digits.chars().nth(digit.index()).expect("there are nine")
    }
}

pub(super) const UNICODE: Glyphs = Glyphs {
    border: LineSet("═║╔╗╚╝╠╣╦╩╬"),
    window: LineSet("─│┌┐└┘"),
    dot: '·',
    edge: ['╷', '│', '╵'],
    main_diagonal: '╲',
    anti_diagonal: '╱',
    cursor: ['▐', '▌'],
    region: '░',
    cover: '▒',
    strong: LineSet("━┃┏┓┗┛┣┫┳┻╋"),
    weak: LineSet("╺╏┏┓┗┛┣┫┳┻╋"),
    earlier_strong: LineSet("─│╭╮╰╯├┤┬┴┼"),
    earlier_weak: LineSet("╌╎╭╮╰╯├┤┬┴┼"),
    sight: LineSet("┈┊╭╮╰╯├┤┬┴┼"),
    bond: LineSet("─│╭╮╰╯├┤┬┴┼"),
    arrowheads: ['▲', '►', '▼', '◄'],
    hollow_heads: ['△', '▷', '▽', '◁'],
    small_digits: "¹²³⁴⁵⁶⁷⁸⁹",
    becomes: '→',
    one_of: '◆',
    eliminated: '✗',
    struck: '×',
    placed: '✓',
    start: '★',
    gap: '…',
    more: '…',
    has_blocks: true,
    spellings: &[],
};

pub(super) const ASCII: Glyphs = Glyphs {
    border: LineSet("-|+++++++++"),
    window: LineSet("......"),
    dot: '.',
    edge: ['.', '|', '\''],
    main_diagonal: '\\',
    anti_diagonal: '/',
    cursor: ['{', '}'],
    region: '\'',
    cover: '"',
    strong: LineSet("=##########"),
    weak: LineSet("~:~~~~~~~~~"),
    earlier_strong: LineSet("=##########"),
    earlier_weak: LineSet("~:~~~~~~~~~"),
    sight: LineSet("***********"),
    bond: LineSet("&&&&&&&&&&&"),
    arrowheads: ['^', '>', 'v', '<'],
    hollow_heads: [':', '~', ':', '~'],
    small_digits: "123456789",
    becomes: '>',
    one_of: '?',
    eliminated: 'x',
    struck: '/',
    placed: '!',
    start: '@',
    gap: ':',
    more: '_',
    has_blocks: false,
    spellings: &[('⇒', "=>"), ('⇔', "<=>"), ('≠', "<>"), ('→', "->"), ('×', "x"), ('…', "..."), ('·', "-")],
};
