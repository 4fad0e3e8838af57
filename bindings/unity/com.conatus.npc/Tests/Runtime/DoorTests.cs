using System.Collections;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.AI;
using UnityEngine.SceneManagement;
using UnityEngine.TestTools;

namespace Conatus.PlayTests
{
    /// <summary>A hall in the world's scene, and a loft in one that comes and goes.</summary>
    public sealed class DoorTests : Room
    {
        private Scene loft;

        [SetUp]
        public void AddHall()
        {
            AddToScenario("areas = { hall = {}, loft = {} }");
            Add<ConatusArea>("Hall", Vector3.zero).Area = "hall";
        }

        [UnityTest]
        public IEnumerator two_doors_make_one_portal_that_outlasts_a_scene_and_a_load()
        {
            ConatusDoor up = AddDoor(At(2, 0), "loft");
            ConatusAgent player = AddAgent("player", Vector3.zero);
            yield return null;
            ConatusDoor down = LoadLoft(At(28, 0));
            Assert.That(up.Send(player) && Gap(player, At(28, 0)) < 0.1f);
            Assert.That(down.Send(player) && Gap(player, At(2, 0)) < 0.1f);
            down.EnabledInWorld = false;
            yield return SceneManager.UnloadSceneAsync(loft);
            Home.Load(Home.Save());
            Assert.That(!up.Send(player));

            down = LoadLoft(At(29, 1));
            Assert.That(!down.EnabledInWorld && down.Handle == up.Handle && Count(Sort.Portal) == 1);
            up.EnabledInWorld = true;
            Assert.That(up.Send(player) && Gap(player, At(29, 1)) < 0.1f);
        }

        [UnityTest]
        public IEnumerator an_agent_goes_through_to_an_area_whose_scene_and_mesh_are_gone()
        {
            AddFloor(Vector3.zero, 8, 6);
            Bake();
            AddDoor(At(2, 0), "loft");
            ConatusAgent guest = AddGuest(At(-2, 0));
            guest.gameObject.AddComponent<NavMeshAgent>().baseOffset = 1;
            ConatusObject table = AddObject("table", At(32, 0), LoadLoft(At(28, 0)));
            Assert.That(table.IsInWorld);
            yield return null;
            yield return SceneManager.UnloadSceneAsync(loft);
            yield return UntilPhase(guest, Phase.Perform);
            Assert.AreEqual((false, "loft", 0), (guest.gameObject.activeSelf, World.Scenario.NameOf(World.GetLocation(guest.Handle).Area), Failures.Count));
            LogAssert.NoUnexpectedReceived();
        }

        [UnityTest]
        public IEnumerator doors_between_the_same_areas_are_told_apart_by_their_pairs()
        {
            AddDoor(At(2, 0), "loft");
            ConatusDoor back = AddDoor(At(-2, 0), "loft");
            ExpectLog(LogType.Exception, "give each a Pair");
            yield return null;
            back.enabled = false;
            (back.Pair, back.enabled) = ("back", true);
            LoadLoft(At(33, 0)).Pair = "back";
            ConatusAgent player = AddAgent("player", Vector3.zero);
            Assert.That(back.Send(player) && Gap(player, At(33, 0)) < 0.1f && Count(Sort.Portal) == 2);
        }

        [UnityTest]
        public IEnumerator a_door_that_leads_to_its_own_area_is_refused()
        {
            AddDoor(At(2, 0), "hall");
            ExpectLog(LogType.Exception, "must lead to another area");
            yield return null;
            Assert.AreEqual(0, Count(Sort.Portal));
        }

        private static ConatusDoor AddDoor(Vector3 position, string leadsTo)
        {
            ConatusDoor door = Add<ConatusDoor>("Door", position);
            door.LeadsTo = leadsTo;
            return door;
        }

        private ConatusDoor LoadLoft(Vector3 doorAt)
        {
            SceneManager.SetActiveScene(loft = NewScene());
            Add<ConatusArea>("Loft", Vector3.zero).Area = "loft";
            ConatusDoor door = AddDoor(doorAt, "hall");
            SceneManager.SetActiveScene(Home.gameObject.scene);
            return door;
        }
    }
}
