//! What a surviving candidate lacks, said in the terms of each kind of pattern.

use crate::explain::{Highlight, LinkKind, Narrator, Shade, all_digits, any_digit, joined, number};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit};
use crate::step::{
    AlsPair, Branch, Chain, ColourRule, Colouring, Escape, Fish, Form, Node, Proof, Rectangle, Step, Subset, SueDeCoq,
    Technique,
};

/// Draws what the candidate sees of the pattern, and says what is missing. The sentences call it "it".
pub fn describe(narrator: &mut Narrator<'_>, step: &Step, candidate: Candidate) -> String {
    let words = narrator.words;
    let pattern = step.pattern(narrator.board);
    let mut asked = Asked { narrator, candidate };
    match &step.proof {
        Proof::Single(_) | Proof::Bug { .. } => asked.beside_placement(step.place),
        Proof::Locked { digit, .. } => asked.must_see_all(*digit, pattern.cells(), None),
        Proof::NakedSubset(subset) => asked.naked(subset),
        Proof::HiddenSubset(subset) => asked.hidden(subset),
        Proof::Fish(fish) => asked.fish(fish),
        Proof::Chain(chain) => asked.chain(step, chain),
        Proof::Colouring(colouring) => asked.colouring(colouring),
        Proof::AlsPair(pair) => asked.pair(step, pair),
        Proof::Blossom(blossom) => {
            let centre = if step.technique == Technique::DeathBlossom { "stem" } else { "pivot" };
            asked.must_see_all(blossom.digit, pattern.cells(), Some((centre, blossom.stem)))
        }
        Proof::SueDeCoq(pattern) => asked.sue_de_coq(pattern),
        Proof::Rectangle(rectangle) => asked.rectangle(rectangle),
        Proof::Branching(branching) => {
            let board = words.board;
            let spares = |branch: &&Branch| !branch.is_impossible() && !branch.ruled_out(board).contains(candidate);
            match branching.branches.iter().find(spares) {
                Some(branch) => format!(
                    "To go it would have to be ruled out in every case. It is not when {}.",
                    words.supposition(branch)
                ),
                None => "The step does not speak of it.".to_owned(),
            }
        }
        Proof::Forcing(refutation) => {
            let supposed = words.on(Node::of(refutation.supposed));
            let part = if pattern.contains(candidate) {
                "is ON or OFF there only under that supposition"
            } else {
                "plays no part in that"
            };
            format!("This step tests just one supposition, that {supposed}. This {} {part}.", candidate.digit)
        }
    }
}

/// The candidate in question, and the scene on which the answer is drawn.
struct Asked<'t, 'a> {
    narrator: &'t mut Narrator<'a>,
    candidate: Candidate,
}

impl Asked<'_, '_> {
    fn sees(&self, node: Node) -> bool {
        node.sees(Node::of(self.candidate), self.narrator.board.layout())
    }

    /// Draws a sight line from each of these that the candidate sees, and returns them.
    fn look_at(&mut self, others: CandidateSet) -> CandidateSet {
        let seen = others & self.narrator.board.layout().seen_by(self.candidate);
        for other in seen.iter() {
            let region = self.narrator.words.shared_region([other.cell, self.candidate.cell].into_iter().collect());
            self.narrator.shade(region.filter(|_| other.cell != self.candidate.cell));
            self.narrator.draw(other, self.candidate, LinkKind::Sight);
        }
        seen
    }

    fn other_digit(&self, digits: impl std::fmt::Display) -> String {
        format!("It is another digit: this step removes only {digits}.")
    }

    fn beside_placement(&self, placed: CandidateSet) -> String {
        let Some(placed) = placed.first() else { return String::new() };
        let reason = if placed.digit == self.candidate.digit {
            "does not see that cell"
        } else {
            "is another digit in another cell"
        };
        format!(
            "This step shows only that {}, and this {} {reason}.",
            self.narrator.words.on(Node::of(placed)),
            self.candidate.digit
        )
    }

    /// For a pattern that holds the digit somewhere in these cells. One of them may have a name, such as "pivot".
    fn must_see_all(&mut self, digit: Digit, cells: CellSet, centre: Option<(&str, Cell)>) -> String {
        let words = self.narrator.words;
        let places = cells & self.narrator.board.places(digit);
        if digit != self.candidate.digit {
            return self.other_digit(format!("{digit}s"));
        }
        let rule = format!("The pattern puts its {digit} in {}", words.any_cell(places));
        if places.contains(self.candidate.cell) {
            return format!("{rule}, so this may be the very one.");
        }
        let seen = self.look_at(CandidateSet::of_digit(digit, places)).cells();
        let unseen = (places - seen).iter().map(|cell| match centre {
            Some((name, centre)) if centre == cell => format!("the {name} {}", words.cell(cell)),
            _ => words.cell(cell),
        });
        if seen.is_empty() {
            return format!("{rule}. To go it would have to see all of those, and it sees none.");
        }
        format!("{rule}. It sees {}, but it does not see {}.", words.cells(seen), joined(unseen, "or"))
    }

