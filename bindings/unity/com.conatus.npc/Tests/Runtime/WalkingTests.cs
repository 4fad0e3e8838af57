using System.Collections;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.AI;
using UnityEngine.TestTools;

namespace Conatus.PlayTests
{
    public sealed class WalkingTests : Room
    {
        [UnityTest]
        public IEnumerator a_capsule_with_only_a_driver_walks_round_a_wall() => WalkRoundTheWall(_ => { });

        [UnityTest]
        public IEnumerator so_does_one_with_a_nav_mesh_agent() => WalkRoundTheWall(guest => AddNavigation(guest));

        [UnityTest]
        public IEnumerator so_does_one_with_a_character_controller() => WalkRoundTheWall(AddController);

        [UnityTest]
        public IEnumerator so_does_a_simulated_one() => WalkRoundTheWall(guest => guest.Simulated = true);

        [UnityTest]
        public IEnumerator so_does_one_that_was_baked_into_the_mesh_as_a_hole()
        {
            AddSolid(new Vector3(-4, 1, 3), new Vector3(1, 2, 1)).SetActive(false);
            return WalkRoundTheWall(_ => { });
        }

        [UnityTest]
        public IEnumerator a_driver_leaves_an_idle_player_where_the_game_has_it()
        {
            AddFloor(Vector3.zero, 14, 10);
            ConatusAgent player = AddGuest(Vector3.up * 3);
            player.Character = "player";
            AddController(player);
            yield return Wait(1);
            Assert.AreEqual(4f, player.transform.position.y);
        }

        [UnityTest]
        public IEnumerator a_stopping_distance_keeps_no_point_out_of_reach_and_is_put_back()
        {
            AddWalledFloor();
            Bake();
            ConatusAgent guest = AddGuest(At(-4, 3));
            NavMeshAgent navigation = AddNavigation(guest);
            (navigation.stoppingDistance, navigation.speed) = (1, 7);
            guest.Command("go", (Location)At(-4, -3).ToConatus());
            yield return UntilPhase(guest, Phase.Perform);
            yield return Wait(0.4f);
            Assert.Less(Gap(guest, At(-4, -3)), 0.5f);
            Assert.AreEqual((0, 1f, 7f), (Failures.Count, navigation.stoppingDistance, navigation.speed));
        }

        [UnityTest]
        public IEnumerator a_body_waits_for_a_mesh_that_is_baked_later()
        {
            AddWalledFloor();
            ConatusAgent guest = AddGuest(At(-4, 3));
            ExpectLog(LogType.Warning, "Failed to create agent");
            AddNavigation(guest);
            AddObject("table", At(4, 3));
            yield return Wait(3);
            Bake();
            yield return UntilPhase(guest, Phase.Enter);
            Assert.That(Failures.Count == 0 && Gap(guest, At(4, 3)) < 1.6f);
            Assert.That(World.FindRoute(At(-4, 3).ToConatus(), At(4, 3).ToConatus()).Any(it => it.Position.Z < -1), "the mesh has become the ground");
        }

        [UnityTest]
        public IEnumerator a_body_that_was_simulated_off_the_mesh_is_put_back_on_it()
        {
            AddFloor(Vector3.zero, 14, 10);
            Bake();
            ConatusAgent guest = AddGuest(At(-4, 3));
            NavMeshAgent navigation = AddNavigation(guest);
            guest.Simulated = true;
            guest.Teleport(At(-8, 3), World.Scenario.NameOf(default(AreaId)));
            guest.Simulated = false;
            AddObject("table", At(4, 3));
            yield return UntilPhase(guest, Phase.Enter);
            Assert.That(navigation.isOnNavMesh && Failures.Count == 0 && Gap(guest, At(4, 3)) < 1.6f);
        }

        [UnityTest]
        public IEnumerator a_link_that_only_unity_knows_is_crossed()
        {
            AddFloor(At(-4, 0), 6, 6);
            AddFloor(At(4, 0), 6, 6);
            Bake();
            NavMeshLinkInstance link = NavMesh.AddLink(new NavMeshLinkData { startPosition = At(-2, 0), endPosition = At(2, 0), bidirectional = true, costModifier = -1 });
            ConatusAgent guest = AddGuest(At(-5, 1));
            AddObject("table", At(5, 1));
            ExpectLog(LogType.Warning, "joined only by links");
            yield return UntilPhase(guest, Phase.Enter);
            NavMesh.RemoveLink(link);
            Assert.That(Failures.Count == 0 && Gap(guest, At(5, 1)) < 1.6f);
        }

        [UnityTest]
        public IEnumerator a_place_that_no_path_leads_to_is_unreachable()
        {
            AddFloor(At(-4, 0), 6, 6);
            AddFloor(At(6, 0), 6, 6);
            Bake();
            Home.UseNavMesh = false;
            AddNavigation(AddGuest(At(-5, 1)));
            AddObject("table", At(7, 1));
            yield return Until(() => Failures.Count > 0);
            Assert.AreEqual(Reason.Unreachable, Failures[0].Reason);
        }

        [UnityTest]
        public IEnumerator a_body_catches_up_with_a_target_that_moves_in_every_frame() => CatchUp(_ => { });

        [UnityTest]
        public IEnumerator a_nav_mesh_agent_does_so_too() => CatchUp(guest => AddNavigation(guest));

