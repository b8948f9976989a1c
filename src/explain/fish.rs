//! Fish. A plain one is argued by counting. One with fins, or of mixed regions, by supposing its target.

use super::words::{a_digit, a_name, by_count, counted, number};
use super::{Highlight, LinkKind, Narrator, RecapKind, Role, cases};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Region, RegionSet};
use crate::step::{Fish, Node, Step, Technique};

pub fn tell(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish) {
    narrator.scene.digit = Some(fish.digit);
    narrator.define(Highlight::Pattern, format!("place for {}", fish.digit));
    if fish.fins.is_empty() && fish.is_rows_against_columns() {
        plain(narrator, step, fish)
    } else {
        by_target(narrator, step, fish)
    }
}

/// The digit's places in some regions.
fn places(narrator: &Narrator<'_>, fish: &Fish, regions: RegionSet) -> Node {
    Node { digit: fish.digit, cells: narrator.board.layout().cells_of_all(regions) & narrator.board.places(fish.digit) }
}

fn open_with(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish) {
    let words = narrator.words;
    narrator.aside(|narrator| {
        narrator.highlight(places(narrator, fish, fish.base).candidates(), Highlight::Pattern);
        narrator.aim_at(step.eliminate);
        narrator.scene.base = fish.base;
        let base = words.regions(fish.base);
        let digit = fish.digit;
        narrator
            .say(format!("We will rule out {}, by counting where {base} can put their {digit}s.", words.targets(step)));
    });
}

/// One frame for each region that needs the digit.
fn present(narrator: &mut Narrator<'_>, fish: &Fish) {
    let words = narrator.words;
    for (index, region) in fish.base.iter().enumerate() {
        let node = places(narrator, fish, RegionSet::only(region));
        let name = words.region(region);
        let cells = words.any_cell(node.cells);
        narrator.highlight(node.candidates(), Highlight::Pattern);
        narrator.scene.base.insert(region);
        narrator
            .say(match index {
                0 => format!("{name} must have {}, and it can only go in {cells}.", a_digit(fish.digit)),
                _ => format!("The {} of {name} can only go in {cells}.", fish.digit),
            })
            .recap(RecapKind::Plain, format!("{name}: {cells}"));
    }
}

/// `row` or `column`, for lines that all run one way.
fn kind_of(lines: RegionSet) -> &'static str {
    if lines.iter().all(|line| line < Region::column(0)) { "row" } else { "column" }
}

fn plain(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish) {
    let words = narrator.words;
    let digit = fish.digit;
    let size = fish.base.len();
    let body = places(narrator, fish, fish.base);
    let base = counted(size, kind_of(fish.base));
    open_with(narrator, step, fish);
    present(narrator, fish);
    let covers = words.regions(fish.cover);
    if size == 2 && body.cells.len() == 4 {
        x_wing_cases(narrator, fish, body);
        let corners: Vec<Candidate> = body.candidates().iter().collect();
        narrator.aside(|narrator| {
            for (way, shade) in [[corners[0], corners[3]], [corners[1], corners[2]]].into_iter().zip(cases::SHADES) {
                narrator.highlight(way.into_iter().collect(), Highlight::Shade(shade));
                narrator
                    .define(Highlight::Shade(shade), if way[0] == corners[0] { "either these" } else { "or these" });
                narrator.draw(way[0], way[1], LinkKind::Pair);
            }
            narrator.define_link(LinkKind::Pair, "opposite corners");
            narrator.scene.cover = fish.cover;
            narrator.say(format!(
                "So the {digit}s take opposite corners of a rectangle, which is called an X-Wing. Either way, {covers} \
                 get one {digit} each."
            ));
        });
        narrator.scene.cover = fish.cover;
    } else {
        narrator.scene.cover = fish.cover;
        narrator.say(format!("{}.", fit(narrator, fish, CellSet::EMPTY)));
        narrator.say(format!(
            "These {base} need {count} {digit}s, each in a different {kind}. They have only {count} {kind}s to \
             choose from, so each of those gets one.",
            count = number(size),
            kind = kind_of(fish.cover),
        ));
    }
    narrator.recap(RecapKind::Conclusion, format!("So {covers} have their {digit}s."));
    narrator.scene.links.clear();
    narrator.eliminate(step.eliminate);
    narrator.say(format!(
        "That leaves {covers} no room for any other {digit}. Remove {digit} from {}.",
        words.cells(step.eliminate.cells()),
    ));
}

