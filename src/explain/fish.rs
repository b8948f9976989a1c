//! Fish. A plain one is argued by counting. One with fins, or of mixed regions, by supposing its target.

use super::words::{a_digit, a_name, by_count, counted, number};
use super::{Highlight, LinkKind, Narrator, RecapKind, Role};
use crate::grid::{Candidate, CandidateSet, CellSet, Region, RegionSet};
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
        narrator.draw(corners[0], corners[3], LinkKind::Pair);
        narrator.draw(corners[1], corners[2], LinkKind::Pair);
        narrator.define_link(LinkKind::Pair, format!("one stroke has both {digit}s"));
        narrator.scene.cover = fish.cover;
        narrator.say(format!(
            "The four places make a rectangle, and either way the {digit}s take opposite corners, on one stroke \
             of an X. So {covers} each get one of them."
        ));
    } else {
        narrator.scene.cover = fish.cover;
        narrator.say(format!("{}.", fit(narrator, fish, CellSet::EMPTY)));
        narrator.say(format!(
            "These {base} need {count} {digit}s, one each, and no two {digit}s can share a {kind}. So {covers} \
             each get their {digit} from one of these {}s.",
            kind_of(fish.base),
            count = number(size),
            kind = kind_of(fish.cover),
        ));
    }
    narrator.recap(RecapKind::Conclusion, format!("So {covers} have their {digit}s."));
    narrator.scene.links.clear();
    narrator.eliminate(step.eliminate);
    narrator.say(format!(
        "So {covers} get their {digit}s from {}, and have room for no other. Remove {digit} from {}.",
        words.regions(fish.base),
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
            narrator.scene.highlights.clear();
            narrator.turn(corner, true);
            narrator.scene.premise = Some(words.on(corner));
            let drawn = narrator.draw_weak(corner, blocked);
            narrator.scene.regions = RegionSet::EMPTY;
            narrator.scene.roles.clear();
            narrator.turn(node(body.cells - corner.cells - opposite.cells), false);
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
    let shape = format!("{base} that fit in {cover}");
    if strays.is_empty() {
        return format!("All those places lie in {cover_names}. {base} whose places fit in {cover} are called {name}");
    }
    format!(
        "All those places lie in {cover_names}, except {}. {shape} are {name}, and {}",
        narrator.words.cells(strays),
        by_count(strays.len(), "the stray place is its fin", "the stray places are its fins"),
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

/// What the title of a fish means that is not of rows against columns.
fn mixed_name(fish: &Fish) -> String {
    let Some(shape) = shape_name(fish) else { return String::new() };
    let mix = if shape == "Franken" { "it uses a box" } else { "it mixes rows and columns" };
    format!(
        "Players call a count of {} {}, and \"{shape}\" if {mix}.",
        number(fish.base.len()),
        a_name(size_name(fish))
    )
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
        show_fins(narrator, step, fish);
    }

    let lost = Node { digit, cells: body.cells & layout.peers(target.cell) };
    let left = body.cells - lost.cells;
    let start = Node::of(target);
    narrator.turn(start, true);
    let knocked_out = narrator.knock_out(target, lost);
    fish.fins.iter().for_each(|cell| narrator.draw(target, Candidate::new(cell, digit), LinkKind::Weak));
    let cover: RegionSet = fish.cover.iter().filter(|&region| layout.cells(region).intersects(left)).collect();
    let cover = cover - layout.regions_of(target.cell);
    narrator.scene.cover = RegionSet::EMPTY;
    // The arrows show a line well enough.
    narrator.scene.regions = narrator.scene.regions.iter().filter(|&region| !layout.kind(region).is_line()).collect();
    let fins = match fish.fins.len() {
        _ if !fish.is_rows_against_columns() => "",
        0 => "",
        1 => "So the fin is gone.",
        _ => "So the fins are gone.",
    };
    narrator.suppose(start, true, format!("Now suppose {}. That rules out {knocked_out}. {fins}", words.on(start)));
    let needed = format!("{} {digit}s", number(fish.base.len()));
    if !fish.is_rows_against_columns() {
        narrator
            .say(format!(
                "{} still need {} each. They cannot share one, as none is left where they cross. So we need {needed}.",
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
    narrator.define(Highlight::Pattern, "the places that are left");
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
    conclude(narrator, step, fish, target);
}

/// Where the places lie, and what the words of the fish's name mean.
fn show_fins(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish) {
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
    let rest = |region: Region| narrator.board.places_in(region, fish.digit) - fish.fins;
    let thin = fish.base.iter().find(|&region| rest(region).len() == 1);
    if let Some(thin) = thin.filter(|_| step.technique != Technique::ComplexFish) {
        narrator.aside(|narrator| {
            narrator.scene.base = RegionSet::only(thin);
            narrator.say(format!(
                "Apart from the {}, {} has just one place, {}. Players call so thin a fish \"sashimi\". It works in \
                 the same way.",
                by_count(fish.fins.len(), "fin", "fins"),
                words.region(thin),
                words.cells(rest(thin)),
            ));
        });
    }
}

/// The contradiction stays in view, with the target crossed out.
fn conclude(narrator: &mut Narrator<'_>, step: &Step, fish: &Fish, target: Candidate) {
    let words = narrator.words;

    narrator.eliminate(step.eliminate);
    let start = Node::of(target);
    let others = step.eliminate.cells().without(target.cell);
    let mut text = format!(
        "{} in {} would leave room for only {} of the {} {}s that are needed.",
        a_digit(fish.digit),
        words.cell(target.cell),
        number(narrator.scene.cover.len()),
        number(fish.base.len()),
        fish.digit
    );
    if !others.is_empty() {
        text += &format!(" {} in {} would do the same.", a_digit(fish.digit), words.any_cell(others));
    }
    narrator
        .say(format!("{text} So remove {}. {}", words.removals(step.eliminate), mixed_name(fish)))
        .recap(RecapKind::Conclusion, format!("So {}.", words.off(Node { cells: step.eliminate.cells(), ..start })));
}
