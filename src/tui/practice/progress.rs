//! Mastery of each technique, and its trend.

use std::time::Duration;

use chrono::{DateTime, Local, Utc};
use ratatui::layout::Rect;

use super::chart::{self, percent};
use super::{DrillRequest, Subject};
use crate::config::{Action, GlyphSet};
use crate::practice::{Standing, Summary};
use crate::tui::app::{Canvas, Input, Keys, Screen, Services, Transition};
use crate::tui::parts::{Item, List, clock, counted};

const NAME_WIDTH: usize = 20;
const BAR_WIDTH: usize = 12;
const TREND_WIDTH: usize = 10;
/// The lowest and the highest chart, without its caption and its foot.
const CHART_ROWS: (u16, u16) = (5, 10);
const AXIS_WIDTH: usize = 6;
const WIDEST_COLUMN: usize = 4;

/// A row for each technique that the player has met, and a chart of the selected one.
pub struct ProgressScreen {
    totals: String,
    rows: List<Standing>,
}

impl ProgressScreen {
    pub fn new() -> Self {
        Self { totals: String::new(), rows: List::new([]) }
    }
}

/// Mastery after each of the last so many drills.
fn trend(standing: &Standing, most: usize) -> Vec<f64> {
    standing.history.iter().skip(standing.history.len().saturating_sub(most)).map(|point| point.mastery).collect()
}

fn day(at: DateTime<Utc>) -> String {
    DateTime::<Local>::from(at).format("%-d %b").to_string()
}

fn row(standing: &Standing, summary: &Summary, glyphs: GlyphSet) -> Item<Standing> {
    let bar = chart::bar(standing.mastery, BAR_WIDTH, glyphs);
    let share = percent(standing.mastery);
    let trend = chart::columns(&trend(standing, TREND_WIDTH), 1, glyphs).concat();
    let review = match standing.next_review {
        _ if summary.due.contains(&standing.technique) => "now".to_owned(),
        Some(at) if day(at) == day(Utc::now()) => "today".to_owned(),
        at => at.map(day).unwrap_or_default(),
    };
    let remark = format!("{bar} {share:>4}  {trend:TREND_WIDTH$}  {:6}  {review}", standing.attempts);
    Item::new(standing.clone(), format!("{:NAME_WIDTH$}", standing.technique.name()), remark)
}

fn caption(standing: &Standing) -> String {
    let right = standing.accuracy.map(|accuracy| format!("{} right", percent(accuracy)));
    let time = standing.average_seconds.map(|seconds| format!("{} a drill", clock(Duration::from_secs(seconds))));
    let hints = format!("{} in drills, {} in games", counted(standing.hints as usize, "hint"), standing.game_hints);
    right.into_iter().chain(time).chain([hints]).collect::<Vec<_>>().join(", ")
}

fn draw_chart(standing: &Standing, canvas: &mut Canvas, area: Rect) {
    let look = canvas.look;
    canvas.write(area, &format!("{}: mastery after each drill", standing.technique), look.title);
    let room = usize::from(area.width) - AXIS_WIDTH;
    let shares = trend(standing, room);
    let width = (room / shares.len().max(1)).min(WIDEST_COLUMN);
    let rows = chart::columns(&shares, usize::from(area.height) - 2, canvas.config().glyphs);
    let mut rest = Canvas::below(area, 1);
    for (index, row) in rows.iter().enumerate() {
        let label = [(0, "100%"), (rows.len() - 1, "0%")].into_iter().find(|&(at, _)| at == index);
        let axis = format!("{:>4} {}", label.map_or("", |(_, label)| label), canvas.glyph("│", "|"));
        let widen = |fill: char| format!("{:width$}", fill.to_string().repeat((width - 1).max(1)));
        let plot = canvas.write(rest, &axis, look.dim);
        canvas.write(plot, &row.chars().map(widen).collect::<String>(), look.good);
        rest = Canvas::below(rest, 1);
    }
    canvas.write(rest, &format!("{:AXIS_WIDTH$}{}", "", caption(standing)), look.text);
}

impl Screen for ProgressScreen {
    fn keys(&self) -> Keys {
        self.rows.keys("practise it").offer(Action::Close, "back")
    }

    fn enter(&mut self, services: &mut Services) -> Transition {
        let summary = services.progress_store.progress().summary(&services.config.ladder(), Utc::now());
        let Summary { attempts, seconds, lessons_read, lessons, next, .. } = summary;
        let drills = counted(attempts as usize, "drill");
        let time = clock(Duration::from_secs(seconds));
        self.totals = format!("{drills} in {time}, {lessons_read} of {lessons} lessons read. Next: {next}.");
        let before = self.rows.selected().map(|standing| standing.technique);
        self.rows = List::new(summary.techniques.iter().map(|each| row(each, &summary, services.config.glyphs)));
        self.rows.select(|standing| standing.technique == before.unwrap_or(next));
        Transition::Stay
    }

    fn update(&mut self, input: Input, services: &mut Services) -> Transition {
        match self.rows.update(&input) {
            Some(standing) => DrillRequest::new(Subject::Topic(standing.technique.into()), None, None)
                .next_drill(Transition::Push, services),
            None if input == Input::Action(Action::Close) => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let body = canvas.page("Progress", &self.totals);
        let Some(standing) = self.rows.selected() else {
            let text = "Nothing yet. Each drill counts here, and so does each hint that you take in a game.";
            canvas.paragraph(body, text, canvas.look.text);
            return;
        };
        let mastery_width = BAR_WIDTH + 5;
        let header =
            format!("  {:NAME_WIDTH$}  {:mastery_width$}  {:TREND_WIDTH$}  Drills  Review", "", "Mastery", "Trend");
        canvas.write(body, &header, canvas.look.dim);
        // Besides the list and the chart: the header, a blank row, the chart's caption and its foot.
        let shared = body.height - 4;
        let listed = self.rows.len() as u16;
        let chart_rows = shared.saturating_sub(listed).clamp(CHART_ROWS.0, CHART_ROWS.1);
        let list = Rect { height: listed.min(shared - chart_rows), ..Canvas::below(body, 1) };
        self.rows.draw(canvas, list);
        draw_chart(standing, canvas, Rect { height: chart_rows + 2, ..Canvas::below(body, list.height + 2) });
    }
}