/// The two ways to fill an X-Wing.
fn x_wing_cases(narrator: &mut Narrator<'_>, fish: &Fish, body: Node) {
    let words = narrator.words;
    let layout = narrator.board.layout();
    let [first, second] = fish.base.iter().collect::<Vec<_>>()[..] else { unreachable!("an X-Wing has two lines") };
    let node = |cells: CellSet| Node { cells, ..body };
    for (index, corner) in (body.cells & layout.cells(first)).iter().enumerate() {
        let in_line = layout.cells_of_all(layout.regions_of(corner) & fish.cover);
        let blocked = node(body.cells & layout.cells(second) & in_line);
        let opposite = node((body.cells & layout.cells(second)) - in_line);
        let corner = node(CellSet::only(corner));
        narrator.aside(|narrator| {
            narrator.turn(corner, true);
            narrator.scene.premise = Some(words.on(corner));
            let drawn = narrator.draw_weak(corner, blocked);
            narrator.scene.regions = RegionSet::EMPTY;
            narrator.scene.roles.clear();
            narrator.turn(opposite, true);
            narrator.join(blocked, opposite, LinkKind::Strong);
            let (opening, either) = if index == 0 { ("Suppose", "Either") } else { ("Suppose instead that", "Or") };
            narrator
                .say(format!(
                    "{opening} {}. Then {}. That leaves {} one place, so {}.",
                    words.on(corner),
                    narrator.turned_off(corner, blocked, &drawn),
                    words.region(second),
                    words.on(opposite),
                ))
                .recap(
                    RecapKind::Plain,
                    format!("{either} {} are {}", words.cells(corner.cells | opposite.cells), fish.digit),
                );
        });
    }
}

/// That the places lie in the cover regions, but for the strays, and what such a pattern is called.
fn fit(narrator: &Narrator<'_>, fish: &Fish, strays: CellSet) -> String {
    let size = fish.base.len();
    let [base, cover] = [fish.base, fish.cover].map(|lines| counted(size, kind_of(lines)));
    let cover_names = narrator.words.regions(fish.cover);
    let name = a_name(size_name(fish));
    if strays.is_empty() {
        return format!("All those places lie in {cover_names}. {base} whose places fit in {cover} are called {name}");
    }
    format!(
        "Nearly all those places lie in just {cover}: {cover_names}. The {} {}, {} called {}",
        by_count(strays.len(), "exception,", "exceptions,"),
        narrator.words.cells(strays),
        by_count(strays.len(), "is", "are"),
        by_count(strays.len(), "a fin", "fins"),
    )
}

/// The name of a plain fish of this size.
pub fn size_name(fish: &Fish) -> &'static str {
    match fish.base.len() {
        ..=2 => Technique::XWing.name(),
        3 => Technique::Swordfish.name(),
        _ => Technique::Jellyfish.name(),
    }
}

/// Franken if rows and columns stay on their own sides, mutant if they mix, and none for rows against columns.
pub fn shape_name(fish: &Fish) -> Option<&'static str> {
    let [rows, columns]: [RegionSet; 2] = [Region::row, Region::column].map(|line| (0..9).map(line).collect());
    let keeps_apart =
        |one: RegionSet, other: RegionSet| (fish.base & one).is_empty() && (fish.cover & other).is_empty();
    let is_franken = keeps_apart(rows, columns) || keeps_apart(columns, rows);
    (!fish.is_rows_against_columns()).then_some(if is_franken { "Franken" } else { "Mutant" })
}

