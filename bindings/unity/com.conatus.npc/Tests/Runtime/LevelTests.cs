using System.Collections;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.SceneManagement;
using UnityEngine.TestTools;

namespace Conatus.PlayTests
{
    public sealed class LevelTests : Room
    {
        private const string TwoFloors = "areas = { hall = {}, loft = {} }";

        [UnityTest]
        public IEnumerator a_wall_blocks_the_view_until_it_is_disabled_and_outlasts_its_scene_and_a_load()
        {
            byte[] before = Home.Save();
            Scene level = NewScene();
            SceneManager.SetActiveScene(level);
            ConatusWall wall = AddSolid(new Vector3(0, 1, 0), new Vector3(0.2f, 2, 6)).AddComponent<ConatusWall>();
            foreach (bool isStanding in new[] { true, false, true })
            {
                wall.enabled = isStanding;
                yield return null;
                Assert.AreEqual(!isStanding, IsInView());
            }
            Home.Load(before);
            yield return null;
            Assert.That(!IsInView());
            yield return SceneManager.UnloadSceneAsync(level);
            yield return null;
            Assert.That(!IsInView());

            bool IsInView() => World.IsInView(At(-2, 0).ToConatus(), At(2, 0).ToConatus());
        }

        [UnityTest]
        public IEnumerator a_zone_gets_its_box_and_keeps_it_over_a_load()
        {
            AddToScenario("zones.kitchen = {}");
            byte[] before = Home.Save();
            ConatusZone zone = Add<ConatusZone>("Kitchen", At(5, 0));
            (zone.Zone, zone.transform.localScale) = ("kitchen", new Vector3(4, 1, 4));
            yield return null;
            Home.Load(before);
            yield return null;
            ZoneId kitchen = World.Scenario.FindZone("kitchen");
            Assert.That(World.IsInZone(At(6.5f, 1).ToConatus(), kitchen) && !World.IsInZone(At(2.5f, 1).ToConatus(), kitchen));
        }

        [UnityTest]
        public IEnumerator a_patrol_goes_by_each_stop_of_its_path()
        {
            AddToScenario("actions.guard = { moving = 'patrol', lasts = '1m' }\nobjects.post.offers = 'guard'");
            ConatusObject post = AddObject("post", At(2, 0));
            post.transform.rotation = Quaternion.Euler(0, 90, 0);
            ConatusPatrolPath path = Add<ConatusPatrolPath>("Path", At(2, 0), post);
            Transform[] stops = { AddChild(path, At(6, 0)), AddChild(path, At(6, 5)) };
            ConatusAgent guest = AddGuest(Vector3.zero);
            guest.Command("guard", post.Target);
            foreach (Transform stop in stops)
                yield return Until(() => Gap(guest, stop.position) < 0.6f);
        }

        [UnityTest]
        public IEnumerator each_area_gets_its_own_ground_and_a_portal_leads_between_them()
        {
            (ConatusArea hall, ConatusArea loft, ConatusPortal stairs) = AddTwoFloors();
            ConatusAgent guest = AddGuest(At(-2, 0));
            guest.transform.SetParent(hall.transform);
            AddObject("table", At(32, 0), loft);
            yield return UntilPhase(guest, Phase.Perform);
            Assert.Less(Gap(guest, At(32, 0)), 1.6f);
            Assert.Less(World.FindNearestGround(new Location(At(30, 0).ToConatus(), World.Scenario.FindArea("hall"))).Position.X, 5);

            ConatusAgent player = AddAgent("player", At(2, 0), hall);
            Assert.That(stairs.Send(player) && Gap(player, At(28, 0)) < 0.1f);
            stairs.EnabledInWorld = false;
            stairs.transform.position += Vector3.forward;
            yield return null;
            Assert.That(!stairs.Send(player) && World.GetInfo(stairs.Handle).End1.Position.Z == 1);
        }

