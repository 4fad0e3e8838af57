//! A host that calls anything at any moment, and reports late, twice or never.

use conatus::*;

use super::{parties, puppeteer};

/// Works on any scenario. Two with one seed do the same to worlds that are in the same state, so a
/// clone can follow a world into its save.
#[derive(Clone)]
pub struct Meddler {
    dice: u64,
    /// Whether it sets stocks, and so makes and destroys goods.
    pub sets_stocks: bool,
    /// Requests that it has seen, to answer when it is too late.
    old_tickets: Vec<(AgentHandle, Ticket)>,
}

impl Meddler {
    pub fn new(seed: u64) -> Self {
        Self { dice: seed, sets_stocks: true, old_tickets: Vec::new() }
    }

    /// Makes one call, or lets some time pass. A call may be refused, as a careless game's are.
    pub fn meddle(&mut self, world: &mut World) {
        let has_story = world.scenario().ids::<FactId>().next().is_some();
        let has_gatherings = world.scenario().ids::<GatheringKindId>().count() > 1;
        let _refusal = match self.below(if has_story { 24 } else { 20 }) {
            0 | 20 if has_gatherings => self.direct_a_scene(world),
            20.. => self.change_the_story(world),
            0..=7 => world.run_beats(1 << self.below(8)),
            8..=10 => {
                puppeteer(world, self.between(0.0, 3.0).into());
                Ok(())
            }
            11..=12 => self.report(world),
            13..=14 => self.control_an_agent(world),
            15 => self.change_an_agent(world),
            16 => self.change_an_object(world),
            17 => self.change_society(world),
            18 => self.change_the_map(world),
            _ => self.populate(world),
        };
    }

    fn detail(&mut self) -> Detail {
        let details = [Detail::Near, Detail::Far, Detail::Distant];
        details[self.below(3)]
    }

    fn report(&mut self, world: &mut World) -> Result<()> {
        let agent = self.pick(world.agents());
        let ticket = world.intent(agent)?.map(|it| it.ticket).unwrap_or_default();
        let excuse = Reason::from_code(self.below(40) as u32);
        let report = excuse.filter(|_| self.flip()).map_or(Report::Done, Report::Failed);
        let (earlier, late) = self.pick(self.old_tickets.clone().into_iter());
        if world.intent(earlier).is_ok_and(|it| it.is_none_or(|it| it.ticket != late)) {
            let refusal = world.report(earlier, late, report).unwrap_err();
            assert_eq!(refusal.kind(), ErrorKind::StaleTicket);
        }
        self.old_tickets.push((agent, ticket));
        world.report(agent, ticket, report)?;
        // The action's effects may have removed its agent.
        let stale = if world.agent(agent).is_ok() {
            ErrorKind::StaleTicket
        } else {
            ErrorKind::StaleHandle
        };
        assert_eq!(world.report(agent, ticket, report).unwrap_err().kind(), stale);
        Ok(())
    }

    fn control_an_agent(&mut self, world: &mut World) -> Result<()> {
        let (agent, action, target) =
            (self.pick(world.agents()), self.id(world), self.target(world));
        match self.below(13) {
            0 => world.command(agent, Command::new(action, target)).map(drop),
            1 => world.command(agent, Command::new(action, target).overriding_danger()).map(drop),
            2 => {
                let offered = self.pick(world.menu(agent, target)?.iter().map(|it| it.action));
                world.command(agent, Command::new(offered, target)).map(drop)
            }
            3..=5 => {
                let command = self.pick(world.commands(agent)?.map(|it| it.0.0));
                world.cancel_command(agent, CommandId(command))
            }
            6 => world.set_forbidden(agent, action, self.seldom()),
            7 => world.set_paused(agent, self.seldom()),
            8 => world.set_taken(agent, self.seldom()),
            9 => world.set_known(agent, target, !self.seldom()),
            10 => world.set_body(agent, if self.flip() { Body::Hosted } else { Body::Simulated }),
            11 => world.set_detail(agent, self.detail()),
            _ => world.set_location(agent, self.location(world)),
        }
    }

    fn change_an_agent(&mut self, world: &mut World) -> Result<()> {
        let (agent, need) = (self.pick(world.agents()), self.id(world));
        let (share, like) = (self.between(0.0, 1.0), self.between(-1.0, 1.0));
        let has_daily_life = world.scenario().ids::<RoleId>().next().is_some();
        match self.below(if has_daily_life { 14 } else { 10 }) {
            10 => world.set_role(agent, self.id(world), self.flip()),
            11 => world.set_schedule(agent, self.flip().then_some(self.id(world))),
            12 => world.set_emotion(agent, self.id(world), share),
            13 => world.set_relationship(agent, self.pick(world.agents()), self.id(world), like),
            0..=2 => world.set_need(agent, need, share),
            3 => world.set_need_rate(agent, need, 3.0 * share),
            4 => world.set_need_like(agent, need, like),
            5 => world.set_action_like(agent, self.id(world), like),
            6 => world.set_number(self.flip().then_some(agent), self.id(world), share.into()),
            7 => world.set_facing(agent, self.location(world).position),
            8 => world.set_speed(agent, 1.0 + 5.0 * share),
            _ => world.set_position(agent, self.location(world).position),
        }
    }

