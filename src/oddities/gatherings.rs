//! Gatherings that fall through, where the scenario has not said what to do then.

use rustc_hash::FxHashMap;

use super::findings::{Findings, Topic, Words};
use super::scene::Scene;
use crate::handle::GatheringHandle;
use crate::state::{Event, Happening, OddityKind, Outcome};

/// For each gathering, what it waited for when it was last looked at. None if its failure is provided for.
#[derive(Default)]
pub(super) struct Failures(FxHashMap<GatheringHandle, Option<String>>);

impl Failures {
    pub fn inspect(&mut self, scene: Scene<'_>) {
        let all = scene.view.state.gatherings.all.iter();
        for (handle, gathering) in all.filter(|(_, it)| !scene.view.terms_of(it).is_open) {
            self.0.insert(
                handle,
                gathering.failure.is_none().then(|| scene.labels.of_gathering(handle)),
            );
        }
    }

    pub fn hear(&mut self, scene: Scene<'_>, findings: &mut Findings, event: &Event) {
        match event.what {
            Happening::Stage { gathering, .. } => {
                let found = scene.view.state.gatherings.all.get(gathering);
                self.0.extend(found.and_then(|it| it.failure).map(|_| (gathering, None)));
            }
            Happening::GatheringEnded { gathering, kind, outcome, reason } => {
                let (last, name) = (self.0.remove(&gathering), scene.labels.name(kind));
                let terms = scene.view.tables.gatherings.get(crate::ids::Id::index(kind) as usize);
                let is_odd = terms.is_some_and(|it| !it.is_open && it.on_failed.is_empty());
                if let Some(reason) =
                    reason.filter(|_| outcome == Outcome::Failed && is_odd && last != Some(None))
                {
                    let topic = Topic { kind: OddityKind::Waiting, agent: None, about: name };
                    let last = last.flatten().map(|words| format!("; {words}")).unwrap_or_default();
                    findings.count(scene, topic, (1, event.time), || Words {
                        claim: format!("{name} falls through"),
                        cause: format!("{reason}{last}"),
                    });
                }
            }
            _ => {}
        }
    }
}