    fn naked(&mut self, subset: &Subset) -> String {
        if subset.digits.contains(self.candidate.digit) {
            self.must_see_all(self.candidate.digit, subset.cells, None)
        } else {
            self.other_digit(all_digits(subset.digits))
        }
    }

    fn hidden(&mut self, subset: &Subset) -> String {
        let cells = self.narrator.words.cells(subset.cells);
        let digits = all_digits(subset.digits);
        self.narrator.shade([subset.region]);
        if subset.cells.contains(self.candidate.cell) {
            format!("It is one of the digits {digits} that {cells} are kept for. Only other digits leave those cells.")
        } else {
            format!("This step keeps {cells} for {digits}, and clears only those cells. It lies outside them.")
        }
    }

    fn fish(&mut self, fish: &Fish) -> String {
        let words = self.narrator.words;
        let layout = self.narrator.board.layout();
        let cell = self.candidate.cell;
        let base = fish.base & layout.regions_of(cell);
        let cover = fish.cover & layout.regions_of(cell);
        if self.candidate.digit != fish.digit {
            self.other_digit(format!("{}s", fish.digit))
        } else if fish.fins.contains(cell) {
            "It is a fin. The step allows for it being true, and removes only what would go in that case too."
                .to_owned()
        } else if !base.is_empty() {
            self.narrator.shade(base.iter());
            format!("It is part of the fish: it may be the very {} that {} needs.", fish.digit, words.regions(base))
        } else if cover.is_empty() {
            format!(
                "The fish uses up the {}s of {}, and it lies in none of those.",
                fish.digit,
                words.regions(fish.cover)
            )
        } else {
            let unseen = fish.fins - self.look_at(CandidateSet::of_digit(fish.digit, fish.fins)).cells();
            self.narrator.shade(cover.iter());
            format!(
                "It lies in {}, so a fish without fins would remove it. But it does not see the fin in {}, and \
                 if a fin is true there is no fish.",
                words.regions(cover),
                words.any_cell(unseen)
            )
        }
    }

    fn chain(&mut self, step: &Step, chain: &Chain) -> String {
        let digit = self.candidate.digit;
        let (first, last) = chain.ends();
        let is_in_chain = chain.nodes().any(|node| node.cells.contains(self.candidate.cell));
        if chain.nodes().any(|node| node.candidates().contains(self.candidate)) {
            return "It is itself a node of the chain. It is ON or OFF only under a supposition, which may be right \
                 or wrong."
                .to_owned();
        }
        if !is_in_chain
            && chain.nodes().all(|node| node.digit != digit)
            && chain.sets().all(|set| !set.digits.contains(digit))
        {
            return format!("It is another digit: the chain has no {digit}, and does not pass through its cell.");
        }
        match chain.form {
            Form::Perfect => self.perfect_loop(chain),
            Form::Proves if first.single().is_some() => self.beside_placement(first.candidates()),
            Form::Proves => self.must_see_all(first.digit, first.cells, None),
            _ if step.technique == Technique::RemotePair => self.ends([first, last].map(|end| Node { digit, ..end })),
            Form::Open | Form::Refutes(_) => self.ends([first, last]),
        }
    }

    fn ends(&mut self, [first, last]: [Node; 2]) -> String {
        let words = self.narrator.words;
        let rule = format!("The links show only that {} or {}", words.on(first), words.on(last));
        self.look_at(first.candidates() | last.candidates());
        let (seen, unseen) = if self.sees(first) { (first, last) } else { (last, first) };
        if self.sees(seen) {
            let all = if unseen.cells.is_several() { "all of " } else { "" };
            format!(
                "{rule}. It sees only one of those ends, {}, and not {all}{}.",
                words.node(seen),
                words.node(unseen)
            )
        } else if first.digit == last.digit && first.digit != self.candidate.digit {
            format!("{rule}. It is another digit, so it cannot see both of those ends.")
        } else {
            let whole = if first.cells.is_several() || last.cells.is_several() { " in full" } else { "" };
            format!("{rule}. To go it would have to see both of those ends, and it sees neither{whole}.")
        }
    }

