//! Groups, their goods, and the job board.

use conatus::{Handle, JobHandle, NewJob};
use godot::prelude::*;

use crate::host::{ConatusWorld, act, ask};
use crate::session::{Thing, id_of};
use crate::values::{given, record, strings};

#[godot_api(secondary)]
impl ConatusWorld {
    /// Adds a household, faction or staff, unless there is one of this name.
    #[func(gd_self)]
    fn add_group(this: Gd<Self>, group: GString) -> bool {
        act(&this, |s| Ok(s.world.find_or_add_group(&group.to_string()).map(drop)?))
    }

    /// The names of the world's groups. These are not Godot's groups.
    #[func(gd_self)]
    fn get_group_names(this: Gd<Self>) -> PackedStringArray {
        ask(&this, |s| Ok(strings(s.world.groups().map(|(_, name)| name))))
    }

    /// Lets the members of `guests` use what `group` owns, or stops them.
    #[func(gd_self)]
    fn set_permission(this: Gd<Self>, group: GString, guests: GString, allowed: bool) -> bool {
        act(&this, |s| Ok(s.world.set_permission(s.group(&group)?, s.group(&guests)?, allowed)?))
    }

    /// What a group thinks of an agent or of a group, from -1 to 1. In place of the first group, an
    /// agent speaks for its groups, of which the strongest feeling counts.
    #[func(gd_self)]
    fn get_standing(this: Gd<Self>, with: Variant, whose: Variant) -> f32 {
        ask(&this, |s| Ok(s.world.standing(s.party(&with)?, s.party(&whose)?)?))
    }

    /// Sets what a group thinks of an agent or of another group, from -1 to 1.
    #[func(gd_self)]
    fn set_standing(this: Gd<Self>, with: GString, whose: Variant, standing: f32) -> bool {
        act(&this, |s| Ok(s.world.set_standing(s.group(&with)?, s.party(&whose)?, standing)?))
    }

    /// How much of a stock a group, an agent or an object holds.
    #[func(gd_self)]
    fn get_stock(this: Gd<Self>, holder: Variant, stock: GString) -> f64 {
        ask(&this, |s| Ok(s.world.stock(s.party(&holder)?, s.id(&stock)?)?))
    }

    /// How much of that is promised to actions under way.
    #[func(gd_self)]
    fn get_reserved_stock(this: Gd<Self>, holder: Variant, stock: GString) -> f64 {
        ask(&this, |s| Ok(s.world.reserved_stock(s.party(&holder)?, s.id(&stock)?)?))
    }

    /// Sets how much of a stock a group, an agent or an object holds.
    #[func(gd_self)]
    fn set_stock(this: Gd<Self>, holder: Variant, stock: GString, amount: f64) -> bool {
        act(&this, |s| Ok(s.world.set_stock(s.party(&holder)?, s.id(&stock)?, amount)?))
    }

    /// Posts work to be done once, by whoever suits, and returns the job's id.
    ///
    /// `priority` is on the scale of needs, where 0.3 is one just out of comfort. A `group` keeps
    /// the job to its members. [signal job_ended] tells of the end.
    #[func(gd_self)]
    fn post_job(
        this: Gd<Self>,
        action: GString,
        target: Variant,
        #[opt(default = 0.5)] priority: f32,
        #[opt(default = "")] group: GString,
        #[opt(default = "")] area: GString,
    ) -> i64 {
        ask(&this, |s| {
            let mut new = NewJob::new(s.id(&action)?, s.target(&target, s.area(&area)?)?);
            new.priority = priority;
            new.group = given(&group).map(|name| s.group(name)).transpose()?;
            Ok(id_of(s.world.post_job(&new)?))
        })
    }

    /// Takes a job off the board, and interrupts whoever is at it.
    #[func(gd_self)]
    fn cancel_job(this: Gd<Self>, job: i64) -> bool {
        act(&this, |s| Ok(s.world.cancel_job(handle(job))?))
    }

    /// Changes a job's bid.
    #[func(gd_self)]
    fn set_job_priority(this: Gd<Self>, job: i64, priority: f32) -> bool {
        act(&this, |s| Ok(s.world.set_job_priority(handle(job), priority)?))
    }

    /// Every job that is not yet done: `job`, `action`, `target`, `priority`, `group`, `worker` and
    /// `progress`.
    #[func(gd_self)]
    fn get_jobs(this: Gd<Self>) -> Array<VarDictionary> {
        ask(&this, |s| {
            let jobs = Vec::from_iter(s.world.jobs());
            let entry = |job: JobHandle| {
                let it = s.world.job(job)?;
                Ok(record! {
                    job: id_of(job),
                    action: s.name(it.job.action),
                    target: s.target_value(it.job.target),
                    priority: it.job.priority,
                    group: it.job.group.map(|group| s.group_name(group)).unwrap_or_default(),
                    worker: it.worker.and_then(|worker| s.node(Thing::Agent(worker))),
                    progress: it.progress,
                })
            };
            jobs.into_iter().map(entry).collect()
        })
    }
}

fn handle(job: i64) -> JobHandle {
    JobHandle::from_bits(job.cast_unsigned())
}
