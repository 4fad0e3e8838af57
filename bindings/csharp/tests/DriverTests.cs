using System;
using Conatus.Hosting;

namespace Conatus.Tests
{
    internal sealed class DriverTests : Game
    {
        private const float Loop = float.PositiveInfinity;

        public void each_phase_plays_its_animation_and_ends_with_it()
        {
            (Body.Clips["walk"], Body.Clips["eat_enter"], Body.Clips["eat"], Body.Clips["idle"]) = (Loop, 0.5f, Loop, Loop);
            foreach ((Phase phase, string clip, float after) in new[]
            {
                (Phase.Travel, "walk", 0), (Phase.Enter, "eat_enter", 4.8f), (Phase.Perform, "eat", 0.5f), (Phase.Exit, "idle", 5f),
            })
            {
                float took = RunUntil(phase);
                Expect.That(Math.Abs(took - after) < 0.5f + after / 5, $"{phase} came after {after} s and not {took} s");
                // The last steps of a walk blend into the next phase.
                Expect.That(Expect.Soon(() => Body.Playing == clip, Frame) < 0.35f, $"{clip} plays");
            }
            Expect.Equal(Outcome.Done, RunUntil(EventKinds.Ended).Outcome);
        }

        public void a_body_goes_at_the_gait_of_its_action()
        {
            using Scenario hurried = Scenario.Load(new Source("inn", Inn), new Source("haste", "actions.eat = { overrides = true, gait = 2 }"));
            World.Reload(hurried);
            RunUntil(Phase.Travel);
            Expect.That(RunUntil(Phase.Enter) < 3);
        }

        public void a_phase_whose_animation_loops_lasts_as_long_as_the_scenario_says()
        {
            Body.Clips["eat_enter"] = Loop;
            RunUntil(Phase.Enter);
            Expect.That(Math.Abs(RunUntil(Phase.Perform) - 2) < 0.2f);
        }

        public void an_animation_that_is_left_early_ends_its_phase()
        {
            Body.Clips["eat_enter"] = 60;
            RunUntil(Phase.Enter);
            Run(0.2f);
            Body.Playing = "";
            Expect.That(RunUntil(Phase.Perform) < 0.1f);
        }

        public void a_loop_is_not_started_again_from_one_phase_to_the_next()
        {
            Body.Clips["idle"] = Loop;
            RunUntil(Phase.Exit);
            Expect.Equal(1, Body.Starts);
        }

        public void a_path_that_ends_within_reach_is_an_arrival()
        {
            Body.PathFallsShortBy = 1.2f;
            RunUntil(EventKinds.Started);
            Expect.That(Body.Position.X < 9);
        }

        public void a_path_that_ends_out_of_reach_fails_as_unreachable()
        {
            Body.PathFallsShortBy = 4;
            Expect.Equal(Reason.Unreachable, RunUntil(EventKinds.Ended).Reason);
        }

        public void a_stuck_body_tries_one_new_path_and_then_gives_up()
        {
            Body.BlockedAt = 6;
            Expect.Equal(Reason.NoProgress, RunUntil(EventKinds.Ended).Reason);
            Frame();
            Expect.Equal((2, WalkState.Ended), (Body.Paths, Body.State));
            Expect.That(World.GetClock().Time < 10, "the driver saw it before the world lost patience");
        }

        public void a_body_that_walks_into_its_target_has_arrived()
        {
            Body.BlockedAt = 1.2f;
            RunUntil(Phase.Enter);
            Expect.That(Body.Position.X < 9 && Body.Paths == 1);
        }

        public void a_walk_follows_a_target_that_moves()
        {
            Run(1);
            Table.Body.Position = new Vec3(0, 0, 8);
            RunUntil(Phase.Enter);
            Expect.That(Body.Position.DistanceTo(Table.Body.Position) < 1);
        }

        public void it_turns_the_way_that_the_slot_faces()
        {
            Table.Leave();
            Join(new ObjectTie(new Puppet { Position = new Vec3(0, 0, 3) }, "stool", "stool"));
            RunUntil(Phase.Perform);
            Expect.Equal(1, Body.Facing.X);
        }

        public void it_goes_round_a_danger_that_the_agent_knows()
        {
            var fire = new Puppet { Position = new Vec3(5, 0, 0.1f) };
            World.SetKnown(Guest.Agent, Join(new DangerTie(fire, "fire", "fire")).Thing, true);
            Expect.Soon(() => Intent.Phase == Phase.Enter, () =>
            {
                Frame();
                Expect.That(Body.Position.DistanceTo(fire.Position) > 1.5f, "it keeps clear");
            });
        }