        [UnityTest]
        public IEnumerator a_load_moves_a_character_controller()
        {
            AddFloor(Vector3.zero, 14, 10);
            ConatusAgent guest = AddGuest(At(-4, 0));
            AddController(guest);
            AddObject("table", At(4, 0));
            byte[] save = Home.Save();
            yield return UntilPhase(guest, Phase.Enter);
            Home.Load(save);
            yield return Wait(0.1f);
            Assert.Less(Gap(guest, At(-4, 0)), 0.5f);
        }

        [UnityTest]
        public IEnumerator a_body_lines_up_with_its_seat_and_leaves_it_again() => SitAndRise(_ => { });

        [UnityTest]
        public IEnumerator a_nav_mesh_agent_lets_it_do_so() => SitAndRise(guest => AddNavigation(guest));

        [UnityTest]
        public IEnumerator a_character_controller_lets_it_do_so() => SitAndRise(AddController);

        [UnityTest]
        public IEnumerator a_nav_mesh_agent_stands_while_its_world_is_paused_and_is_the_games_while_it_is_taken()
        {
            AddFloor(Vector3.zero, 14, 10);
            Bake();
            ConatusAgent guest = AddGuest(At(-4, 0));
            NavMeshAgent navigation = AddNavigation(guest);
            AddObject("table", At(5, 0));
            yield return Until(() => guest.transform.position.x > -3);
            Home.enabled = false;
            Vector3 paused = guest.transform.position;
            yield return Wait(1);
            Assert.Less(Gap(guest, paused), 0.1f);
            Home.enabled = true;
            yield return Until(() => guest.transform.position.x > -2);
            guest.Taken = true;
            navigation.SetDestination(At(-5, 3));
            yield return Until(() => Gap(guest, At(-5, 3)) < 0.3f);
        }

        [UnityTest]
        public IEnumerator a_class_that_extends_the_driver_takes_over_its_steps()
        {
            ConatusAgent guest = AddAgent("guest", At(-4, 0));
            Hopper hopper = guest.gameObject.AddComponent<Hopper>();
            AddObject("table", At(4, 0));
            yield return UntilPhase(guest, Phase.Perform);
            yield return null;
            Assert.That(hopper.Metres > 6 && hopper.Played.Contains("walk") && hopper.Played.Last() == "eat");
        }

        private static NavMeshAgent AddNavigation(ConatusAgent guest)
        {
            NavMeshAgent navigation = guest.gameObject.AddComponent<NavMeshAgent>();
            navigation.baseOffset = 1;
            return navigation;
        }

        private static void AddController(ConatusAgent guest)
        {
            Object.DestroyImmediate(guest.GetComponent<CapsuleCollider>());
            guest.gameObject.AddComponent<CharacterController>();
        }

        private IEnumerator WalkRoundTheWall(System.Action<ConatusAgent> equip)
        {
            AddWalledFloor();
            Bake();
            ConatusAgent guest = AddGuest(At(-4, 3));
            equip(guest);
            AddObject("table", At(4, 3));
            yield return UntilPhase(guest, Phase.Enter, () =>
            {
                Vector3 here = guest.transform.position;
                Assert.That(System.Math.Abs(here.x) > 0.3f || here.z < -1, "it keeps out of the wall");
                Assert.AreEqual(1, here.y, 0.2f);
            });
            Assert.That(Failures.Count == 0 && Gap(guest, At(4, 3)) < 1.6f);
        }

        private IEnumerator CatchUp(System.Action<ConatusAgent> equip)
        {
            AddFloor(Vector3.zero, 30, 10);
            Bake();
            ConatusAgent guest = AddGuest(At(-12, 0));
            equip(guest);
            ConatusObject cart = AddObject("table", At(-6, 2));
            yield return UntilPhase(guest, Phase.Enter, () => cart.transform.position += Vector3.right * (0.3f * Frame));
            Assert.That(Failures.Count == 0 && cart.transform.position.x < -3 && Gap(guest, cart.transform.position) < 1.6f);
        }

        private IEnumerator SitAndRise(System.Action<ConatusAgent> equip)
        {
            AddFloor(Vector3.zero, 14, 10);
            AddSolid(new Vector3(4, 0.45f, 0), new Vector3(0.9f, 0.9f, 0.9f));
            Bake();
            ConatusObject table = AddObject("table", At(4, 0));
            table.transform.rotation = Quaternion.Euler(0, 90, 0);
            Add<ConatusSlot>("Seat", At(4, 0.3f), table).transform.rotation = Quaternion.Euler(0, 180, 0);
            ConatusAgent guest = AddGuest(At(-4, 0));
            equip(guest);
            yield return UntilPhase(guest, Phase.Exit);
            Assert.Less(Gap(guest, At(4, 0.3f)), 0.01f);
            Assert.Less(Quaternion.Angle(guest.transform.rotation, Quaternion.Euler(0, 180, 0)), 1);
            guest.Command("go", (Location)At(-4, 0).ToConatus());
            yield return Until(() => Gap(guest, At(-4, 0)) < 0.6f);
            Assert.AreEqual(0, Failures.Count);
        }

        private sealed class Hopper : ConatusDriver
        {
            internal float Metres { get; private set; }

            internal List<string> Played { get; } = new List<string>();

            protected override void Move(Vector3 velocity, float seconds)
            {
                Metres += velocity.magnitude * seconds;
                transform.position += velocity * seconds;
            }

            protected override void Play(IReadOnlyList<string> names) => Played.AddRange(names);
        }
    }
}
