//! A small product is released, and then edited.

use xshell::{Shell, TempDir};

use super::{Surface, command, manual};

const PRODUCT: &[(&str, &str)] = &[
    ("README.md", "Call `tick` on a `World`, read `day` from `clock`, or `conatus run --seed 1`."),
    ("docs/scenarios.md", "```toml\nneeds.hunger.fills_in = 3\n```\nSome are secret."),
    ("docs/architecture.md", "`rehash` is private."),
    ("docs/godot.md", "`world.load_state(bytes)`, and the driver's `reach`"),
    ("docs/cpp.md", "`each_event`"),
    ("docs/csharp.md", "`TakeEvents`"),
    ("examples/host.rs", "fn main() { world.skip(); } // It could rehash."),
    ("Cargo.toml", "package = { name = 'conatus', edition = '2024' }\n[workspace]"),
    ("src/lib.rs", "mod api; mod records; pub use api::*;"),
    ("src/api/mod.rs", "mod world; pub use world::{Clock, World};"),
    (
        "src/api/world.rs",
        "#![allow(unused)] pub struct World; pub struct Clock { pub day: u32, pub era: u8 }
         impl World {
             pub fn tick(&mut self, seconds: f64) {}
             pub fn skip(&mut self) {}
             pub fn clock(&self) -> Clock {}
             pub fn rehash(&self) {}
         }",
    ),
    ("src/records.rs", "pub struct World { pub day: u16 }"),
    (
        "schema/conatus.schema.json",
        r#"{"properties": {"needs": {"additionalProperties": {"properties":
            {"fills_in": {"default": "20m", "maximum": 9}, "secret": {}}}}}}"#,
    ),
    (
        "include/conatus.h",
        "typedef struct conatus_vec3 {\nfloat x;\n} conatus_vec3;\n
typedef struct conatus_options {\nuint32_t size;\nconatus_vec3 origin;\nuint32_t padding;\n} conatus_options;\n
typedef struct conatus_clock {\ndouble time;\n} conatus_clock;\n
typedef void (*conatus_share)(const void *work);\n
void conatus_create(const conatus_options *options);\n
void conatus_get_clock(conatus_clock *clock, size_t size);",
    ),
    ("include/conatus/world.hpp", "    void each_event();\n    void drain();"),
    ("bindings/unity/com.conatus.npc/Runtime/World.cs", "public void TakeEvents()\npublic void Drain()"),
    (
        "bindings/godot/src/world.rs",
        "impl ConatusWorld { #[func] fn load_state(&self, bytes: Bytes) {} #[func] fn dump(&self) {} }",
    ),
    ("bindings/godot/addons/driver.gd", "class_name Driver\n@export var reach: float\nvar heading"),
    ("help.txt", "Options:\n      --seed <N>  Chance\n      --profile   Timings"),
];

struct Release {
    shell: Shell,
    _folder: TempDir,
}

impl Release {
    fn new() -> Self {
        let shell = Shell::new().unwrap();
        let folder = shell.create_temp_dir().unwrap();
        shell.change_dir(folder.path());
        for (path, text) in PRODUCT.iter().chain(&[(super::LIST, "")]) {
            shell.write_file(path, text).unwrap();
        }
        for example in manual::GODOT_EXAMPLES {
            shell.create_dir(example).unwrap();
        }
        for empty in ["bindings/unreal", "examples-unreal", "scenarios"] {
            shell.create_dir(empty).unwrap();
        }
        let release = Self { shell, _folder: folder };
        release.surface().promise(&release.shell).unwrap();
        release
    }

    fn surface(&self) -> Surface {
        let mut surface = Surface::of_sources(&self.shell).unwrap();
        let flags = command::in_help("run", &self.shell.read_file("help.txt").unwrap());
        surface.add("command", flags, manual::for_the_command(&self.shell).unwrap());
        surface
    }

