using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using Conatus.Editing;
using NUnit.Framework;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;
using UnityEngine.TestTools;

namespace Conatus.EditorTests
{
    public sealed class EditingTests
    {
        private const string Level = "Assets/ConatusTestScene.unity";
        private const string Copy = "Assets/ConatusTestCopy.unity";
        private const string Plain = "Assets/conatus-test.conatus";
        private const string Dotted = "Assets/conatus-test.conatus.toml";
        private const string Inn = "objects.table = { was = 'desk' }\ncharacters.guest = {}";

        private Scene scene;

        [SetUp]
        public void OpenScene() => scene = EditorSceneManager.NewScene(NewSceneSetup.EmptyScene, NewSceneMode.Single);

        [TearDown]
        public void DeleteAssets()
        {
            OpenScene();
            foreach (string path in new[] { Level, Copy, Plain, Dotted })
                AssetDatabase.DeleteAsset(path);
        }

        [Test]
        public void a_file_that_ends_in_conatus_is_a_scenario() => StringAssert.Contains("guest", Import(Plain, "characters.guest.mindless = true").Source.Text);

        [Test]
        public void so_is_one_that_ends_in_conatus_toml() => StringAssert.Contains("guest", Import(Dotted, "characters.guest.mindless = true").Source.Text);

        [Test]
        public void a_file_with_errors_is_imported_and_they_are_shown()
        {
            LogAssert.Expect(LogType.Error, new Regex("conatus-test.conatus:1"));
            Assert.That(Import(Plain, "needs = 3") != null);
        }

        [Test]
        public void a_thing_keeps_its_id_when_renamed_and_a_duplicate_gets_another()
        {
            ConatusObject table = AddObject("table");
            Save(Level);
            string id = IdOf(table);
            StringAssert.Contains(AssetDatabase.AssetPathToGUID(Level) + ":", id);
            ConatusObject twin = Object.Instantiate(table.gameObject).GetComponent<ConatusObject>();
            // So the duplicate comes first in the scene.
            table.transform.SetParent(twin.transform);
            table.name = "Renamed";
            Save(Level);
            Assert.AreEqual(id, IdOf(table));
            Assert.AreNotEqual(id, IdOf(twin));
        }

        [Test]
        public void a_copy_of_a_scene_gets_ids_of_its_own()
        {
            ConatusObject table = AddObject("table");
            Save(Level);
            Save(Copy);
            StringAssert.Contains(AssetDatabase.AssetPathToGUID(Copy) + ":", IdOf(table));
        }

        [Test]
        public void wrong_names_and_misplaced_parts_are_found_before_play()
        {
            new GameObject("World").AddComponent<ConatusWorld>().Scenarios.Add(ConatusScenario.Create(new Source("inn", Inn)));
            foreach (string kind in new[] { "table", "desk", "tabel", "" })
                AddObject(kind);
            new GameObject("Seat").AddComponent<ConatusSlot>();
            ConatusAgent guest = new GameObject("Guest").AddComponent<ConatusAgent>();
            (guest.Character, guest.Area) = ("guest", "attic");
            guest.StartRoles.Add("cook");
            guest.StartLinks.Add(new StartLink("home", null));
            string[] faults = SceneCheck.Faults(scene).Select(it => it.Fault).ToArray();
            Assert.AreEqual(7, faults.Length);
            foreach (string part in new[] { "tabel", "is chosen", "under a Conatus Object", "attic", "cook", "called home", "leads to nothing" })
                StringAssert.Contains(part, string.Join("\n", faults));
        }

        [Test]
        public void an_agents_sight_is_drawn_as_its_character_has_it()
        {
            const string Guard = "characters.'old.guard' = { sight = 5, field_of_view = 180 }";
            new GameObject("World").AddComponent<ConatusWorld>().Scenarios.Add(ConatusScenario.Create(new Source("post", Guard)));
            ConatusAgent guard = new GameObject("Guard").AddComponent<ConatusAgent>();
            Assert.AreEqual(0, SightGizmo.Outline(guard).Length);
            (guard.Character, guard.transform.rotation) = ("old.guard", Quaternion.Euler(0, 90, 0));
            Vector3[] outline = SightGizmo.Outline(guard);
            Assert.AreEqual(5, outline.Max(it => it.x), 0.01f);
            Assert.AreEqual(0, outline.Min(it => it.x), 0.01f);
            Assert.AreEqual(-5, outline.Min(it => it.z), 0.01f);
        }

        [Test]
        public void a_scene_with_no_world_is_offered_the_names_of_the_projects_scenarios()
        {
            Import(Plain, "characters.conatus_test_guest.mindless = true");
            string[] names = ScenarioNames.Offered(ScenarioNames.ScenariosFor(AddObject("")), new ScenarioNameAttribute(Category.Character));
            Assert.That(names.Contains("conatus_test_guest"));
        }

        [Test]
        public void a_build_for_a_target_with_no_library_is_refused() => StringAssert.Contains("no Conatus library for WebGL", LibraryCheck.Fault(BuildTarget.WebGL));

        private static ConatusScenario Import(string path, string text)
        {
            File.WriteAllText(path, text);
            AssetDatabase.ImportAsset(path);
            return AssetDatabase.LoadAssetAtPath<ConatusScenario>(path);
        }

        private static ConatusObject AddObject(string kind)
        {
            ConatusObject made = new GameObject("Thing").AddComponent<ConatusObject>();
            made.Kind = kind;
            return made;
        }

        private static string IdOf(ConatusThing thing) => new SerializedObject(thing).FindProperty("id").stringValue;

        private void Save(string path) => EditorSceneManager.SaveScene(scene, path);
    }
}
