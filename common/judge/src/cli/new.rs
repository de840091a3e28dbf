//! `just new`: creates a problem crate and its sample files.

use super::args::Args;
use crate::error::{Result, with_path};
use crate::files::save_file;
use crate::text::print_line;
use crate::workspace::{Workspace, parse_problem_number};

const CRATE_TEMPLATES: [(&str, &str); 4] = [
    // Under its real name, Cargo would treat the template as a package.
    ("Cargo.toml", include_str!("../../template/manifest.toml")),
    ("build.rs", include_str!("../../template/build.rs")),
    ("README.md", include_str!("../../template/README.md")),
    ("src/main.rs", include_str!("../../template/main.rs")),
];

pub fn create_problem(workspace: &Workspace, args: &Args) -> Result<()> {
    let argument = args.get_problem_name();
    let number = parse_problem_number(argument)
        .ok_or(format!("expected a problem number (1000 to 999999), found {argument:?}"))?;
    let name = format!("boj{number}");
    let directory = workspace.root.join(&name);
    // This fails if anything of that name exists, so nothing below can overwrite.
    std::fs::create_dir(&directory).map_err(with_path(&directory))?;
    for (file, template) in CRATE_TEMPLATES {
        save_file(&directory.join(file), &template.replace("NUMBER", &number.to_string()))?;
    }
    let samples = workspace.get_samples_directory(&name);
    for file in ["example.in", "example.out"].map(|file| samples.join(file)) {
        if file.symlink_metadata().is_err() {
            save_file(&file, "")?;
        }
    }
    print_line!("Created {}. Next:", directory.display());
    print_line!("  1. Fill in samples/{name}/example.in and example.out.");
    print_line!("  2. Set the time and memory limits in {name}/Cargo.toml.");
    print_line!("  3. Solve it in {name}/src/main.rs, then run `just test {number}`.");
    print_line!("  4. To try random and full-size inputs too, run `just stress {number}`.");
    Ok(())
}