    /// Replaces the text in every file that has it, the manual included.
    fn edit(self, from: &str, to: &str) -> Self {
        assert!(PRODUCT.iter().any(|(_, text)| text.contains(from)), "no file has `{from}`");
        for (path, _) in PRODUCT.iter().filter(|(_, text)| text.contains(from)) {
            let text = self.shell.read_file(path).unwrap();
            self.shell.write_file(path, text.replace(from, to)).unwrap();
        }
        self
    }

    /// What the check says once all that is new has been promised.
    fn complaint(&self) -> Option<String> {
        let surface = self.surface();
        surface.promise(&self.shell).unwrap();
        surface.check(&self.shell).err().map(|error| error.to_string())
    }
}

#[test]
fn a_change_to_what_was_shown_fails_even_if_the_manual_follows() {
    for (from, to, line) in [
        ("tick", "step", "rust fn World::tick(&mut self, f64)"),
        ("seconds: f64", "seconds: f32", "rust fn World::tick(&mut self, f64)"),
        ("skip", "leap", "rust fn World::skip(&mut self)"),
        ("day: u32", "day: u64", "rust Clock::day: u32"),
        ("pub fn clock", "pub(crate) fn clock", "rust fn World::clock(&self) -> Clock"),
        ("fills_in", "fills", "key needs.*.fills_in"),
        ("20m", "10m", "key needs.*.fills_in, by default \"20m\""),
        ("--seed", "--dice", "command run --seed VALUE"),
        ("bytes: Bytes", "bytes: Bytes, any: bool", "godot ConatusWorld.load_state(Bytes)"),
        ("reach", "range", "godot Driver.reach"),
        ("each_event", "on_event", "cpp each_event"),
        ("TakeEvents", "Events", "csharp TakeEvents"),
        ("conatus_create", "conatus_make", "c function create(const options*)"),
        ("void *work", "void *work, int number", "c typedef void (*share)(const void *)"),
        ("uint32_t padding;", "uint32_t threads;", "c struct options 02 padding"),
        ("double time;", "double day;\ndouble time;", "c struct clock 00 time"),
        ("float x;", "float x;\nfloat y;", "c struct vec3 has 1 fields"),
    ] {
        let complaint = Release::new().edit(from, to).complaint().unwrap_or_default();
        assert!(
            complaint.contains("would break") && complaint.contains(line),
            "{from}: {complaint}"
        );
    }
}

#[test]
fn what_was_never_shown_changes_freely() {
    for (from, to) in [
        ("rehash", "digest"),
        ("era: u8", "epoch: u64"),
        ("day: u16", "days: u8"),
        ("seconds: f64", "elapsed: f64"),
        ("pub fn skip", "pub const fn skip"),
        ("secret", "hidden"),
        ("\"maximum\": 9", "\"maximum\": 99"),
        ("--profile", "--timings"),
        ("dump", "print"),
        ("heading", "bearing"),
        ("drain", "empty"),
        ("Drain", "Empty"),
    ] {
        let release = Release::new().edit(from, to);
        assert!(release.surface().check(&release.shell).is_ok(), "{from} is guarded");
    }
}

#[test]
fn a_sized_struct_may_grow_and_a_method_gain_an_optional_parameter() {
    let release = Release::new()
        .edit("uint32_t padding;", "uint32_t padding;\nuint32_t threads;")
        .edit("double time;", "double time;\ndouble day;")
        .edit("bytes: Bytes", "bytes: Bytes, #[opt(default = false)] any: bool");
    assert_eq!(release.complaint(), None);
}

#[test]
fn a_name_that_the_manual_begins_to_show_must_be_promised() {
    let release = Release::new().edit("Call `tick`", "Call `rehash` or `tick`");
    let complaint = release.surface().check(&release.shell).unwrap_err().to_string();
    assert!(complaint.contains("cargo xtask promise") && complaint.contains("World::rehash"));
}
