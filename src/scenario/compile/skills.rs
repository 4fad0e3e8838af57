//! `[tasks]`, `[methods]` and `[steps]`.

use super::{Compiler, phrases, policies};
use crate::ids::*;
use crate::limits;
use crate::logic::{self, Scope};
use crate::scenario::read::{Bounds, Field, Section};
use crate::scenario::tables::*;

const DETAILS: &[(&str, Option<bool>)] =
    &[("any", None), ("near", Some(false)), ("far", Some(true))];

impl<'a> Compiler<'a> {
    pub(super) fn skills(&self) -> Skills {
        let mut tasks = self.each(|_, section| {
            let parameters = parameters(section);
            let until = phrases::condition(section, "until", self.scope_of(&parameters));
            Task { parameters, until, methods: Vec::new() }
        });
        let methods = self.each(|_, section| self.method(section, &tasks));
        let mut reflexes = Vec::new();
        for (id, method) in methods.entries() {
            method.task.map_or(&mut reflexes, |task| &mut tasks[task].methods).push(id);
        }
        let written = self.catalogue.entries(Category::Step).count();
        let rating = |id: StepId| {
            let section = (id.position() < written).then(|| self.section(id));
            section.map_or(1.0, |section| {
                let rating = step_rating(&section);
                section.finish();
                rating
            })
        };
        let steps = self.context.names.ids().map(rating).collect();
        let policies = self.each(|_, section| policies::space(section, &self.numbers));
        let skills = Skills { tasks, methods, reflexes, steps, policies };
        self.check_decomposition(&skills);
        skills
    }

    fn scope_of<'s>(&'s self, variables: &'s [String]) -> Scope<'s> {
        Scope { bound: variables, agents_are_targets: true, ..self.scope(&[]) }
    }

    pub(super) fn method(&self, section: &Section<'a>, tasks: &Table<TaskId, Task>) -> Method {
        let task = section.id::<TaskId>("task");
        let mut all = (Vec::new(), task.map_or(Vec::new(), |task| tasks[task].parameters.clone()));
        self.add_clauses(section, "when", logic::clauses, &mut all);
        let (percept, variables) = all;
        let scope = self.scope_of(&variables);
        let method = Method {
            task,
            only_for: section.field("for").and_then(|it| speciality(section, it)),
            only_if_far: section.keyword("detail", DETAILS, None),
            percept,
            suitability: phrases::formula(section, "suitability", Some(1.0), scope),
            chance: section.single("chance", 0.0, Bounds::SHARE),
            way: self.way(section, scope),
            on_done: phrases::effects(section, "on_done", scope),
        };
        section.finish();
        if method.percept.iter().map(|it| it.condition.size()).sum::<usize>() > limits::CLAUSES {
            let message =
                format!("a method's conditions may have {} parts at most", limits::CLAUSES);
            section.conflict(&["when"], message);
        }
        if task.is_none() && method.percept.is_empty() {
            section.conflict(&[], "a method needs a `task` or, as a reflex, a `when`");
        }
        method
    }

    fn way(&self, section: &Section<'a>, scope: Scope) -> Way {
        let is_step = section.has("step") | section.has("at");
        if [section.has("opens"), section.has("policy"), is_step].iter().filter(|it| **it).count()
            > 1
        {
            let message = "a method has one of `opens`, `policy`, and `step` with `at`, and this \
                 has several; keep one, and move the others to methods of their own";
            section.conflict(&["opens", "policy"], message);
        }
        if let Some(field) = section.field("opens") {
            let calls = (0..).zip(field.items());
            let calls =
                calls.filter_map(|(at, it)| self.call(section, &format!("opens {at}"), it, scope));
            return Way::Subtasks(calls.collect());
        }
        let is_played = section.has("step") || section.has("policy");
        let lasts = section.single("lasts", if is_played { 1.0 } else { 0.0 }, Bounds::DURATION);
        if let Some(policy) = section.id("policy") {
            return Way::Policy { policy, lasts };
        }
        let at = section.field("at").and_then(|field| field.phrase(logic::filler, scope));
        at.as_ref().inspect(|(_, wording)| section.note("at", wording));
        Way::Step { step: section.id("step"), at: at.map(|it| it.0), lasts }
    }

