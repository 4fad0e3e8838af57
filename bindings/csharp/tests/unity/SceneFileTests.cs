using System;
using System.Collections;
using System.IO;
using System.Linq;
using Conatus.PlayTests;
using NUnit.Framework;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.AI;
using UnityEngine.SceneManagement;
using UnityEngine.TestTools;
using Object = UnityEngine.Object;

namespace Conatus.Tests
{
    /// <summary>Scenes whose files change between loads, or are older than ids. Only the stand-ins can write those while a game runs.</summary>
    internal sealed class SceneFileTests : Room
    {
        /// <summary>Release 0.1 had this path in the keys of its save.</summary>
        private const string Level = "Assets/Test.unity";

        [UnityTest]
        public IEnumerator furniture_that_a_patch_of_its_level_has_moved_stays_moved_after_a_load()
        {
            Scene level = LoadLevel(() => Stamp(AddObject("table", At(1, 0)), "table"));
            (ObjectHandle saved, byte[] save) = (Stage.All<ConatusObject>().Single().Handle, Home.Save());
            yield return SceneManager.UnloadSceneAsync(level);
            Object.DestroyImmediate(Home.gameObject);
            ConatusWorld next = AddWorld(Inn);
            LoadLevel(() => Stamp(AddObject("table", At(6, 0)), "table"));
            next.Load(save);
            ConatusObject table = Stage.All<ConatusObject>().Single();
            Assert.AreEqual((saved, 6f, 6f), (table.Handle, table.transform.position.x, next.World.GetInfo(saved).Location.Position.X));
        }

        [UnityTest]
        public IEnumerator things_with_no_ids_are_found_again_and_also_once_they_have_ids()
        {
            Scene level = LoadCrates(hasIds: false);
            ObjectHandle[] crates = Stage.All<ConatusObject>().Select(it => it.Handle).ToArray();
            World.Remove(crates[1]);
            byte[] save = Home.Save();
            foreach (bool hasIds in new[] { false, true })
            {
                yield return SceneManager.UnloadSceneAsync(level);
                Home.Load(save);
                yield return null;
                Assert.AreEqual(0, Home.GetThingsWithoutBodies().Length);
                level = LoadCrates(hasIds);
                yield return null;
                ConatusObject[] bodies = Stage.All<ConatusObject>().ToArray();
                Assert.AreEqual((crates[0], false, crates[2], 2), (bodies[0].Handle, bodies[1].gameObject.activeSelf, bodies[2].Handle, Count(Sort.Object)));
            }
            Assert.AreEqual("crate 2", World.GetTextKey(crates[2]));

            Scene LoadCrates(bool hasIds) => LoadLevel(() =>
            {
                for (int index = 0; index < 3; index++)
                    Stamp(AddObject("crate", At(index, 0)), hasIds ? $"crate {index}" : "");
            });
        }

        [UnityTest]
        public IEnumerator things_and_walls_outlive_a_scene_that_counts_as_loaded_until_they_are_gone()
        {
            SceneManager.IsLoadedWhileUnloading = true;
            Scene level = LoadLevel(() =>
            {
                Stamp(AddObject("crate", At(3, 3)), "crate");
                Stamp(AddGuest(At(-3, 3)), "guest");
                AddSolid(Vector3.up, new Vector3(0.2f, 2, 6)).AddComponent<ConatusWall>();
            });
            yield return null;
            yield return SceneManager.UnloadSceneAsync(level);
            yield return null;
            Assert.AreEqual((1, 1, false), (Count(Sort.Object), Count(Sort.Agent), World.IsInView(At(-2, 0).ToConatus(), At(2, 0).ToConatus())));
        }

        [Test]
        public void a_save_of_the_first_release_opens_after_its_scene() => OpenOldSave(isSceneFirst: true, hasIds: true);

        [Test]
        public void it_opens_before_its_scene() => OpenOldSave(isSceneFirst: false, hasIds: true);

        [Test]
        public void it_opens_after_a_scene_that_has_not_been_saved_since() => OpenOldSave(isSceneFirst: true, hasIds: false);

        [Test]
        public void it_opens_before_such_a_scene() => OpenOldSave(isSceneFirst: false, hasIds: false);

