//! Rebuilds the command when a scenario is added, since it embeds the whole folder.

fn main() {
    println!("cargo::rerun-if-changed=../../scenarios");
}