    fn change_an_object(&mut self, world: &mut World) -> Result<()> {
        let object = self.object(world);
        match self.below(6) {
            0 => world.set_enabled(object, !self.seldom()),
            1 => world.set_property(object, self.id(world), self.between(0.0, 2.0).into()),
            2 | 3 if self.sets_stocks => {
                world.set_stock(self.party(world), self.id(world), self.below(12) as f64)
            }
            4 => world.set_owner(object, self.seldom().then_some(self.party(world))),
            _ => {
                let rotation = Rotation::about(Vec3::new(0.0, 1.0, 0.0), self.between(0.0, 360.0));
                world.move_object(object, self.location(world), rotation)
            }
        }
    }

    fn change_society(&mut self, world: &mut World) -> Result<()> {
        let (agent, job) = (self.pick(world.agents()), self.pick(world.jobs()));
        let [group, guests] = [(); 2].map(|()| self.pick(world.groups().map(|it| it.0)));
        match self.below(9) {
            0 => world.find_or_add_group(["club", "guild"][self.below(2)]).map(drop),
            1 => world.set_member(agent, group, !self.seldom()),
            2 => world.set_permission(group, guests, self.flip()),
            3 => {
                let links = [None, Some(self.key().into()), Some(self.party(world).into())];
                world.set_link(agent, self.id(world), links[self.below(3)])
            }
            4 => world.cancel_job(job),
            5 => world.set_job_priority(job, self.between(0.0, 2.0)),
            _ => {
                let mut new = NewJob::new(self.id(world), self.target(world));
                (new.priority, new.group) =
                    (self.between(0.0, 2.0), self.seldom().then_some(group));
                world.post_job(&new).map(drop)
            }
        }
    }

    fn change_the_map(&mut self, world: &mut World) -> Result<()> {
        let (here, there) = (self.location(world), self.location(world));
        let (portal, danger) = (self.pick(world.portals()), self.pick(world.dangers()));
        let [from, to] = [(); 2].map(|()| self.pick(world.waypoints()));
        match self.below(19) {
            14.. => self.change_the_ground(world, here),
            0 => {
                let added = world
                    .add_waypoint(Location { area: world.waypoint(to)?.location.area, ..here })?;
                world.set_path(added, to, Some(1.0))
            }
            1 => world.remove_waypoint(from),
            2..=4 => world.set_path(from, to, (!self.seldom()).then_some(self.between(1.0, 3.0))),
            5 => world.add_portal(self.id(world), here, there).map(drop),
            6 => world.remove_portal(portal),
            7 => world.set_portal_enabled(portal, !self.seldom()),
            8 | 9 => world.add_danger(self.id(world), here).map(drop),
            10 => world.move_danger(danger, here, self.between(0.0, 6.0)),
            _ => world.remove_danger(danger),
        }
    }

    fn change_the_ground(
        &mut self,
        world: &mut World,
        Location { area, position }: Location,
    ) -> Result<()> {
        let (piece, count) = (self.below(2) as u32, usize::from(!self.seldom()));
        let cost = [Tiles::BLOCKED, Tiles::WALL, 1.0, 1.0, 3.0][self.below(5)];
        let [across, along] = [Vec3::new(3.0, 0.0, 0.0), Vec3::new(0.0, 0.0, 3.0)];
        let corners =
            [position - across, position - along, position + across, position + along * 2.0];
        match self.below(7) {
            0 => {
                let tiles = Tiles::new(across, along, 7, vec![1.0; 49]).at([-9.0, 0.0, -9.0]);
                world.set_tiles(area, (count > 0).then_some(tiles))
            }
            1 | 2 => world.set_tile(area, self.below(7) as u32, self.below(7) as u32, cost),
            3 => world.set_polygons(area, piece, &[Polygon::new(corners).costing(cost)][..count]),
            4 | 5 => world.set_walls(area, piece, &[Wall::new(corners[0], corners[3])][..count]),
            _ => {
                let (object, slot) = (self.object(world), self.flip().then_some(self.id(world)));
                world.set_seats(object, slot, &[Seat::new(across * 0.3)][..count])
            }
        }
    }