        [UnityTest]
        public IEnumerator a_body_is_hidden_while_its_agent_is_in_an_area_that_is_not_loaded()
        {
            (ConatusArea hall, ConatusArea loft, _) = AddTwoFloors();
            ConatusAgent guest = AddGuest(At(-2, 0));
            guest.transform.SetParent(hall.transform);
            AddObject("table", At(32, 0), loft);
            yield return null;
            loft.enabled = false;
            yield return Until(() => !guest.gameObject.activeSelf);
            yield return UntilPhase(guest, Phase.Perform);
            loft.enabled = true;
            yield return Wait(0.1f);
            Assert.That(guest.gameObject.activeSelf && !guest.Simulated && Gap(guest, At(32, 0)) < 1.6f);
            yield return UntilPhase(guest, Phase.None);
            Assert.AreEqual(0, Failures.Count);
        }

        [UnityTest]
        public IEnumerator an_area_that_is_given_no_name_is_warned_of()
        {
            AddToScenario(TwoFloors);
            Add<ConatusArea>("Loft", Vector3.zero);
            ExpectLog(LogType.Warning, "Choose one of: hall, loft");
            yield return null;
        }

        [UnityTest]
        public IEnumerator an_area_with_waypoints_keeps_to_them_and_not_to_the_mesh()
        {
            AddToScenario("waypoint = [{ name = 'a', at = [-4, 0, 0], to = 'b' }, { name = 'b', at = [0, 0, 4], to = 'c' }, { name = 'c', at = [4, 0, 0] }]");
            AddFloor(Vector3.zero, 14, 10);
            Bake();
            yield return null;
            Assert.That(World.FindRoute(At(-5, 0).ToConatus(), At(5, 0).ToConatus()).Any(it => it.Position.Z == 4));
        }

        [UnityTest]
        public IEnumerator bodies_are_made_for_what_the_scenario_lays_out_and_again_after_a_load()
        {
            AddToScenario("spawn = [{ character = 'guest', name = 'Ada' }]\nplace = [{ object = 'table', at = [5, 0, 0] }]");
            List<ConatusThing> made = AddBodies("Ada", "table");
            yield return null;
            ConatusAgent ada = made.OfType<ConatusAgent>().Single();
            Assert.AreEqual(("Ada", 1f, 5f), (ada.name, ada.transform.position.y, made.OfType<ConatusObject>().Single().transform.position.x));
            byte[] save = Home.Save();
            yield return UntilPhase(ada, Phase.Perform);
            Assert.Less(Gap(ada, At(5, 0)), 1.6f);
            Home.Load(save);
            yield return Wait(0.1f);
            Assert.AreEqual((4, 2, 1, 1), (made.Count, made.Distinct().Count(), Count(Sort.Agent), Count(Sort.Object)));
            Assert.That(ada.isActiveAndEnabled && Gap(ada, Vector3.zero) < 0.5f);
        }

        [UnityTest]
        public IEnumerator a_body_from_the_table_gives_way_to_the_agents_own()
        {
            AddToScenario("spawn = [{ character = 'guest', name = 'Ada' }]");
            List<ConatusThing> made = AddBodies("guest");
            yield return null;
            ConatusAgent own = AddAgent("guest", At(3, 0));
            own.name = "Ada";
            yield return Wait(0.1f);
            Assert.That(own.IsInWorld && !made.Single().isActiveAndEnabled && Count(Sort.Agent) == 1);
        }

        [UnityTest]
        public IEnumerator giving_a_loaded_world_its_level_again_changes_nothing()
        {
            AddToScenario("zones.kitchen = {}");
            AddWalledFloor();
            Bake();
            Add<ConatusZone>("Kitchen", At(5, 0)).Zone = "kitchen";
            Add<ConatusWall>("Wall", At(5, -3));
            Add<ConatusSlot>("Seat", At(4, 2), AddObject("table", At(4, 3)));
            AddGuest(At(-4, 3)).Simulated = true;
            yield return Wait(2);
            (byte[] save, ulong hash) = (Home.Save(), World.GetStateHash());
            Home.Load(save);
            Home.Tick(0);
            Assert.AreEqual(hash, World.GetStateHash());
        }

