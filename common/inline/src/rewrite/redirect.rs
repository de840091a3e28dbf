//! Rewrites paths, so that they lead to where the library is in the pasted file.

use crate::syntax::macros::{Macros, definitions, export_attribute};
use crate::syntax::paths::{import_tokens, library_roots};
use crate::syntax::{Edit, Failure, Source, Text};

const NEW_HOME: &str = "crate::common";
const IN_NEW_HOME: &str = "in crate::common";

/// The solution, with `common` found from every module, as another crate would be.
pub fn redirect_solution(solution: &Source) -> Text {
    // At the root, a plain `common` already finds the pasted module.
    let needs_change = |&i: &usize| {
        let is_in_module = solution.modules(i).next().is_some();
        solution.before(i) == "::" || is_in_module || solution.definition_around(i).is_some()
    };
    let roots = library_roots(solution).into_iter().filter(needs_change);
    solution.text.edited(roots.map(|i| to_new_home(solution, i)).collect())
}

/// The library, with `crate` still meaning the library alone.
pub fn redirect_library(library: &Source) -> Result<Text, Failure> {
    let mut exported = definitions(library);
    exported.retain(|definition| export_attribute(library, definition.keyword).is_some());
    // These tokens mean what they would mean in the crate that calls the macro.
    let is_callers = |i: usize| {
        library.before(i) != "$" && exported.iter().any(|definition| definition.body.contains(&i))
    };
    let roots = library_roots(library).into_iter().filter(|&i| is_callers(i));
    let mut edits = Vec::from_iter(roots.map(|i| to_new_home(library, i)));
    for i in library.indices().filter(|&i| library.at(i) == "crate") {
        let span = library.code[i].span.clone();
        let is_visibility = library.reads(i.wrapping_sub(2), "pub ( crate )");
        if is_callers(i) {
            if !is_visibility && is_expanded_by_library(library, i) {
                let remedy = "this `crate` depends on who calls the macro; write `$crate`";
                return Err(library.refusal(i, remedy));
            }
        } else if is_visibility {
            edits.push((span, IN_NEW_HOME.into()));
        } else if matches!(library.at(i + 1), "::" | "as") || library.before(i) == "in" {
            edits.push((span, NEW_HOME.into()));
        } else if library.before(i) != "extern" || library.at(i + 1) == "self" {
            let remedy = "`crate` would mean the whole pasted file here; write a `crate::` path";
            return Err(library.refusal(i, remedy));
        }
    }
    Ok(library.text.edited(edits))
}

/// Only at the file's root does `extern crate alloc;` make that name known in every module.
/// This repeats the library's line there, unless the solution's root has an `alloc` already.
pub fn extern_crate_alloc(solution: &Source, library: &Source) -> &'static str {
    let is_declared = library.siblings(0).any(|i| library.reads(i, "extern crate alloc ;"));
    let imports = import_tokens(solution);
    let takes_the_name = |i: usize| {
        let is_item = imports.contains(&i) || matches!(solution.before(i), "crate" | "mod");
        solution.at(i) == "alloc" && is_item && solution.modules(i).next().is_none()
    };
    if is_declared && !solution.indices().any(takes_the_name) {
        "extern crate alloc;\n\n"
    } else {
        ""
    }
}

/// Replaces the `common` or `::common` that ends at token `index`.
fn to_new_home(source: &Source, index: usize) -> Edit {
    let first = if source.before(index) == "::" { index - 1 } else { index };
    (source.code[first].span.start..source.code[index].span.end, NEW_HOME.into())
}

/// Whether the library itself calls a macro that expands to token `index`.
fn is_expanded_by_library(library: &Source, index: usize) -> bool {
    let macros = Macros::new(library);
    let mut outside_macros = library.indices().filter(|&i| !library.is_in_macro(i));
    outside_macros.any(|i| macros.expansion(i).tokens.contains(&index))
}