/// What the words of the title mean, for a fish that is told by its target.
fn name(narrator: &Narrator<'_>, step: &Step, fish: &Fish) -> String {
    let size = a_name(size_name(fish));
    let count = number(fish.base.len());
    if let Some(shape) = shape_name(fish) {
        let mix = if shape == "Franken" { "uses a box" } else { "mixes rows and columns" };
        let fins = if fish.fins.is_empty() { "" } else { " \"Finned\" means that it needs the supposition." };
        return format!("Players call a count of {count} {size}, and \"{shape}\" if it {mix}.{fins}");
    }
    let fins = by_count(fish.fins.len(), "fin", "fins");
    let rest = |region: Region| narrator.board.places_in(region, fish.digit) - fish.fins;
    match fish.base.iter().find(|&region| rest(region).len() == 1).filter(|_| step.technique != Technique::ComplexFish)
    {
        Some(thin) => format!(
            "Players call this {size} with {}, and \"sashimi\" as {} has just one other place.",
            by_count(fish.fins.len(), "a fin", "fins"),
            narrator.words.region(thin)
        ),
        None => format!("Without its {fins}, this pattern would be called {size}."),
    }
}

/// The cover regions that still have a place once the target is true.
fn room_left(narrator: &Narrator<'_>, fish: &Fish, target: Cell) -> RegionSet {
    let layout = narrator.board.layout();
    let left = places(narrator, fish, fish.base).cells - layout.peers(target);
    let cover: RegionSet = fish.cover.iter().filter(|&region| layout.cells(region).intersects(left)).collect();
    cover - layout.regions_of(target)
}

/// Were the target true, it would take one cover region and every fin, and leave the base one region short.
fn by_target(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish) {
    let words = narrator.words;
    let layout = narrator.board.layout();
    let digit = fish.digit;
    let target = step.eliminate.first().expect("a fish removes something");
    let body = places(narrator, fish, fish.base);
    open_with(narrator, step, fish);
    narrator.aim_at(step.eliminate);
    present(narrator, fish);
    if fish.is_rows_against_columns() {
        show_fins(narrator, fish);
    }

    let pattern = narrator.scene.clone();
    let lost = Node { digit, cells: body.cells & layout.peers(target.cell) };
    let left = body.cells - lost.cells;
    let start = Node::of(target);
    narrator.turn(start, true);
    let knocked_out = narrator.knock_out(target, lost);
    fish.fins.iter().for_each(|cell| narrator.draw(target, Candidate::new(cell, digit), LinkKind::Weak));
    let cover = room_left(narrator, fish, target.cell);
    narrator.scene.cover = RegionSet::EMPTY;
    // The arrows show a line well enough.
    narrator.scene.regions = narrator.scene.regions.iter().filter(|&region| !layout.kind(region).is_line()).collect();
    narrator.suppose(start, true, format!("Now suppose {}. That rules out {knocked_out}.", words.on(start)));
    narrator.scene.links.clear();
    narrator.scene.roles.retain(|_, role| *role != Role::Fin);
    narrator.define(Highlight::Pattern, "place that is left");
    let needed = format!("{} {digit}s", number(fish.base.len()));
    if !fish.is_rows_against_columns() {
        narrator
            .say(format!(
                "{} still need {} each. No place that is left can serve two of them at once, so we need {needed}.",
                words.regions(fish.base),
                a_digit(digit)
            ))
            .recap(RecapKind::Plain, format!("{needed} are needed"));
        let mut uncounted = left;
        for region in cover.iter() {
            let inside = Node { digit, cells: uncounted & layout.cells(region) };
            uncounted -= inside.cells;
            if inside.cells.is_empty() {
                continue;
            }
            narrator.aside(|narrator| {
                narrator.scene.base = RegionSet::EMPTY;
                narrator.scene.cover = RegionSet::only(region);

                let lie = by_count(inside.cells.len(), "lies", "lie");
                let name = words.region(region);
                narrator
                    .say(format!(
                        "Of the places left, {} {lie} in {name}, which has room for one {digit}.",
                        words.cells(inside.cells)
                    ))
                    .recap(RecapKind::Plain, format!("{name} can give one"));
            });
        }
    }
    narrator.scene.cover = cover;
    let room = counted(cover.len(), &digit.to_string());
    narrator.set_role(left, Role::Impossible);
    narrator.define_role(Role::Impossible, "too little room");
    narrator
        .say_impossible(if cover.is_empty() {
            format!("That leaves {} no place at all for {digit}, which is impossible.", words.regions(fish.base))
        } else if !fish.is_rows_against_columns() {
            format!(
                "That was every place left, and there is room for only {room}. But we need {needed}, so that is \
                 impossible."
            )
        } else {
            format!(
                "{} need {needed}, one each. But all the places left lie in {}, and {} can take only {room}. \
                 That is impossible.",
                words.regions(fish.base),
                words.regions(cover),
                counted(cover.len(), kind_of(cover)),
            )
        })
        .recap(RecapKind::Plain, format!("{needed}, room for {}", number(cover.len())));
    narrator.scene = pattern;
    conclude(narrator, step, fish, target);
}