        private static ConatusThing Stamp(ConatusThing thing, string id)
        {
            var stored = new SerializedObject(thing);
            stored.FindProperty("id").stringValue = id;
            stored.ApplyModifiedProperties();
            return thing;
        }

        /// <summary>The scene that release 0.1 ran, as it stood before play.</summary>
        private static void BuildOldInn(bool hasIds)
        {
            Transform room = new GameObject("Room").transform;
            ConatusObject[] tables = Array.ConvertAll(new[] { 10, 14, 18 }, x => AddObject("table", At(x, 0), room));
            tables[2].Key = "own key";
            ConatusAgent[] guests = { AddGuest(Vector3.zero), AddGuest(At(-20, 0)) };
            (guests[0].name, guests[1].name, guests[1].Persistent) = ("Ada", "Bo", true);
            Array.ForEach(guests, it => it.gameObject.AddComponent<NavMeshAgent>().baseOffset = 1);
            ConatusDanger fire = Add<ConatusDanger>("Fire", At(40, 0));
            fire.Kind = "fire";
            foreach (ConatusThing thing in tables.Concat<ConatusThing>(guests).Append(fire).Where(_ => hasIds))
                Stamp(thing, $"{thing.name} at {thing.transform.position.x}");
        }

        private Scene LoadLevel(Action build)
        {
            EditorStage.WriteScene(Level, build);
            return Keep(EditorSceneManager.LoadSceneInPlayMode(Level, new LoadSceneParameters(LoadSceneMode.Additive)));
        }

        /// <summary>That release's own components and library wrote it, on its stand-ins. Ada was on her way to the second table, the third had
        /// been moved, the fire had grown, Bo was disabled at x = -30, and a crate with the key "loot" had been made.</summary>
        private void OpenOldSave(bool isSceneFirst, bool hasIds)
        {
            string stem = Path.Combine(UnityRunner.Repository, "bindings/csharp/tests/saves/0.1-inn");
            Home.Scenarios[0] = ConatusScenario.Create(Source.FromFile(stem + ".conatus.toml"));
            AddFloor(Vector3.zero, 70, 4);
            Bake();
            if (isSceneFirst)
                LoadLevel(() => BuildOldInn(hasIds));
            Assert.AreEqual(0, Home.Load(File.ReadAllBytes(stem + ".save")).Length);
            if (!isSceneFirst)
                LoadLevel(() => BuildOldInn(hasIds));
            AddObject("crate", Vector3.zero).Key = "loot";
            // From then on, a save has the new keys.
            Home.Load(Home.Save());

            (ConatusObject[] objects, ConatusAgent[] guests) = (Stage.All<ConatusObject>().ToArray(), Stage.All<ConatusAgent>().ToArray());
            Assert.AreEqual((4, 2, 1, 2f), (Count(Sort.Object), Count(Sort.Agent), Count(Sort.Danger), World.GetInfo(Stage.All<ConatusDanger>().Single().Handle).Radius));
            Assert.AreEqual("10 14 19 -5", string.Join(" ", objects.Select(it => it.transform.position.x)));
            Assert.AreEqual("1 2 3", string.Join(" ", objects.Take(3).Select(it => it.GetStock("bread"))));
            Assert.AreEqual(hasIds ? "table at 14" : Level + "/Room/table:ConatusObject #2", World.GetTextKey(objects[1].Handle));
            Assert.Less(Vector3.Distance(guests[0].transform.position, new Vector3(4, 1, 0)), 0.2f);
            Assert.Less(Vector3.Distance(guests[1].transform.position, new Vector3(-30, 1, 0)), 0.2f);
            Assert.AreEqual(0.1f, guests[1].GetNeed("hunger"), 0.01f);
            Assert.AreEqual(0, World.GetLocation(guests[1].Handle).Position.Y, 0.1f);
            Assert.AreEqual(Rank.Command, guests[0].Intent.Rank);
            Expect.Soon(() => guests[0].Intent.Phase == Phase.Perform, Stage.Frame);
            Assert.Less(Gap(guests[0], At(14, 0)), 1.6f);
        }
    }
}
