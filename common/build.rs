//! Turns on `#[cfg(local)]`, and gives dependants the library's sources as `DEP_BOJ_COMMON_SRC`.

fn main() {
    let crate_dir = std::env::var("CARGO_MANIFEST_DIR").expect("Cargo sets this");
    println!("cargo:src={crate_dir}/src");
    // Cargo keeps this output when the folder is moved or copied. The full path here then leads
    // outside the crate, which Cargo takes for a change, and it rebuilds all that uses the library.
    println!("cargo:rerun-if-changed={crate_dir}/build.rs");
    println!("cargo:rustc-cfg=local");
    println!("cargo:rustc-check-cfg=cfg(local)");
}