fn show_fins(narrator: &mut Narrator<'_>, fish: &Fish) {
    let words = narrator.words;
    let fins = words.cells(fish.fins);
    narrator.highlight(CandidateSet::of_digit(fish.digit, fish.fins), Highlight::Extra);
    narrator.set_role(fish.fins, Role::Fin);
    narrator.define(Highlight::Extra, "fin");
    narrator.scene.cover = fish.cover;
    let strays = fish.fins - narrator.board.layout().cells_of_all(fish.cover);
    narrator.say(format!("{}.", fit(narrator, fish, strays)));
    if !fish.fins.is_empty() {
        narrator.recap(RecapKind::Plain, format!("{}: {fins}", by_count(fish.fins.len(), "Fin", "Fins")));
    }
}

/// A frame for each other target that leaves other regions, and then the whole fish with its crosses.
fn conclude(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish, target: Candidate) {
    let words = narrator.words;
    let layout = narrator.board.layout();
    let digit = fish.digit;
    let body = places(narrator, fish, fish.base);
    let mut told = vec![room_left(narrator, fish, target.cell)];
    let mut alike = CellSet::EMPTY;
    for other in step.eliminate.iter().skip(1) {
        let cover = room_left(narrator, fish, other.cell);
        if told.contains(&cover) || cover.is_empty() {
            alike.insert(other.cell);
            continue;
        }
        told.push(cover);
        narrator.aside(|narrator| {
            let lost = Node { digit, cells: body.cells & layout.peers(other.cell) };
            narrator.assume(Node::of(other), true);
            narrator.turn(lost, false);
            narrator.scene.cover = cover;
            narrator.say_impossible(format!(
                "Likewise, if {}, that rules out {}. The places left all lie in {}: again too little room.",
                words.on(Node::of(other)),
                words.cells(lost.cells),
                words.regions(cover),
            ));
        });
    }
    let start = Node::of(target);
    let same = match alike.is_empty() {
        true => String::new(),
        false => format!("{} in {} would leave too little room too.", a_digit(digit), words.any_cell(alike)),
    };
    narrator.eliminate(step.eliminate);
    narrator.scene.cover = if fish.is_rows_against_columns() { fish.cover } else { RegionSet::EMPTY };
    let all = Node { cells: step.eliminate.cells(), ..start };
    let name = name(narrator, step, fish);
    narrator
        .say(format!("{same} So remove {}. {name}", words.removals(step.eliminate)))
        .recap(RecapKind::Conclusion, format!("So {}.", words.off(all)));
}