    fn change_the_story(&mut self, world: &mut World) -> Result<()> {
        let [agent, other] = [(); 2].map(|()| self.pick(world.agents()));
        let (fact, holds) = (self.fact(world), !self.seldom());
        match self.below(12) {
            0 => world.set_fact(fact, holds),
            1 => world.believe(agent, fact, self.flip().then_some(3.0)),
            2 => world.disbelieve(agent, fact),
            3 => world.set_goal(agent, holds.then_some(fact)),
            4 => world.set_subgoal(agent, fact, holds),
            5 => world.set_trust(agent, other, Trust::from_code(self.below(8) as u32).unwrap()),
            6 => world.tell(other, agent, fact, holds).map(drop),
            7 | 8 => world.order(other, agent, self.id(world), self.target(world)).map(drop),
            9 => {
                let order = self.pick(world.orders(agent)?.iter().map(|it| it.id.0));
                world.cancel_order(agent, OrderId(order))
            }
            _ => {
                let mut message =
                    if self.flip() { Message::fact(fact) } else { Message::event(self.id(world)) };
                let to = [Audience::World, Audience::Agent(agent), Audience::Named(self.id(world))];
                (message.to, message.from) =
                    (to.get(self.below(5)).copied(), holds.then_some(other));
                (message.within, message.facing) = (self.seldom().then_some(5.0), self.seldom());
                world.send(&message, self.between(0.0, 5.0).into())
            }
        }
    }

    fn direct_a_scene(&mut self, world: &mut World) -> Result<()> {
        let (agent, gathering) = (self.pick(world.agents()), self.pick(world.gatherings()));
        match self.below(9) {
            0 | 1 => {
                let at = if self.flip() { Target::Nothing } else { self.target(world) };
                world.start_gathering(self.id(world), at, self.below(3) as f64).map(drop)
            }
            2 | 3 => world.cast(gathering, self.id(world), agent),
            4 => world.dismiss(agent),
            5 | 6 => world.finish_stage(gathering),
            7 => world.cancel_gathering(gathering),
            _ => {
                let group = self.pick(world.groups().map(|it| it.0));
                world.set_standing(group, self.party(world), self.between(-1.0, 1.0))
            }
        }
    }

    fn fact(&mut self, world: &World) -> Fact {
        let mut fact = Fact::new(self.id(world), []);
        let blanks = world.scenario().name_of(fact.id).unwrap().matches('?').count();
        for term in &mut fact.terms[..blanks] {
            *term = match self.below(4) {
                0 => self.id::<WordId>(world).into(),
                1 => self.pick(world.agents()).into(),
                _ => self.object(world).into(),
            };
        }
        fact
    }

    fn populate(&mut self, world: &mut World) -> Result<()> {
        let agent = NewAgent::new(self.id(world), self.location(world));
        let agent = if self.flip() { agent.hosted() } else { agent };
        let object = NewObject::new(self.id(world), self.location(world));
        match self.below(9) {
            0 => world.spawn(&agent).map(drop),
            1 => world.find_or_spawn(self.key(), &agent).map(drop),
            2 => world.remove_agent(self.pick(world.agents())),
            3 | 4 => world.place(&object).map(drop),
            5 => world.find_or_place(self.key(), &object).map(drop),
            6 => world.remove_object(self.object(world)),
            7 => world.set_key(self.party(world), self.key()),
            _ => world.detach(self.party(world)),
        }
    }

    /// As often as not one that is in use, where meddling does most harm.
    fn object(&mut self, world: &World) -> ObjectHandle {
        let any = self.flip();
        self.pick(world.objects().filter(|it| any || world.occupants(*it).unwrap().count() > 0))
    }

    fn target(&mut self, world: &World) -> Target {
        match self.below(8) {
            0 | 1 => Target::Nothing,
            2 => self.pick(world.agents()).into(),
            3 => self.pick(world.dangers()).into(),
            4 => self.location(world).into(),
            _ => self.object(world).into(),
        }
    }

    fn party(&mut self, world: &World) -> Party {
        self.pick(parties(world).into_iter().map(Some)).unwrap_or(AgentHandle::default().into())
    }

    /// On a coarse grid, so that things often coincide.
    fn location(&mut self, world: &World) -> Location {
        let [x, z] = [(); 2].map(|()| 2.0 * self.below(9) as f32 - 8.0);
        Location::new(self.id(world), [x, 0.0, z])
    }

    fn key(&mut self) -> Key {
        Key::from(self.below(12) as u128)
    }

    fn id<I: Id + Default>(&mut self, world: &World) -> I {
        self.pick(world.scenario().ids())
    }

    /// With nothing to pick from, a null handle or an id that the world refuses.
    fn pick<T: Default>(&mut self, items: impl Iterator<Item = T>) -> T {
        let items: Vec<T> = items.collect();
        let index = self.below(items.len().max(1));
        items.into_iter().nth(index).unwrap_or_default()
    }

    fn flip(&mut self) -> bool {
        self.below(2) == 0
    }

    fn seldom(&mut self) -> bool {
        self.below(4) == 0
    }

    fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.below(1001) as f32 / 1000.0
    }

    fn below(&mut self, bound: usize) -> usize {
        self.dice = xxhash_rust::xxh3::xxh3_64(&self.dice.to_le_bytes());
        (self.dice % bound as u64) as usize
    }
}