    fn perfect_loop(&mut self, chain: &Chain) -> String {
        let stops = chain.stops(self.narrator.board);
        stops.iter().for_each(|stop| self.narrator.turn(stop.node, stop.on));
        let seen: Vec<_> = stops[1..].iter().filter(|stop| self.sees(stop.node)).collect();
        seen.iter().for_each(|stop| _ = self.look_at(stop.node.candidates()));
        let rule = "To go it would have to see one ON and one OFF";
        let Some(first) = seen.first() else { return format!("{rule}, and it sees no node of the loop.") };
        let (has, lacks) = if first.on { ("ON", "OFF") } else { ("OFF", "ON") };
        format!(
            "{rule}. It sees {} {has} ({}) and no {lacks}, so in one of the loop's two states it sees nothing true.",
            number(seen.len()),
            joined(seen.iter().map(|stop| self.narrator.words.node(stop.node)), "and"),
        )
    }

    fn colouring(&mut self, colouring: &Colouring) -> String {
        let rule = match colouring.rule {
            ColourRule::SeesBoth => "To go, a candidate must see both blue and orange",
            ColourRule::Bridge(_) => "To go, a candidate must see both orange and teal",
            _ => "This step shows that blue is false, and removes only the blues",
        };
        let sides = colouring
            .cluster
            .sides()
            .into_iter()
            .chain(colouring.second_cluster().into_iter().flat_map(|second| second.sides()));
        let mut seen = Vec::new();
        for (side, shade) in sides.zip([Shade::Blue, Shade::Orange, Shade::Pink, Shade::Teal]) {
            self.narrator.highlight(side, Highlight::Shade(shade));
            if side.contains(self.candidate) {
                return format!("{rule}. This one is itself {}, and {0} may be a true colour.", shade.name());
            }
            if !self.look_at(side).is_empty() {
                seen.push(shade.name());
            }
        }
        match seen[..] {
            [] => format!("{rule}. This one has no colour, and sees none."),
            _ if !matches!(colouring.rule, ColourRule::SeesBoth | ColourRule::Bridge(_)) => {
                format!(
                    "{rule}. This one has no colour. It sees {}, but no colour that is sure to be true.",
                    joined(seen, "and")
                )
            }
            _ => format!("{rule}. This one has no colour, and sees only {}.", joined(seen, "and")),
        }
    }

    fn pair(&mut self, step: &Step, pair: &AlsPair) -> String {
        let board = self.narrator.board;
        let digit = self.candidate.digit;
        let cells = pair.a.cells | pair.b.cells;
        let pivot = pair.a.cells.iter().find(|&cell| board.marks(cell).len() == 3);
        let pivot = pivot.filter(|_| step.technique == Technique::XyzWing).map(|cell| ("pivot", cell));
        let holders: Vec<_> =
            [("A", pair.a), ("B", pair.b)].into_iter().filter(|(_, set)| set.digits.contains(digit)).collect();
        match holders[..] {
            [] => format!("It is another digit: neither set has any {digit}."),
            [(_, set)] if pair.restricted.is_several() => self.must_see_all(digit, set.cells, None),
            [(name, _)] => format!(
                "Only set {name} has {digit}, and that may be the very digit that it does without. The step \
                 needs a digit that both sets have."
            ),
            _ if pair.restricted.single() == Some(digit) => {
                format!(
                    "{digit} is the digit that links the sets. At most one of them holds it, but perhaps neither does."
                )
            }
            _ => self.must_see_all(digit, cells, pivot),
        }
    }

    fn sue_de_coq(&mut self, SueDeCoq { crossing, arms }: &SueDeCoq) -> String {
        let digit = self.candidate.digit;
        let cells = *crossing | arms[0].1 | arms[1].1;
        let digits = self.narrator.board.marks_of_all(cells);
        if digits.contains(digit) {
            self.must_see_all(digit, cells, None)
        } else {
            self.other_digit(all_digits(digits))
        }
    }

    fn rectangle(&mut self, rectangle: &Rectangle) -> String {
        let words = self.narrator.words;
        let digit = self.candidate.digit;
        let extras = self.narrator.board.candidates_in(rectangle.cells()) - rectangle.deadly();
        if extras.contains(self.candidate) {
            return "It is one of the ways out of the deadly pattern, and may be the one that is taken.".to_owned();
        }
        if rectangle.deadly().contains(self.candidate) {
            let digits = any_digit(rectangle.digits.into_iter().collect());
            return format!(
                "A corner may well be {digits}, as long as not all four are. This one leaves another corner a way out."
            );
        }
        match (rectangle.escape, extras.digits().single()) {
            (Escape::OneDigit, Some(extra)) => self.must_see_all(extra, extras.cells(), None),
            (Escape::Subset(subset), _) if subset.digits.contains(digit) => {
                self.must_see_all(digit, subset.cells | extras.cells(), None)
            }
            (Escape::Subset(subset), _) => self.other_digit(all_digits(subset.digits)),
            _ => format!(
                "This step removes candidates only from the rectangle's own corners, and {} is not one.",
                words.cell(self.candidate.cell)
            ),
        }
    }
}
