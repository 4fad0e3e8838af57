//! Keeps the files, the world and the pending changes in step.

use anyhow::{Context, Result};
use conatus::{ErrorKind, Scenario};

use super::Lab;
use super::setting::{Setting, try_each};
use super::write_back;

const FILE_WINS: &str = "the file has changed since, and the file wins";
const UNRELATED: &str = "the files lack most of what this world is made of. If things were \
    renamed, give their old names with `was`. Restart begins a new world from the files as they are";

impl Lab {
    pub fn follow_files(&mut self) -> Result<()> {
        if self.source_files.as_ref().is_some_and(|it| it.is_due()) {
            self.read_files()?;
        }
        Ok(())
    }

    fn read_files(&mut self) -> Result<()> {
        self.load_files()?.map_or(Ok(()), |before| self.yield_to_files(&before))
    }

    /// If the running world takes a patch from the files, gives the scenario that they had before.
    fn load_files(&mut self) -> Result<Option<Scenario>> {
        let Some(source_files) = &mut self.source_files else { return Ok(None) };
        let Some(patch) = source_files.read() else { return Ok(None) };
        if !source_files.has_loaded() {
            source_files.accept(patch);
            return self.restart().map(|()| None);
        }
        match self.rewindable.live()?.reload_if_changed(&patch) {
            Ok(changes) => {
                let before = source_files.accept(patch);
                self.after_reload(changes);
                Ok(Some(before))
            }
            Err(error) => {
                let is_unrelated = error
                    .downcast_ref::<conatus::Error>()
                    .is_some_and(|it| it.kind() == ErrorKind::BadSave);
                let why = if is_unrelated { UNRELATED.into() } else { format!("{error:#}") };
                source_files.hold_back(patch, &why);
                Ok(None)
            }
        }
    }

    /// The past was lived by the files of its day, so this is due after a seek too.
    pub fn reload_if_changed(&mut self) -> Result<()> {
        let Some(source_files) = &self.source_files else { return Ok(()) };
        let changes = self.rewindable.live()?.reload_if_changed(source_files.scenario())?;
        self.after_reload(changes);
        Ok(())
    }

    fn after_reload(&mut self, changes: Option<Vec<String>>) {
        if let Some(changes) = changes {
            self.discard_later_beats();
            self.messages.say(changes);
        }
    }

    /// A value that is newly typed in a file wins over the slider's, which is set aside.
    fn yield_to_files(&mut self, before: &Scenario) -> Result<()> {
        let Some(source_files) = &self.source_files else { return Ok(()) };
        let (beat, live) = (self.rewindable.world().beat(), self.rewindable.live()?);
        let changed = self.pending.all(beat);
        if changed.is_empty() || before.sources() == source_files.scenario().sources() {
            return Ok(());
        }
        // Only a new world shows what the files give an agent, through its spawn or its character.
        let (old, new) = (live.new_world(before)?, live.new_world(source_files.scenario())?);
        for (setting, value) in changed {
            let written = setting.value_in(&new).ok();
            let is_retyped = written != setting.value_in(&old).ok();
            let is_lost = value.is_some_and(|value| !setting.is_at(live.world(), value));
            if is_retyped && value.is_some_and(|value| setting.is_at(&new, value)) {
                self.pending.mark_written(&setting, beat);
            } else if is_retyped || is_lost {
                self.pending.set_aside(&setting, beat, FILE_WINS.into());
                // A reload leaves the personality of an agent that exists as it is.
                if let (Setting::Personal { .. }, Some(written)) = (&setting, written) {
                    live.edit(|world| setting.apply(world, written))?;
                }
            }
        }
        Ok(())
    }

    /// Makes a new world, with the sliders where they stand.
    pub fn begin_again(&mut self) -> Result<()> {
        let Some(source_files) = &mut self.source_files else { return Ok(()) };
        let (beat, live) = (self.rewindable.world().beat(), self.rewindable.live()?);
        live.restart(source_files.newest())?;
        let before = source_files.accept(source_files.newest().clone());
        self.pending.carry_over(beat);
        let in_force = self.pending.in_force(0);
        let failures =
            live.edit(|world| Ok(try_each(&in_force, |it, value| it.apply(world, value))))?;
        for (setting, why) in failures {
            self.pending.set_aside(&setting, 0, why);
        }
        self.yield_to_files(&before)
    }

    /// What the files give a setting, unless they or the world no longer have it.
    pub fn written_value(&mut self, setting: &Setting) -> Result<Option<f64>> {
        let Some(source_files) = &self.source_files else { return Ok(None) };
        let new = self.rewindable.live()?.new_world(source_files.scenario())?;
        Ok(setting.value_in(self.world()).and_then(|_| setting.value_in(&new)).ok())
    }

    /// Writes the changes that are in force, and gives the names of the files that changed.
    /// A change that cannot be written stays pending, with the reason.
    pub fn write_back(&mut self) -> Result<Vec<String>> {
        // The files may have been saved since they were last read.
        self.read_files()?;
        let source_files =
            self.source_files.as_ref().context("a recording has no file to write")?;
        let beat = self.rewindable.world().beat();
        let (in_force, mut failures) = (self.pending.in_force(beat), Vec::new());
        let written =
            source_files.rewrite(|sources| failures = write_back::write_all(sources, &in_force))?;
        for (setting, _) in &in_force {
            match failures.iter().find(|(failed, _)| failed == setting) {
                Some((_, why)) => self.pending.mark_unwritable(setting, why),
                None => self.pending.mark_written(setting, beat),
            }
        }
        // What the lab itself wrote is no newer edit, so the changes that are left do not yield to it.
        self.load_files()?;
        Ok(written)
    }
}
