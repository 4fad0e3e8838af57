//! Groups, their goods, and the job board.

use conatus::{Handle, JobHandle, NewJob};
use godot::prelude::*;

use crate::host::{ConatusWorld, act, ask};
use crate::session::{Thing, id_of};
use crate::values::{given, record, strings};

#[godot_api(secondary)]
impl ConatusWorld {
    /// Adds a group, such as a household or a faction, unless there is one of this name already.
    #[func(gd_self)]
    fn add_group(this: Gd<Self>, group: GString) -> bool {
        act(&this, |s| Ok(s.world.find_or_add_group(&group.to_string()).map(drop)?))
    }

    /// Returns the names of the world's groups, such as households and factions. These are not
    /// Godot's groups.
    #[func(gd_self)]
    fn get_group_names(this: Gd<Self>) -> PackedStringArray {
        ask(&this, |s| Ok(strings(s.world.groups().map(|(_, name)| name))))
    }

    /// Allows the members of the group `guests` to use what `group` owns, or with false forbids it.
    #[func(gd_self)]
    fn set_permission(this: Gd<Self>, group: GString, guests: GString, allowed: bool) -> bool {
        act(&this, |s| Ok(s.world.set_permission(s.group(&group)?, s.group(&guests)?, allowed)?))
    }

    /// Returns the reputation of `whose`, an agent or a group, `with` a group, from -1 to 1. If
    /// `with` is an agent, it returns the strongest feeling among that agent's groups.
    #[func(gd_self)]
    fn get_standing(this: Gd<Self>, with: Variant, whose: Variant) -> f32 {
        ask(&this, |s| Ok(s.world.standing(s.party(&with)?, s.party(&whose)?)?))
    }

    /// Sets the reputation of `whose`, an agent or a group, `with` a group, from -1 to 1.
    #[func(gd_self)]
    fn set_standing(this: Gd<Self>, with: GString, whose: Variant, standing: f32) -> bool {
        act(&this, |s| Ok(s.world.set_standing(s.group(&with)?, s.party(&whose)?, standing)?))
    }

    /// Returns how much of one of the scenario's `[stocks]` a group, an agent or an object holds.
    #[func(gd_self)]
    fn get_stock(this: Gd<Self>, holder: Variant, stock: GString) -> f64 {
        ask(&this, |s| Ok(s.world.stock(s.party(&holder)?, s.id(&stock)?)?))
    }

    /// Returns how much of [method get_stock] is reserved for actions that are under way.
    #[func(gd_self)]
    fn get_reserved_stock(this: Gd<Self>, holder: Variant, stock: GString) -> f64 {
        ask(&this, |s| Ok(s.world.reserved_stock(s.party(&holder)?, s.id(&stock)?)?))
    }

    /// Sets how much of one of the scenario's `[stocks]` a group, an agent or an object holds.
    #[func(gd_self)]
    fn set_stock(this: Gd<Self>, holder: Variant, stock: GString, amount: f64) -> bool {
        act(&this, |s| Ok(s.world.set_stock(s.party(&holder)?, s.id(&stock)?, amount)?))
    }

    /// Posts a job: an action at a target, to be done once by any suitable agent. Returns the job's
    /// id. [signal job_ended] is emitted when it is over.
    ///
    /// `priority` competes with an agent's needs: 0.3 is like a need that has just left its comfort
    /// zone. If `group` is given, only its members take the job. `area` is that of a target that is
    /// a point.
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

    /// Cancels a job by its id, and interrupts the agent that is doing it.
    #[func(gd_self)]
    fn cancel_job(this: Gd<Self>, job: i64) -> bool {
        act(&this, |s| Ok(s.world.cancel_job(handle(job))?))
    }

    /// Changes the `priority` of a job. See [method post_job].
    #[func(gd_self)]
    fn set_job_priority(this: Gd<Self>, job: i64, priority: f32) -> bool {
        act(&this, |s| Ok(s.world.set_job_priority(handle(job), priority)?))
    }

    /// Returns every job that is not yet done. Each is a dictionary with `job` (its id), `action`,
    /// `target`, `priority`, `group`, the `worker` or null, and `progress` from 0 to 1.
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
