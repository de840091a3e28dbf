//! Code that cannot be pasted.

use crate::syntax::cfg::live_tokens;
use crate::syntax::item::{needs_a_file, path_attribute};
use crate::syntax::paths::{ends_import, first_segment, globs, import_tokens, library_roots};
use crate::syntax::{Failure, Source, macros::definitions};

/// Baekjoon compiles no code that needs one of these names.
const OFF_AT_BAEKJOON: &[&str] = &["test", "local", "feature", "debug_assertions"];
const READING_MACROS: [&str; 4] = ["include", "include_str", "include_bytes", "env"];

/// Refuses code of either crate that needs other files, or Cargo's variables.
pub fn check_self_contained(source: &Source) -> Result<(), Failure> {
    let own_macros = Vec::from_iter(definitions(source).iter().map(|definition| definition.name));
    for i in live_tokens(source, OFF_AT_BAEKJOON) {
        let is_stds = |name: &&str| source.before(i) == "::" || !own_macros.contains(name);
        let call = source.call_at(i).filter(is_stds).unwrap_or_default();
        if let Some(attribute) = path_attribute(source, i) {
            let remedy = "`#[path]` cannot be pasted; name the file after its module";
            return Err(source.refusal(attribute, remedy));
        }
        let remedy = if READING_MACROS.contains(&call) {
            "Baekjoon has neither your files nor Cargo's variables; write the value in the source, \
             or mark this code `#[cfg(local)]`"
        } else if source.reads(i, "mod $") && source.at(i + 3) == ";" {
            "a module that a macro names cannot be pasted; write its `mod` line out"
        } else if needs_a_file(source, i) {
            "this module has no file; create it"
        } else {
            continue;
        };
        return Err(source.refusal(i, remedy));
    }
    Ok(())
}

/// Refuses a solution that needs the name `common` for something besides the pasted module.
pub fn check_library_name(solution: &Source) -> Result<(), Failure> {
    let live = live_tokens(solution, OFF_AT_BAEKJOON);
    let roots = library_roots(solution);
    let imports = import_tokens(solution);
    let is_imported = |i: usize| imports.contains(&i) && ends_import(solution, i);
    for i in live.into_iter().filter(|&i| solution.name(i) == "common") {
        let is_at_root = solution.modules(i).next().is_none();
        let takes_the_name = if roots.contains(&i) {
            let mut list = solution.siblings(i + 3).take_while(|_| solution.reads(i + 1, ":: {"));
            is_at_root
                && (is_imported(i) || list.any(|j| solution.at(j) == "self" && is_imported(j)))
        } else {
            let keywords = ["mod", "struct", "enum", "union", "trait", "type"];
            let is_declared = keywords.contains(&solution.before(i)) || is_imported(i);
            let is_root_module = is_at_root && solution.before(i) == "mod";
            is_root_module || (is_declared && may_meet_the_library(solution, i, &roots))
        };
        if solution.before(i) == "crate" {
            let remedy = "`extern crate` cannot be pasted; remove it and write `use common::…`";
            return Err(solution.refusal(i, remedy));
        } else if takes_the_name {
            let remedy =
                "the library takes the name `common` here; rename the module, or drop the import";
            return Err(solution.refusal(i, remedy));
        }
    }
    Ok(())
}

/// Whether one of the `roots` may mean the solution's own `common` at token `index` instead.
fn may_meet_the_library(solution: &Source, index: usize, roots: &[usize]) -> bool {
    // A glob or a macro can carry either meaning into any module.
    let has_glob = globs(solution).into_iter().any(|i| first_segment(solution, i) != "common");
    roots.iter().any(|&root| {
        let shares_module = solution.modules(root).next() == solution.modules(index).next();
        has_glob || shares_module || solution.definition_around(root).is_some()
    })
}
