//! Keeps the library's exported macros at `common::name`.
//!
//! In the pasted file, `#[macro_export]` would put them at the solution's root instead. So the
//! attribute goes, and a chain of imports leads from each macro up to the library's root.

use crate::syntax::item::{attributes, item_at};
use crate::syntax::macros::{Definition, definitions, export_attribute};
use crate::syntax::{Edit, Failure, Source, Text};

pub fn import_exported_macros(library: &Source) -> Result<Text, Failure> {
    let mut edits = Vec::new();
    for definition in definitions(library) {
        let Some(open) = export_attribute(library, definition.keyword) else { continue };
        let remedy = "this export cannot be pasted; write a plain `#[macro_export]` macro \
                      directly in a module";
        let imports = import_chain(library, &definition);
        let imports = imports.filter(|_| library.at(open + 1) == "macro_export");
        edits.extend(imports.ok_or_else(|| library.refusal(open, remedy))?);

        let close = library.code[open].partner;
        let attribute = library.code[open - 1].span.start..library.code[close].span.end;
        edits.push((attribute, Text::default()));
        if library.at(open + 3) == "local_inner_macros" {
            let calls = definition.body.filter(|&i| library.call_at(i).is_some());
            for call in calls.filter(|&i| !matches!(library.before(i), "::" | "$")) {
                edits.push(insertion(library.code[call].span.start, "$crate::common::"));
            }
        }
    }
    Ok(library.text.edited(edits))
}

/// A macro that is not exported cannot be in a `pub use`. In one file, `pub(crate)` means the same.
pub fn limit_reexports(source: &Source) -> Text {
    // A macro may compare its arguments with the words `pub use`.
    let is_pattern = |open: usize| source.reads(source.code[open].partner + 1, "= >");
    let is_item = |&i: &usize| !source.is_in_call(i) && !source.parents(i).any(is_pattern);
    let public = source.indices().filter(|&i| source.reads(i, "pub use")).filter(is_item);
    source.text.edited(public.map(|i| insertion(source.code[i].span.end, "(crate)")).collect())
}

/// A line after the macro, and one after each module around it. `None` if anything else is
/// around it.
///
/// A new module holds the macro alone, so no module or function of the same name is imported.
fn import_chain(library: &Source, definition: &Definition) -> Option<Vec<Edit>> {
    let Definition { name, keyword, .. } = *definition;
    if !library.modules(keyword).eq(library.parents(keyword)) {
        return None;
    }
    let holder = format!("exported_{name}");
    let name = library.at(keyword + 2);
    let mut steps = vec![(keyword, format!("mod {holder} {{ pub(crate) use {name}; }}"))];
    for open in library.modules(keyword) {
        steps.push((open - 2, format!("use self::{}::{holder};", library.at(open - 1))));
    }
    steps.push((steps.last()?.0, format!("use self::{holder}::{name};")));

    let mut conditions = Vec::new();
    let mut edits = Vec::new();
    for (keyword, code) in steps {
        // The line exists only under the `cfg`s of everything that it names.
        for open in attributes(library, keyword).filter(|&open| library.at(open + 1) == "cfg") {
            let close = library.code[open].partner;
            let span = library.code[open].span.start..library.code[close].span.end;
            let condition = format!("#{} ", &library.text.string[span]);
            if !conditions.contains(&condition) {
                conditions.push(condition);
            }
        }
        let end = library.code[*item_at(library, keyword)?.end()].span.end;
        let indent = "    ".repeat(library.modules(keyword).count());
        edits.push(insertion(end, &format!("\n{indent}{}pub(crate) {code}", conditions.concat())));
    }
    Some(edits)
}

fn insertion(byte: usize, text: &str) -> Edit {
    (byte..byte, text.into())
}
