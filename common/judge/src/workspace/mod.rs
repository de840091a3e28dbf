//! Problems and their manifests, calls to Cargo and rustc, and the pasted file.

mod build_script;
mod builds;
mod compile_errors;
mod compiler;
mod differences;
mod freshness;
mod manifest;
mod problem;
mod root;
mod submission;
mod tools;

pub use builds::BuildMode;
pub use manifest::SECTION as MANIFEST_SECTION;
pub use problem::{Problem, parse_problem_number};
pub use root::Workspace;
pub use submission::Submission;
pub use tools::ToolError;
