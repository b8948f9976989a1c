//! The common settings. A change takes effect at once, and is written to the settings file.

use toml::Value;

use super::app::{Canvas, Input, Keys, Screen, Services, Transition};
use super::parts::{Item, List};
use crate::config::{Action, Choice, Config, write_setting};

/// A setting's field, whatever its type.
trait Field {
    fn value(&self) -> Value;

    /// Goes to the next value, or to the one before.
    fn turn(&mut self, is_forwards: bool);
}

impl<T: Choice> Field for T {
    fn value(&self) -> Value {
        self.name().into()
    }

    fn turn(&mut self, is_forwards: bool) {
        let index = T::NAMED.iter().position(|(_, value)| value == self).expect("every value has a name");
        *self = T::NAMED[(index + if is_forwards { 1 } else { T::NAMED.len() - 1 }) % T::NAMED.len()].1;
    }
}

impl Field for bool {
    fn value(&self) -> Value {
        (*self).into()
    }

    fn turn(&mut self, _: bool) {
        *self = !*self;
    }
}

struct Setting {
    /// As in the file.
    name: &'static str,
    about: &'static str,
    field: fn(&mut Config) -> &mut dyn Field,
}

macro_rules! settings {
    ($($name:ident $about:literal)*) => {
        &[$(Setting { name: stringify!($name), about: $about, field: |config| &mut config.$name },)*]
    };
}

const SETTINGS: &[Setting] = settings! {
    candidates "What a game starts with: every candidate (automatic), or a bare grid for your own notes (manual)."
    mistakes   "When a wrong digit is pointed out: at once, when it clashes, or only when you ask for a hint."
    hints      "Whether a hint leads to the step that opens the puzzle, or gives the easiest."
    coach      "Whether each move is judged aloud as you make it. The review has the verdicts either way."
    clock      "Whether the clock is shown."
    board      "A picture where the terminal can show one, or always characters."
    theme      "The colours."
    notation   "How cells and chains are written: r4c3 (eureka), or D3 (arrows)."
    links      "Whether a link is drawn by its kind, or by its use in the chain."
    glyphs     "Box drawing, or plain ASCII for a font without it."
    mouse      "Whether clicks go to the trainer. Turn it off to select text."
};

pub struct Settings(List<&'static Setting>);

impl Settings {
    pub fn new(config: &Config) -> Self {
        let mut config = config.clone();
        Self(List::new(SETTINGS.iter().map(|setting| {
            let value = match (setting.field)(&mut config).value() {
                Value::Boolean(is_on) => if is_on { "on" } else { "off" }.to_owned(),
                Value::String(name) => name,
                other => other.to_string(),
            };
            Item::new(setting, setting.name, value)
        })))
    }

    fn change(&mut self, setting: &'static Setting, is_forwards: bool, services: &mut Services) {
        let field = (setting.field)(&mut services.config);
        field.turn(is_forwards);
        if let Err(error) = write_setting(&services.config_file, setting.name, &field.value()) {
            let file = services.config_file.display();
            services.warn(format!("That holds until you quit, as {file} cannot be changed: {error}."));
        }
        *self = Self::new(&services.config);
        self.0.select(|other| other.name == setting.name);
    }
}

impl Screen for Settings {
    fn keys(&self) -> Keys {
        self.0.keys("change").offer(Action::Close, "back").also(&[Action::Left, Action::Right])
    }

    fn update(&mut self, input: Input, services: &mut Services) -> Transition {
        let is_chosen = self.0.update(&input).is_some();
        match (input, self.0.selected().copied()) {
            (Input::Action(Action::Close), _) => return Transition::Pop,
            (Input::Action(Action::Left), Some(setting)) => self.change(setting, false, services),
            (input, Some(setting)) if is_chosen || input == Input::Action(Action::Right) => {
                self.change(setting, true, services)
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        let body = canvas.page("Settings", "Keys, colours and techniques are in the file: see `niceloop config`.");
        self.0.draw(canvas, body);
        let about = self.0.selected().map_or("", |setting| setting.about);
        canvas.paragraph(Canvas::below(body, SETTINGS.len() as u16 + 1), about, canvas.look.text);
    }
}
