//! Makes one text of the two crates, and keeps the meaning of each.

mod docs;
mod exports;
mod lints;
mod redirect;

use crate::syntax::macros::{definitions, export_attribute};
use crate::syntax::{Failure, Source};

/// The pasted file.
pub fn one_file(solution: &Source, library: &Source) -> Result<String, Failure> {
    let mut macros = definitions(library).into_iter();
    let exports_macros = macros.any(|it| export_attribute(library, it.keyword).is_some());
    let mut solution = redirect::redirect_solution(solution);
    let mut library = docs::keep_summaries(library);
    library = lints::relax(&Source::new(&library)?);
    library = redirect::redirect_library(&Source::new(&library)?)?;
    if exports_macros {
        library = exports::import_exported_macros(&Source::new(&library)?)?;
        library = exports::limit_reexports(&Source::new(&library)?);
        solution = exports::limit_reexports(&Source::new(&solution)?);
        solution = lints::relax(&Source::new(&solution)?);
        solution = solution.edited(vec![(0..0, lints::ALLOW_ALL.into())]);
    }
    Ok(join(&Source::new(&solution)?, &Source::new(&library)?))
}

/// The solution, then the library. But a macro is visible in all the text below it,
/// so the library goes first if it may call one that the solution defines.
fn join(solution: &Source, library: &Source) -> String {
    let alloc = redirect::extern_crate_alloc(solution, library);
    let attributes = lints::get_library_attributes(library);
    let module = format!("{alloc}{attributes}\nmod common{}", library.as_module_body().string);
    let may_be_macro =
        |&i: &usize| library.is_in_macro(i) || matches!(library.at(i + 1), "!" | "as");
    let called = Vec::from_iter(library.indices().filter(may_be_macro).map(|i| library.name(i)));
    // A macro that a macro defines may get any name.
    let makes_macros =
        |it: &Source| definitions(it).iter().any(|made| it.is_in_macro(made.keyword));
    let redefines = definitions(solution).iter().any(|own| called.contains(&own.name));
    let clashes = redefines || makes_macros(solution) || makes_macros(library);

    let text = &solution.text.string;
    let (above, below) = text.split_at(if clashes { header_end(solution) } else { text.len() });
    let joined = [above.trim(), &module, below.trim()].join("\n\n");
    format!("{}\n", joined.trim())
}

/// The byte at which the crate's own attributes and docs end, and items may start.
fn header_end(source: &Source) -> usize {
    let mut first_item = 0;
    while source.reads(first_item, "# ! [") {
        first_item = source.code[first_item + 2].partner + 1;
    }
    let limit = source.code.get(first_item).map_or(usize::MAX, |token| token.span.start);
    let docs = source.comments.iter().filter(|comment| {
        comment.span.start < limit && matches!(comment.text.get(..3), Some("//!" | "/*!"))
    });
    source.code[..first_item].iter().chain(docs).map(|token| token.span.end).max().unwrap_or(0)
}
