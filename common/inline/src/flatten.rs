//! Turns a crate's files into one text, without its tests and local-only code.

use crate::syntax::cfg::{LEFT_OUT, holds, is_false_cfg, is_turned_off, live_tokens};
use crate::syntax::item::{item_at, item_span, needs_a_file, path_attribute};
use crate::syntax::{Failure, Source, Text};
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Flattens `file`, whose submodules lie in `folder`. Adds every file it looks for to `read`.
///
/// A `mod name;` without a file stays as it is. That matters only if it is pasted.
pub fn flatten(file: &Path, folder: &Path, read: &mut Vec<PathBuf>) -> Result<Text, Failure> {
    // Again, because a module's file may turn the module off with `#![cfg(test)]`.
    Ok(without_local_code(&Source::new(&with_modules(file, folder, read)?)?))
}

fn with_modules(file: &Path, folder: &Path, read: &mut Vec<PathBuf>) -> Result<Text, Failure> {
    read.push(file.into());
    let contents = fs::read_to_string(file)
        .map_err(|error| Failure::Refused(format!("{}: {error}", file.display())))?;
    let text = without_local_code(&Source::new(&Text::of_file(file, &contents))?);
    let source = Source::new(&text)?;
    let mut edits = Vec::new();
    for i in live_tokens(&source, LEFT_OUT).into_iter().filter(|&i| needs_a_file(&source, i)) {
        let (file, folder) = locate(&source, i, file, folder);
        let may_be_cycle = path_attribute(&source, i).is_some() && read.contains(&file);
        if file.is_file() && !may_be_cycle {
            let module = with_modules(&file, &folder, read)?;
            edits.push((source.code[i + 2].span.clone(), Source::new(&module)?.as_module_body()));
        } else {
            read.push(file);
        }
    }
    Ok(text.edited(edits))
}

/// Where in doubt, the code stays. That is safe, because its `cfg` stays with it.
fn without_local_code(source: &Source) -> Text {
    let turned_off_by = |i: usize| {
        if source.reads(i, "# ! [") && is_false_cfg(source, i + 3, LEFT_OUT) {
            let module =
                source.modules(i).next().filter(|&open| source.code[i].parent == Some(open));
            module.map(|open| open - 2)
        } else {
            is_turned_off(source, i, LEFT_OUT).then_some(i)
        }
    };
    let starts = source.indices().filter_map(turned_off_by).filter(|&i| !source.is_in_macro(i));
    let items = starts.filter_map(|i| item_at(source, i));
    let item_spans = items.map(|item| item_span(source, &item));
    // Items come first, so that an item that starts with such an attribute is cut whole.
    let spans = item_spans.chain(source.indices().filter_map(|i| find_false_cfg_attr(source, i)));
    source.text.edited(spans.map(|span| (span, Text::default())).collect())
}

/// The bytes of the `#[cfg_attr(…)]` at token `index`, if its predicate is false.
/// Later stages would otherwise act on a `path` or `macro_export` in it.
fn find_false_cfg_attr(source: &Source, index: usize) -> Option<Range<usize>> {
    let is_false =
        source.reads(index, "# [ cfg_attr (") && holds(source, index + 4, LEFT_OUT) == Some(false);
    (is_false && !source.is_in_macro(index)).then(|| {
        let close = source.code[index + 1].partner;
        source.code[index].span.start..source.code[close].span.end
    })
}

/// The file of the `mod name;` at token `index` of `file`, and the folder of its submodules.
fn locate(source: &Source, index: usize, file: &Path, folder: &Path) -> (PathBuf, PathBuf) {
    let parents = Vec::from_iter(source.modules(index).map(|open| source.name(open - 1)));
    let folder = folder.join(PathBuf::from_iter(parents.iter().rev()));
    // Such a module is never pasted, but only its code can tell whether it is needed.
    if let Some(attribute) = path_attribute(source, index) {
        let base = if parents.is_empty() { file.with_file_name("") } else { folder };
        let file =
            base.join(source.at(attribute + 2).trim_matches(&['r', '#'][..]).trim_matches('"'));
        return (file.clone(), file.with_file_name(""));
    }
    let folder = folder.join(source.name(index + 1));
    let inside = folder.join("mod.rs");
    (if inside.is_file() { inside } else { folder.with_extension("rs") }, folder)
}
