//! Cuts the flattened library down to what a solution needs.
//!
//! Everything starts as left out. Kept code mentions names, and rules keep the code that those
//! names may mean. Names are not resolved, so code may be kept for another item of its name.

mod effects;
mod facts;
mod impls;
mod mentions;
mod names;
mod outline;
mod parts;

use crate::syntax::{Source, Text, item::item_span};
use facts::{Fact, Rules};
use mentions::Mentions;
use outline::Outline;
use std::collections::HashMap;

/// The library without the parts that `solution` cannot reach.
pub fn prune(library: &Source, solution: &Source) -> Text {
    let outline = Outline::new(library);
    let mut rules = Rules::default();
    names::add_rules(&outline, &mut rules);
    effects::add_rules(&outline, &mut rules);
    let solution_mentions = Mentions::new(solution, false);
    for i in solution.indices() {
        solution_mentions.add(i, &mut rules);
    }

    // Each token goes with the first token of the innermost part around it.
    let parts = parts::parts(&outline);
    let mut leaders = vec![None; library.code.len()];
    for part in &parts {
        let first = *part.start();
        rules.add(&[Fact::Kept(first)], Fact::kept(leaders[first]));
        leaders[part.clone()].fill(Some(first));
    }
    let mut followers = HashMap::<Fact, Vec<usize>>::new();
    for i in library.indices() {
        followers.entry(Fact::kept(leaders[i])).or_default().push(i);
    }

    let library_mentions = Mentions::new(library, true);
    rules.add(&[], Fact::Always);
    while let Some(fact) = rules.next_new_fact() {
        if let Fact::Kept(i) = fact {
            library_mentions.add(i, &mut rules);
            rules.add(&[], Fact::kept(leaders[i]));
        }
        for i in followers.remove(&fact).unwrap_or_default() {
            rules.add(&[], Fact::Kept(i));
        }
    }
    let unused = parts.iter().filter(|part| !rules.holds(Fact::Kept(*part.start())));
    library.text.edited(unused.map(|part| (item_span(library, part), Text::default())).collect())
}