        [UnityTest]
        public IEnumerator a_saved_object_that_was_made_at_run_time_gets_a_body_from_the_table()
        {
            List<ConatusThing> made = AddBodies("crate");
            ConatusObject crate = AddObject("crate", At(3, 0));
            byte[] save = Home.Save();
            Object.Destroy(crate.gameObject);
            yield return null;
            Home.Load(save);
            yield return Wait(0.1f);
            Assert.AreEqual(3f, made.Single().transform.position.x);
            Object.Destroy(made[0].gameObject);
            yield return Wait(0.1f);
            Assert.AreEqual((0, 1), (Count(Sort.Object), made.Count));
        }

        [UnityTest]
        public IEnumerator only_those_near_an_observer_have_bodies_and_are_near()
        {
            AddToScenario("spawn = [{ character = 'guest', name = 'Ada' }, { character = 'guest', name = 'Bo', at = [80, 0, 0] }]");
            List<ConatusThing> made = AddBodies("guest");
            ConatusObserver camera = Add<ConatusObserver>("Camera", Vector3.zero);
            yield return Wait(0.1f);
            Assert.AreEqual(("Ada", Detail.Far), (made.Single().name, World.GetInfo(World.FindNamed(Sort.Agent, "Bo").AsAgent).Detail));
            camera.transform.position = At(80, 0);
            yield return Wait(0.1f);
            Assert.AreEqual(("Bo", 2), (made.Distinct().Single(it => it.isActiveAndEnabled).name, Count(Sort.Agent)));
        }

        [UnityTest]
        public IEnumerator a_collider_blocks_sight_while_rays_are_on()
        {
            AddToScenario("characters.guard = { sight = 20, watches = 'player' }");
            GameObject screen = AddSolid(new Vector3(0, 1, 3), new Vector3(4, 3, 0.2f));
            Home.PhysicsSight.Enabled = true;
            ConatusAgent guard = AddGuest(Vector3.zero);
            guard.Character = "guard";
            AddGuest(At(0, 6)).Character = "player";
            Physics.SyncTransforms();
            yield return Wait(5);
            Assert.That(!IsSeeing());
            screen.SetActive(false);
            yield return Until(IsSeeing);

            bool IsSeeing() => World.GetContacts(guard.Handle).Any(it => it.Awareness == Awareness.Seeing);
        }

        private List<ConatusThing> AddBodies(params string[] names)
        {
            foreach (string name in names)
            {
                var prefab = GameObject.CreatePrimitive(PrimitiveType.Capsule);
                prefab.SetActive(false);
                Home.Bodies.Add(new BodyPrefab(name, prefab));
            }
            var made = new List<ConatusThing>();
            Home.BodyMade.AddListener(made.Add);
            return made;
        }

        private (ConatusArea Hall, ConatusArea Loft, ConatusPortal Stairs) AddTwoFloors()
        {
            AddToScenario(TwoFloors);
            (ConatusArea hall, ConatusArea loft) = (Add<ConatusArea>("Hall", Vector3.zero), Add<ConatusArea>("Loft", Vector3.zero));
            (hall.Area, loft.Area) = ("hall", "loft");
            AddFloor(Vector3.zero, 8, 6).transform.SetParent(hall.transform);
            AddFloor(At(30, 0), 8, 6).transform.SetParent(loft.transform);
            Bake();
            ConatusPortal stairs = Add<ConatusPortal>("Stairs", At(2, 0), hall);
            (stairs.Kind, stairs.Exit) = ("stairs", AddChild(loft, At(28, 0)));
            return (hall, loft, stairs);
        }
    }
}
