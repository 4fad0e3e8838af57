using System;
using System.Linq;

namespace Conatus.Tests
{
    /// <summary>A walk through each part of the API, so that every shape of call and of struct is really passed.</summary>
    internal sealed class FeatureTests : IDisposable
    {
        private const string More = @"
            emotions.joy = {}
            relationships.liking = {}
            roles.cleaner = { concepts.zeal = 0.75, actions.sweep = { zeal = 1 }, yields = 0 }
            schedules.chores.morning = { from = '07:00', to = '09:00', role = 'cleaner' }
            facts = { '?thing is dusty' = {}, 'the inn is clean' = {} }
            events.bell = { then = 'believe that table is dusty' }
            plans.tidy = { goal = 'the inn is clean', when = '?thing is dusty', do = 'sweep', at = '?thing' }
            gatherings.briefing = { parts.speaker.who = 'guest', stages.speech.until = 'reported' }
            numbers.height = {}
            policies.reach = { state.height = 3, moves = ['rise'] }
            spawn = [{ character = 'guest', name = 'Bo' }]
            ";

        private static readonly Source Inn = Source.FromFile("tests/c/inn.conatus.toml");

        private readonly Scenario scenario = Scenario.Load(Inn, new Source("more", More));
        private readonly World world;
        private readonly AgentHandle ada, bo;
        private readonly ObjectHandle table;

        public FeatureTests()
        {
            world = new World(scenario);
            (ada, bo) = (world.FindNamed(Sort.Agent, "Ada").AsAgent, world.FindNamed(Sort.Agent, "Bo").AsAgent);
            table = world.FindNamed(Sort.Object, "table").AsObject;
        }

        public void Dispose()
        {
            world.Dispose();
            scenario.Dispose();
        }

        public void a_handle_knows_its_sort()
        {
            Handle thing = table;
            Expect.That(thing.Sort == Sort.Object && thing.AsAgent.IsNull && world.Contains(thing) && thing.Index == 0);
            Expect.That(world.FindNamed(Sort.Agent, "Nobody").IsNull && world.GetNameOf(bo) == "Bo");
            world.Remove(table);
            Expect.That(!world.Contains(thing));
        }

        public void options_start_with_their_defaults_and_a_key_finds_its_thing()
        {
            var bed = new NewObject { Kind = scenario.FindObjectKind("bed"), Name = "cot" };
            ObjectHandle cot = world.FindOrPlaceObject(GameKey.Of("cot"), bed, out bool placed);
            Expect.That(placed && cot == world.FindOrPlaceObject(GameKey.Of("cot"), bed, out placed) && !placed);
            Expect.Equal((1, 0xe3b0c44298fc1c14), (world.GetInfo(cot).Rotation.W, GameKey.Of("").High));
            var loft = new Location(new Vec3(1, 2, 3), scenario.FindArea("loft"));
            world.Move(cot, loft, new Rotation(0, 1, 0, 0));
            Expect.Equal((loft, 1, "cot"), (world.GetInfo(cot).Location, world.GetInfo(cot).Rotation.Y, world.Describe(cot)));
        }

        public void a_command_buys_and_the_goods_change_hands()
        {
            StockId coins = scenario.FindStock("coins");
            CommandId command = world.Command(ada, scenario.FindAction("buy"), table);
            Expect.Equal(command, world.GetCommands(ada).Single().Id);
            world.Tick(8);
            Expect.Equal((3, 2), (world.GetStock(ada, coins), world.GetStock(table, coins)));
            Expect.Equal(table, world.TakeEvents(new WorldEvent[99]).ToArray().Single(it => it.Kind == EventKinds.Handover).To.AsObject);
        }

        public void a_job_is_kept_to_a_group()
        {
            GroupHandle staff = world.FindOrAddGroup("staff");
            world.SetMember(bo, staff, true);
            JobHandle job = world.PostJob(new NewJob { Action = scenario.FindAction("sweep"), Target = table, Group = staff, Priority = 9 });
            world.Tick(1);
            Expect.Equal((bo, staff), (world.GetInfo(job).Worker, world.GetGroups(bo).Single()));
        }

