//! Small crates, with and without faults.

use xshell::Shell;

/// The faults of a crate whose module `m` has the files `a` and `b`, and is followed by `later`.
fn faults(mod_rs: &str, a: &str, b: &str) -> String {
    let shell = Shell::new().unwrap();
    let folder = shell.create_temp_dir().unwrap();
    shell.change_dir(folder.path());
    for (file, text) in [
        ("lib.rs", "mod m; mod later; pub use later::Late;"),
        ("later.rs", "pub struct Late;"),
        ("m/mod.rs", &format!("mod a; mod b; {mod_rs}")),
        ("m/a.rs", &format!("pub struct A; pub fn from_a() {{}} {a}")),
        ("m/b.rs", &format!("pub struct B; pub fn from_b() {{}} {b}")),
    ] {
        shell.write_file(format!("src/{file}"), text).unwrap();
    }
    super::faults_in(&shell, "src".as_ref()).unwrap().join("\n").replace('\\', "/")
}

#[test]
fn a_circle_is_found_however_its_imports_are_written() {
    for (mod_rs, a) in [
        ("", "use super::b::B;"),
        ("", "fn f() { crate::m::b::from_b() }"),
        ("", "use super::b; fn f() { b::from_b() }"),
        ("", "fn f() { use super::b::{self as other}; other::from_b() }"),
        ("pub use b::B as Renamed;", "use super::Renamed;"),
        ("pub use b::*;", "use crate::m::*; struct S(Vec<B>);"),
        ("pub use a::*; pub use b::*;", "use super::*; fn f() { assert!(from_b()) }"),
        ("pub use b::*;", "use super::*; fn f() { vec![B::new(); 3] }"),
        ("pub use b::*;", "use super::*; fn f(_: Declared) {}"),
        ("pub use b::*;", "use super::Declared;"),
    ] {
        let found = faults(mod_rs, a, "use super::a::A; declare! { Declared { One = 1 } }");
        assert!(found.contains("src/m/a.rs -> src/m/b.rs -> src/m/a.rs"), "{a}: {found}");
        assert!(found.contains("src/m/b.rs uses src/m/a.rs: A"), "{a}: {found}");
    }
}

#[test]
fn a_circle_may_run_through_what_a_parent_declares() {
    let found = faults("pub struct M(a::A);", "use super::b::B;", "use super::M;");
    assert!(found.contains("3 files import each other"), "{found}");
}

#[test]
fn what_only_looks_like_a_use_makes_no_circle() {
    for a in [
        "use super::*;",
        "use super::*; enum E { B(u8) } fn f() { E::B(1).from_b() }",
        "use super::*; fn f(from_b: u8) -> u8 { from_b }",
        "use super::*; struct B; fn f(_: B) {}",
        "use super::*; use other::B; fn f(_: B) {}",
        "use super::*; use other::*; fn f(_: Private, _: Borrowed) {}",
        "/// Unlike [`super::B`].\nstruct S;",
        "#[cfg(test)] mod tests { use crate::m::B; }",
    ] {
        let b = "use super::A; use other::Borrowed; struct Private; implement!(Borrowed);";
        assert_eq!(faults("pub use a::*; pub use b::*;", a, b), "", "{a}");
    }
}

#[test]
fn a_module_may_not_use_a_later_one_even_through_the_root() {
    for a in ["use crate::later::Late;", "fn f(_: crate::Late) {}"] {
        assert!(faults("", a, "").contains("src/m/a.rs uses src/later.rs: Late"), "{a}");
    }
}
