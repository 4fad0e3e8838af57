//! The mistakes that a description can hold. The other suites compile and run what is generated.

use super::{Call, blueprint, exports, inputs, read};
use crate::abi::Abi;
use crate::cpp::blueprint_types;

fn described(descriptions: &[&str]) -> anyhow::Result<Vec<Call>> {
    let documented = Vec::from_iter(descriptions.iter().map(|code| format!("/// Words.\n{code}")));
    read(&format!("calls! {{\n{}\n}}\n", documented.join("\n\n")))
}

fn refusal(description: &str) -> String {
    let file = described(&[description]).and_then(|calls| exports::file(&[], &calls));
    format!("{:#}", file.unwrap_err())
}

fn recorded(numbers: [u32; 2]) -> anyhow::Result<String> {
    let rename = "fn rename(&mut World, name: &str);";
    let rename = format!("#[c = \"world_rename\", input = {}]\n{rename}", numbers[0]);
    let clear = format!("#[c = \"world_clear\", input = {}]\nfn clear(&mut World);", numbers[1]);
    inputs::list(&described(&[&rename, &clear])?)
}

#[test]
fn inputs_are_listed_by_their_numbers() {
    let list = recorded([1, 0]).unwrap();
    assert_eq!(list, "    Clear = clear();\n    Rename = rename(name: String as &);\n");
}

#[test]
fn an_input_cannot_repeat_or_skip_a_number() {
    for numbers in [[0, 0], [0, 2]] {
        assert!(recorded(numbers).unwrap_err().to_string().ends_with("a new one is 1"));
    }
}

#[test]
fn a_mistake_is_named_with_its_call() {
    for (description, cause) in [
        ("fn nap(&World);", "needs a C name"),
        ("#[c = \"nap\", inpt = 1]\nfn nap(&World);", "`inpt` is none of the attributes"),
        ("#[c = \"nap\"]\nfn nap(&World)", "expected `fn NAME"),
        ("#[c = \"nap\"]\nfn nap(agent: AgentHandle);", "`agent: AgentHandle` is not"),
        ("#[c = \"nap\"]\nfn nap(&World) -> f32;", "`f32` is not `NAME: TYPE`"),
        ("#[c = \"nap\"]\nfn nap(&World, hours: Option<f32>);", "`Option<f32>` is no type"),
        ("#[c = \"nap\"]\nfn nap(&World, clock: Clock);", "`Clock` cannot be a parameter"),
        ("#[c = \"nap\"]\nfn nap(&mut World) -> String;", "cannot give text"),
    ] {
        let message = refusal(description);
        assert!(message.contains(cause) && message.contains("nap"), "{message}");
    }
}

#[test]
fn no_length_reaches_a_blueprint_node_in_metres() {
    let node = |code: &str| {
        let calls = described(&[&format!("#[c = \"hop\", blueprint = \"Map|Hop\"]\n{code}")]);
        let node = blueprint::nodes(&Abi::default(), &calls.unwrap(), &["Map"]);
        node.unwrap_or_else(|refusal| format!("{refusal:#}"))
    };
    for (code, expected) in [
        ("fn hop(&World, radius: f32);", "to_metres(Radius)"),
        ("fn hop(&World, delay: f64);", "Context, &conatus::World::hop, Delay)"),
        ("fn hop(&World, height: f32);", "list `height`"),
        ("fn hop(&World) -> heights: [f64];", "list `heights`"),
        ("fn hop(&World) -> position: Vec3;", "a point must be a location"),
        ("fn hop(&World) -> speed: f32;", "it gives a length"),
    ] {
        assert!(node(code).contains(expected), "{}", node(code));
    }
}

#[test]
fn no_length_reaches_a_blueprint_struct_in_metres() {
    let with = |field: &str| {
        let header = format!("typedef struct conatus_hop {{\n    {field};\n}} conatus_hop;");
        let structs = blueprint_types::structs(&Abi::read(&header).unwrap());
        structs.unwrap_or_else(|refusal| format!("{refusal:#}"))
    };
    for (field, expected) in [
        ("float speed", "Reader.ReadLength(Speed"),
        ("double time", "Reader.Read(Time"),
        ("float reach", "in conatus_hop: list `reach`"),
        ("conatus_vec3 velocity", "list `velocity`"),
    ] {
        assert!(with(field).contains(expected), "{}", with(field));
    }
}
