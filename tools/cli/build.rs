//! Tells Cargo what the command embeds, and tells the command how far it is optimised.

fn main() {
    println!("cargo::rustc-env=OPT_LEVEL={}", std::env::var("OPT_LEVEL").unwrap_or_default());
    // `include_dir!` does not notice a scenario that is added.
    println!("cargo::rerun-if-changed=../../scenarios");
}