        public void a_gathering_is_held_until_the_game_ends_its_stage()
        {
            world.SetNeed(bo, scenario.FindNeed("hunger"), 0);
            GatheringHandle briefing = world.StartGathering(scenario.FindGatheringKind("briefing"), table, 0);
            world.Cast(briefing, scenario.FindPart("speaker"), bo);
            world.Tick(20);
            Expect.Equal((briefing, briefing), (world.GetGathering(bo), ((Handle)world.List(Sort.Gathering).Single()).AsGathering));
            Expect.Equal((scenario.FindStage("speech"), true), (world.GetInfo(briefing).Stage, world.GetInfo(briefing).IsUnderWay));
            Expect.Equal((bo, true), world.GetMembers(briefing).Select(it => (it.Agent, it.IsThere)).Single());
            Expect.Has("speech", world.Explain(briefing));
            world.FinishStage(briefing);
            WorldEvent ended = world.TakeEvents(new WorldEvent[99]).ToArray().Single(it => it.Kind == EventKinds.GatheringEnded);
            Expect.Equal((briefing, Outcome.Done), (ended.Gathering, ended.Outcome));
        }

        public void a_guest_sees_when_the_game_answers_and_speaks()
        {
            using Scenario watchful = Scenario.Load(Inn, new Source("more", More), new Source("watch", @"
                include = 'english'
                characters.guest = { overrides = true, watches = 'guest', sight = 20, field_of_view = 360 }
                lines.hello = { on = 'greeting', says = 'Good day, {target}.' }"));
            world.Reload(watchful);
            world.SetBody(ada, Body.Hosted);
            world.SetBody(bo, Body.Hosted);
            world.SetHostedSight(true);
            world.Tick(3);
            Expect.Equal((0, 2), (world.GetContacts(ada).Length, world.GetSightLines(4).Length));
            world.AnswerSight(ada, bo, 1);
            world.Tick(3);
            Expect.Equal((bo, Awareness.Seeing), world.GetContacts(ada).Select(it => (it.Other, it.Awareness)).Single());

            Expect.That(world.Say(ada, watchful.FindPrompt("greeting"), bo));
            WorldEvent said = world.TakeEvents(new WorldEvent[99]).ToArray().Last(it => it.Kind == EventKinds.Said);
            Expect.Equal("Good day, Bo.", world.GetSaid(ada, said.Line, said.Text, said.Target));
            Expect.Equal(AnswerKind.Sighting, world.Ask(ada, AnswerKind.Memory, bo, 0, default, "").Single().Kind);
            Expect.Equal("Try the table.", world.AskInWords(ada, AnswerKind.Way, default, 0, default, "eat", 0));
        }

        public void a_standing_is_kept()
        {
            GroupHandle staff = world.FindOrAddGroup("staff");
            world.SetStanding(staff, bo, -0.5f);
            Expect.Equal((-0.5f, 0f), (world.GetStanding(staff, bo), world.GetStanding(staff, ada)));
        }

        public void the_map_can_be_edited()
        {
            WaypointHandle from = world.AddWaypoint(new Vec3(1, 0, 1)), to = world.AddWaypoint(new Vec3(9, 0, 9));
            world.SetPath(from, to, 2);
            Expect.Equal((to, 2), (world.GetPaths(from).Single().To, world.GetPaths(from).Single().Cost));
            PortalHandle stairs = world.AddPortal(scenario.FindPortalKind("stairs"), world.GetLocation(from), world.GetLocation(to));
            Expect.That(world.GetInfo(stairs).End2.Position.Z == 9 && world.IsInZone(world.GetInfo(stairs).End1, scenario.FindZone("snug")));
        }

        public void a_route_goes_round_a_wall_tile()
        {
            AreaId loft = scenario.FindArea("loft");
            world.SetTiles(loft, new Vec3(0, 0, 0), new Vec3(1, 0, 0), new Vec3(0, 0, 1), 3, new float[] { 1, -1, 1, 1, 1, 1 });
            Location from = new Location(new Vec3(0, 0, 0), loft), to = new Location(new Vec3(2, 0, 0), loft);
            Expect.Equal((3, false), (world.FindRoute(from, to).Length, world.IsInView(from, to)));
        }

        public void a_schedule_gives_a_role_and_feelings_can_be_set()
        {
            world.SetSchedule(ada, scenario.FindSchedule("chores"));
            world.Tick(1);
            Expect.Equal(("monday", "morning"), (world.GetWeekday(), world.GetAppointment(ada).Name));
            Expect.Equal("zeal", world.GetRoleMap(ada, world.GetRoles(ada).Single())[0].Name);
            world.SetEmotion(ada, scenario.FindEmotion("joy"), 0.5f);
            world.SetRelationship(ada, bo, scenario.FindRelationship("liking"), -0.25f);
            Expect.Equal((0.5f, bo), (world.GetEmotion(ada, scenario.FindEmotion("joy")), world.GetAcquaintances(ada).Single()));
            Expect.That(world.GetSchedule(bo).IsNone);
        }

        public void facts_are_told_sent_and_planned_with()
        {
            var dusty = new Fact(scenario.FindFact("?thing is dusty"), table);
            Expect.That(dusty == world.ReadFact("table is dusty") && world.DescribeFact(dusty) == "table is dusty");
            world.SetGoal(ada, world.ReadFact("the inn is clean"));
            Expect.Has("dusty", world.GetPlans(ada).Single().Failed);
            world.SetTrust(ada, bo, Trust.Blind);
            Expect.That(world.Tell(bo, ada, dusty, true) && world.GetBeliefs(ada).Single().Source == bo && !world.Knows(bo, dusty));
            world.Send(new Message { Event = scenario.FindEvent("bell"), To = Audience.Agent, Agent = bo });
            world.Tick(1);
            Expect.That(world.Knows(bo, dusty) && world.GetGoal(bo) == Fact.None);
        }

        public void a_learner_gives_a_world_its_policy()
        {
            PolicyId reach = scenario.FindPolicy("reach");
            using var learner = new Learner(scenario, reach);
            Expect.Equal("rise", scenario.NameOf(learner.NextMove(new uint[] { 1 })));
            Expect.Equal(Episode.Over, learner.Report(new uint[] { 2 }, 1, true));
            Expect.Equal((1u, reach), (learner.GetEpisodes(), world.SetPolicy(learner.GetPolicy())));
        }

        public void an_agent_explains_itself_and_is_tallied()
        {
            world.StartTally();
            world.Observe(new[] { new Observer(new Vec3(500, 0, 0), 1) });
            world.Tick(10);
            Expect.Has("eat", world.Explain(ada));
            Expect.Equal((3, Detail.Far), (world.GetMenu(ada, table).Length, world.GetInfo(ada).Detail));
            Expect.That(world.GetTally().Walking > 0 && world.GetActionTallies()[0].Started > 0 && world.GetCounters().Decisions > 0);
        }

        public void a_save_opens_against_a_patched_scenario_and_says_what_changed()
        {
            using Scenario patched = Scenario.Load(Inn, new Source("more", More + "needs.thirst = {}"));
            using World loaded = World.Load(patched, world.Save(), out Change[] changes);
            Expect.Equal((ChangeKind.Defaulted, "Ada"), (changes.Single().Kind, loaded.GetNameOf(ada)));
            Expect.Has("thirst", changes.Single().Subject);
            loaded.Remove(bo);
            Expect.Equal("Bo", loaded.GetNameOf(loaded.ImportAgent(world.Export(bo), default, out _)));
        }

        public void a_parameter_is_tuned_in_a_scenario_or_in_a_world()
        {
            const string Path = "needs.hunger.fills_in";
            using Scenario tuned = scenario.WithParameter(Path, Library.ParseDuration("1h 30m"));
            Expect.Equal(1200, world.Scenario.GetParameter(Path));
            world.SetParameter(Path, 60);
            Expect.Equal((5400, 60), (tuned.GetParameter(Path), world.Scenario.GetParameter(Path)));
        }

        public void a_recording_plays_back_to_the_same_state()
        {
            world.StartRecording(1);
            world.SetNumber(default, scenario.FindNumber("noise"), 3);
            world.RunBeats(100);
            using World replay = World.OpenReplay(world.GetRecording());
            Expect.Equal((ReplayState.Finished, 100UL), (replay.Advance(1000, out ulong beat), beat));
            Expect.Equal(world.GetStateHash(), replay.GetStateHash());
        }
    }
}
