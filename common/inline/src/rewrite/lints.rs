//! Turns off the lints that only the pasted file would trigger. Cargo still lints both crates.

use crate::syntax::{Source, Text};

/// rustc does not lint the code of another crate's macros. In one file it does, at the lint level
/// of the call. No group covers the lints that are errors by default, so these are named,
/// except those that no macro on stable Rust can trigger unnoticed by Cargo. `warnings` also covers
/// the names that an older compiler does not know.
pub const ALLOW_ALL: &str = "\
// In Cargo, the library's macros are in another crate, where these lints do not see them.
#![allow(warnings, future_incompatible, arithmetic_overflow, overflowing_literals)]
#![allow(unconditional_panic, bindings_with_variant_name, let_underscore_lock, deref_nullptr)]
#![allow(invalid_reference_casting, invalid_null_arguments, invalid_from_utf8_unchecked)]
#![allow(invalid_atomic_ordering, mutable_transmutes, undropped_manually_drops, named_asm_labels)]
#![allow(binary_asm_labels, enum_intrinsics_non_enums, no_mangle_const_items, useless_deprecated)]
#![allow(invalid_doc_attributes, invalid_runtime_symbol_definitions, aligned_fields_in_packed)]
#![allow(static_mut_refs, dangerous_implicit_autorefs, never_type_fallback_flowing_into_unsafe)]

";

/// The lints that Rust 2024 tightens. Only `unsafe` code triggers them.
/// Rust 1.73 does not know two of the names.
const ALLOW_UNSAFE_2021: &str = "\
#[allow(unused, unknown_lints, static_mut_refs, unsafe_op_in_unsafe_fn)]
#[allow(never_type_fallback_flowing_into_unsafe)]";

/// The attributes of `mod common`.
pub fn get_library_attributes(library: &Source) -> &'static str {
    let has_unsafe_code = library.indices().any(|i| library.at(i) == "unsafe");
    if has_unsafe_code { ALLOW_UNSAFE_2021 } else { "#[allow(unused)]" }
}

/// Changes each `warn`, `deny`, `forbid` and `expect` in an attribute to `allow`.
/// An `expect` would warn if the code that triggers its lint is left out.
pub fn relax(source: &Source) -> Text {
    let is_level = |&i: &usize| {
        matches!(source.at(i), "warn" | "deny" | "forbid" | "expect")
            && is_attribute_name(source, i)
    };
    let levels = source.indices().filter(is_level);
    source.text.edited(levels.map(|i| (source.code[i].span.clone(), "allow".into())).collect())
}

/// Whether token `index` starts an attribute, directly or in a `cfg_attr`.
fn is_attribute_name(source: &Source, index: usize) -> bool {
    let is_in_cfg_attr =
        source.code[index].parent.is_some_and(|open| source.before(open) == "cfg_attr");
    source.reads(index.wrapping_sub(2), "# [")
        || source.reads(index.wrapping_sub(3), "# ! [")
        || (is_in_cfg_attr && source.before(index) == ",")
}