    /// The `task` of an action or a portal.
    pub(super) fn opened_by(&self, section: &Section<'a>, scope: Scope) -> Option<Call> {
        self.call(section, "task", section.field("task")?, scope)
    }

    fn call(&self, section: &Section<'a>, key: &str, field: Field, scope: Scope) -> Option<Call> {
        let ((task, arguments), wording) = field.phrase(logic::task_call, scope)?;
        section.note(key, wording);
        let parameters = parameters(&self.section(task));
        if parameters.len() != arguments.len() {
            let (name, about) = (self.context.names.of(task), parameters.join(" and ?"));
            field.error(match parameters.len() {
                0 => format!(
                    "the task `{name}` is about nothing, since it has no `about`; write \
                     `{name}` with nothing after it"
                ),
                _ => format!(
                    "the task `{name}` is about ?{about}: write one word or subject for each \
                     after its name, as in `{name} target`"
                ),
            });
            return None;
        }
        Some(Call { task, arguments })
    }

    /// Peels off the tasks whose subtasks are all gone. Whatever is left is too deep or has a cycle.
    fn check_decomposition(&self, Skills { tasks, methods, .. }: &Skills) {
        let subtasks = |task: TaskId| {
            let ways = tasks[task].methods.iter().map(|method| &methods[*method].way);
            ways.flat_map(|way| if let Way::Subtasks(calls) = way { &calls[..] } else { &[] })
                .map(|it| it.task)
        };
        let mut is_left: Table<TaskId, bool> = tasks.ids().map(|_| true).collect();
        for _ in 0..limits::TASK_DEPTH {
            is_left = tasks.ids().map(|task| subtasks(task).any(|it| is_left[it])).collect();
        }
        let next = |task: &TaskId| subtasks(*task).find(|it| is_left[*it]);
        let mut chain = Vec::new();
        for task in std::iter::successors(tasks.ids().find(|it| is_left[*it]), next) {
            let repeats = chain.iter().position(|it| *it == task);
            chain.push(task);
            if let Some(from) = repeats {
                let names: Vec<_> =
                    chain[from..].iter().map(|it| self.context.names.of(*it)).collect();
                let message = format!(
                    "a task cannot open itself, as here: {}; to repeat one, give it an `until`",
                    names.join(" opens ")
                );
                return self.context.report.error(self.catalogue.entry(task).span, message);
            }
        }
        if let Some(&task) = chain.first() {
            let message = format!("tasks may open one another {} deep at most", limits::TASK_DEPTH);
            self.context.report.error(self.catalogue.entry(task).span, message);
        }
    }
}

pub(super) fn step_rating(step: &Section) -> f32 {
    step.single("rating", 1.0, Bounds::FACTOR)
}

fn parameters(task: &Section) -> Vec<String> {
    let items = task.field("about").into_iter().flat_map(Field::items);
    let mut names: Vec<_> =
        items.filter_map(|it| Some(it.name()?.trim_start_matches('?').to_owned())).collect();
    task.note_all("about", names.iter().map(String::as_str));
    if names.len() > limits::VARIABLES {
        task.conflict(
            &["about"],
            format!("a task may be about {} things at most", limits::VARIABLES),
        );
        names.truncate(limits::VARIABLES);
    }
    names
}

fn speciality(section: &Section, field: Field) -> Option<Speciality> {
    let (name, context) = (field.name()?, section.context);
    if context.names.find::<PortalKindId>(&name).is_some() {
        field.id().map(Speciality::Portal)
    } else if context.names.find::<TagId>(&name).is_some() {
        field.id().map(Speciality::Tag)
    } else {
        context.unknown(&[Category::Tag, Category::PortalKind], &name, field.node.span);
        None
    }
}
