//! Writes a drawing as SVG.

use quick_xml::escape::escape;
use zeno::Command;

use super::shapes::{Path, Pen, Shape, Text};
use super::{Colour, Drawing, Point};

/// Verdana is nearly as wide as DejaVu Sans, by which the text was laid out.
const FONTS: &str = "'DejaVu Sans', Verdana, sans-serif";

pub(super) fn write(drawing: &Drawing, title: &str, description: &str) -> String {
    let Drawing { width, height, background, shapes } = drawing;
    let head = [
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="{FONTS}" stroke-linecap="round" stroke-linejoin="round">"#
        ),
        format!("<title>{}</title>", escape(title)),
        format!("<desc>{}</desc>", escape(description)),
        format!(r#"<rect width="{width}" height="{height}"{}/>"#, paint("fill", *background)),
    ];
    head.into_iter().chain(shapes.iter().map(element)).chain(["</svg>".to_owned()]).map(|line| line + "\n").collect()
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Rectangle { corner: Point { x, y }, size, colour } => {
            format!(r#"<rect x="{x}" y="{y}" width="{}" height="{}"{}/>"#, size.x, size.y, paint("fill", *colour))
        }
        Shape::Fill { path, colour } => format!(r#"<path d="{}"{}/>"#, data(path), paint("fill", *colour)),
        Shape::Stroke { path, pen } => format!(r#"<path d="{}" fill="none"{}/>"#, data(path), stroke(*pen)),
        Shape::Text(text) => text_element(text),
    }
}

fn text_element(text: &Text) -> String {
    let mut style = format!(r#" font-size="{:.1}"{}"#, text.font.size, paint("fill", text.colour));
    if text.font.is_bold {
        style += r#" font-weight="bold""#;
    }
    if text.is_centred {
        style += r#" text-anchor="middle""#;
    }
    if let Some(halo) = text.halo {
        style += &format!(r#" paint-order="stroke"{}"#, stroke(halo));
    }
    format!(r#"<text x="{:.1}" y="{}"{style}>{}</text>"#, text.at.x, text.baseline(), escape(&text.words))
}

fn paint(attribute: &str, Colour { rgb: [red, green, blue], alpha }: Colour) -> String {
    let colour = format!(r##" {attribute}="#{red:02x}{green:02x}{blue:02x}""##);
    if alpha == u8::MAX { colour } else { format!(r#"{colour} {attribute}-opacity="{:.2}""#, f32::from(alpha) / 255.0) }
}

fn stroke(pen: Pen) -> String {
    let solid = format!(r#"{} stroke-width="{:.1}""#, paint("stroke", pen.colour), pen.width);
    match pen.dashes {
        Some([dash, gap]) => format!(r#"{solid} stroke-dasharray="{dash:.1} {gap:.1}""#),
        None => solid,
    }
}

fn data(path: &Path) -> String {
    let command = |letter: char, points: &[Point]| {
        let numbers: Vec<_> = points.iter().map(|Point { x, y }| format!("{x:.1} {y:.1}")).collect();
        format!("{letter}{}", numbers.join(" "))
    };
    let commands = path.iter().map(|each| match *each {
        Command::MoveTo(to) => command('M', &[to]),
        Command::LineTo(to) => command('L', &[to]),
        Command::QuadTo(control, to) => command('Q', &[control, to]),
        Command::CurveTo(first, second, to) => command('C', &[first, second, to]),
        Command::Close => command('Z', &[]),
    });
    commands.collect()
}
