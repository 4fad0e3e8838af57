//! Oddities, for JSON and for people.

use conatus::World;
use indexmap::IndexMap;
use serde::Serialize;

use crate::figures::to_the_microsecond;

const MOST_GROUPS: usize = 20;
const OTHERS_NAMED: usize = 3;

#[derive(Clone, Serialize)]
pub struct Oddity {
    pub kind: String,
    pub agent: Option<String>,
    pub about: String,
    pub count: u32,
    pub first: f64,
    pub last: f64,
    pub longest: f64,
    pub text: String,
}

pub fn found(world: &World) -> Vec<Oddity> {
    let row = |oddity: conatus::Oddity| Oddity {
        kind: oddity.kind.to_string(),
        agent: oddity.agent.and_then(|agent| world.describe(agent.into()).ok()),
        about: oddity.about,
        count: oddity.count,
        first: to_the_microsecond(oddity.first),
        last: to_the_microsecond(oddity.last),
        longest: to_the_microsecond(oddity.longest),
        text: oddity.text,
    };
    world.oddities().into_iter().flatten().map(row).collect()
}

/// One that many agents have is told once, of the agent who has it worst.
pub fn section<'a>(title: &str, oddities: impl IntoIterator<Item = &'a Oddity>) -> String {
    let mut groups = IndexMap::<_, Vec<&Oddity>>::new();
    for oddity in oddities {
        groups.entry((&oddity.kind, &oddity.about)).or_default().push(oddity);
    }
    for group in groups.values_mut() {
        group.sort_by(|a, b| b.longest.total_cmp(&a.longest).then(b.count.cmp(&a.count)));
    }
    if groups.is_empty() {
        return format!("{title}: none.\n");
    }
    let mut text = format!("{title}\n");
    for group in groups.values().take(MOST_GROUPS) {
        text += &format!(
            "  {:<10}  {}\n",
            group[0].kind,
            group[0].text.replace(" Cause:", "\n              Cause:")
        );
        let others = Vec::from_iter(group[1..].iter().filter_map(|it| it.agent.as_deref()));
        if let Some((named, rest)) = others.split_at_checked(others.len().clamp(1, OTHERS_NAMED)) {
            let more =
                if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
            text += &format!("              Likewise {}{more}.\n", named.join(", "));
        }
    }
    if groups.len() > MOST_GROUPS {
        text += &format!("  And {} more, which --json lists.\n", groups.len() - MOST_GROUPS);
    }
    text
}