        public void a_portal_plays_its_step_and_puts_the_body_at_the_other_end()
        {
            Table.Leave();
            AreaId loft = World.Scenario.FindArea("loft");
            World.AddPortal(World.Scenario.FindPortalKind("stairs"), new Vec3(2, 0, 0), new Location(new Vec3(100, 0, 0), loft));
            Join(new ObjectTie(new Puppet { Position = new Vec3(103, 0, 0) }, "table", "upstairs") { Area = "loft" });
            Body.Clips["climb"] = 1;
            Expect.Soon(() => Body.Playing == "climb", Frame);
            Expect.That(RunUntil(Phase.Perform) < 6 && Body.Position.X > 102);
            Expect.Equal(loft, World.GetInfo(Guest.Agent).Location.Area);
        }

        public void with_no_walker_it_follows_the_cores_route_round_a_wall()
        {
            World.SetUpAxis(new Vec3(0, 1, 0));
            World.SetWalls(default, 0, new[] { new Vec3(5, 0, -3), new Vec3(5, 0, 3) });
            Guest.Driver = new Driver(Body);
            Expect.Soon(() => Body.Position.X > 5, Frame);
            Expect.That(Math.Abs(Body.Position.Z) > 2.9f && Body.Paths == 0);
            Expect.Equal(Outcome.Done, RunUntil(EventKinds.Ended).Outcome);
        }

        public void a_pause_halts_the_walk_and_it_goes_on_afterwards()
        {
            Run(1);
            World.SetPaused(Guest.Agent, true);
            Frame();
            Vec3 frozen = Body.Position;
            Run(20);
            Expect.Equal(frozen, Body.Position);
            World.SetPaused(Guest.Agent, false);
            Expect.Equal(Outcome.Done, RunUntil(EventKinds.Ended).Outcome);
        }

        public void a_taken_body_is_left_to_the_game()
        {
            (Body.Clips["idle"], Body.Clips["fight"]) = (Loop, Loop);
            Run(1);
            Guest.IsTaken = true;
            Body.WalkTo(new Vec3(-3, 0, 0));
            Body.TryPlay("fight");
            Run(4);
            Expect.That(Body.Position.X < -2.9f && Body.Playing == "fight");
            Guest.IsTaken = false;
            RunUntil(Phase.Perform);
        }

        public void a_late_or_doubled_report_from_the_game_does_not_upset_it()
        {
            RunUntil(Phase.Travel);
            Ticket travel = Intent.Ticket;
            RunUntil(Phase.Enter);
            Ticket enter = Intent.Ticket;
            Expect.That(!World.ReportFailure(Guest.Agent, travel, Reason.HostFailed));
            Expect.That(World.Report(Guest.Agent, enter, Outcome.Done) && !World.Report(Guest.Agent, enter, Outcome.Done));
            Expect.Equal(Outcome.Done, RunUntil(EventKinds.Ended).Outcome);
        }

        public void a_talk_with_the_player_stays_open_unless_the_driver_is_to_end_it()
        {
            Table.Leave();
            AgentTie player = Join(new AgentTie(new Puppet { Position = new Vec3(1, 0, 0) }, "player", "player"));
            World.Command(player.Agent, World.Scenario.FindAction("chat"), Guest.Agent);
            player.Happened += happened =>
            {
                if (happened.Kind == EventKinds.Phase && happened.Phase != Phase.Perform)
                    World.Report(player.Agent, happened.Ticket, Outcome.Done);
            };
            RunUntil(Phase.Perform);
            Run(10);
            Expect.Equal(Phase.Perform, Intent.Phase);
            Guest.Driver.EndsInteractions = true;
            Expect.That(RunUntil(Phase.None) < 1);
        }

        public void a_simulated_body_follows_the_world_and_can_be_handed_back()
        {
            Body.Clips["walk"] = Loop;
            Run(1);
            Guest.IsSimulated = true;
            Run(2);
            Expect.That(Body.State == WalkState.Ended && Body.Position.X > 5 && Body.Playing == "walk");
            Guest.IsSimulated = false;
            Expect.Equal(Outcome.Done, RunUntil(EventKinds.Ended).Outcome);
        }
    }
}
