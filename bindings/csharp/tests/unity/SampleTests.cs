using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using Conatus.Editing;
using Conatus.PlayTests;
using Conatus.Samples;
using NUnit.Framework;
using UnityEditor;
using UnityEngine;
using UnityEngine.TestTools;
using Object = UnityEngine.Object;

namespace Conatus.Tests
{
    /// <summary>The package's sample, and what the editor does while it plays. A test within Unity could not do most of this.</summary>
    internal sealed class SampleTests : Room
    {
        private const string Asset = "Assets/home.conatus";
        private const BindingFlags Hidden = BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

        private static readonly string Text = File.ReadAllText(UnityRunner.Repository + "/bindings/unity/com.conatus.npc/Samples~/Apartment/home.conatus");

        private Apartment sample;
        private ConatusWorld world;
        private ConatusAgent keith;

        [SetUp]
        public void StartSample()
        {
            Object.DestroyImmediate(Home.gameObject);
            Import(Text);
            sample = new GameObject("Sample").AddComponent<Apartment>();
            typeof(Apartment).GetField("scenario", Hidden).SetValue(sample, AssetDatabase.LoadAssetAtPath<ConatusScenario>(Asset));
            Stage.Frame();
            (world, keith) = (sample.GetComponent<ConatusWorld>(), Stage.All<ConatusAgent>().Single());
        }

        [TearDown]
        public void DeleteAsset() => AssetDatabase.DeleteAsset(Asset);

        [UnityTest]
        public IEnumerator the_tenant_of_the_sample_uses_all_his_furniture()
        {
            var started = new HashSet<string>();
            keith.ActionStarted.AddListener(action => started.Add(action));
            Time.captureDeltaTime = 0.1f;
            yield return Until(() => started.IsSupersetOf(new[] { "eat", "drink", "sleep", "watch_tv" }));
        }

        [UnityTest]
        public IEnumerator the_commands_of_the_sample_work()
        {
            Choose("Send him to bed");
            yield return UntilDoing("sleep", Phase.Perform);
            Choose("Save");
            Vector3 inBed = keith.transform.position;
            Choose("Make him hungry");
            yield return UntilDoing("eat", Phase.Perform);
            Choose("Start a fire, or put it out");
            yield return null;
            Assert.AreEqual(1, world.World.List(Sort.Danger).Length);
            Choose("Start a fire, or put it out");
            Choose("Load");
            Assert.That(Vector3.Distance(inBed, keith.transform.position) < 0.01f && keith.Intent.Rank == Rank.Command);
            Stage.Send(sample, "OnGUI");
            Assert.AreEqual("Keith: sleep (Perform)", Stage.Drawn[0]);
        }

        [UnityTest]
        public IEnumerator a_script_reload_frees_the_world_and_life_goes_on_where_it_was()
        {
            Choose("Make him hungry");
            yield return UntilDoing("eat", Phase.Travel);
            (World before, AgentHandle agent, double time) = (world.World, keith.Handle, world.World.GetClock().Time);
            EditorStage.ReloadScripts();
            Assert.That(before.IsDisposed && keith.Handle == agent && world.World.GetClock().Time == time);
            yield return UntilDoing("eat", Phase.Perform);
            Assert.AreEqual((1, 4), (world.World.List(Sort.Agent).Length, world.World.List(Sort.Object).Length));
        }

        [UnityTest]
        public IEnumerator hidden_things_bodies_from_the_table_and_a_paused_world_all_outlast_a_script_reload()
        {
            world.Bodies.Add(new BodyPrefab("Lodger", new GameObject("Prefab")));
            world.World.SpawnAgent(new NewAgent { Character = world.World.Scenario.FindCharacter("tenant"), Name = "Lodger" });
            ConatusObject sink = Stage.All<ConatusObject>().Single(it => it.Kind == "sink");
            byte[] save = world.Save();
            world.World.Remove(sink.Handle);
            yield return Wait(0.1f);
            world.enabled = false;
            EditorStage.ReloadScripts();
            Assert.That(keith.IsInWorld);
            world.enabled = true;
            yield return Wait(0.1f);
            Assert.That(!sink.gameObject.activeSelf && world.World.List(Sort.Object).Length == 3, "the sink is still gone");
            Assert.AreEqual(1, Stage.All<ConatusAgent>().Count(it => it.name == "Lodger" && it.IsInWorld));
            world.Load(save);
            Assert.That(sink.gameObject.activeSelf && sink.IsInWorld);
        }

        [UnityTest]
        public IEnumerator an_unknown_character_is_logged_once_and_joins_when_a_live_reload_adds_it()
        {
            ConatusAgent cat = AddAgent("cat", Vector3.zero);
            ExpectLog(LogType.Exception, "cat");
            yield return Wait(0.2f);
            ExpectLog(LogType.Log, "reloaded");
            Import(Text + "[characters.cat]\nmindless = true");
            Assert.That(cat.IsInWorld);
        }

        [UnityTest]
        public IEnumerator a_file_with_errors_is_shown_in_the_inspector_and_the_old_scenario_stays()
        {
            yield return null;
            ExpectLog(LogType.Error, "keeps the old");
            ExpectLog(LogType.Error, "home.conatus:1");
            Import("needs = 3");
            Editor.CreateEditor(world, typeof(WorldInspector)).OnInspectorGUI();
            StringAssert.Contains("home.conatus:1", Stage.Drawn.Single());
            yield return UntilDoing("drink", Phase.Perform);
        }

        [UnityTest]
        public IEnumerator the_inspector_draws_needs_bids_and_the_route()
        {
            Choose("Make him hungry");
            yield return UntilDoing("eat", Phase.Travel);
            Editor.CreateEditor(keith, typeof(AgentInspector)).OnInspectorGUI();
            Assert.That(Stage.Drawn.Count(bar => bar.StartsWith("eat at table", StringComparison.Ordinal)) == 2, "it is a bid, and under way");
            StringAssert.Contains("in danger", string.Join("\n", Stage.Drawn));
            typeof(AgentInspector).GetMethod("DrawRoute", Hidden).Invoke(null, new object[] { keith, GizmoType.Selected });
            Assert.That(Stage.Drawn.Contains("line"));
        }

        [UnityTest]
        public IEnumerator the_debugger_lists_agents_with_no_body_too_and_filters_them()
        {
            var tenant = new NewAgent { Character = world.World.Scenario.FindCharacter("tenant"), Name = "Lodger" };
            for (int count = 0; count < 150; count++)
                world.World.SpawnAgent(tenant);
            yield return Until(() => keith.IsInWorld);
            var window = ScriptableObject.CreateInstance<DebuggerWindow>();
            Stage.Send(window, "OnGUI");
            Assert.That(Stage.Drawn.Contains("100 of 151 agents") && Stage.Drawn.Contains("No oddities"));
            (EditorGUILayout.Typed, Stage.PressedButton) = ("keith", "Keith");
            for (int pass = 0; pass < 3; pass++)
                Stage.Send(window, "OnGUI");
            Assert.That(Stage.Drawn.Contains("1 of 151 agents") && Stage.Drawn.Contains("Needs") && Selection.activeGameObject == keith.gameObject);
        }

        [Test]
        public void a_name_is_picked_from_a_list_and_a_wrong_one_is_marked()
        {
            ConatusObject thing = AddObject("tabel", Vector3.zero);
            var drawer = new ScenarioNameDrawer { attribute = new ScenarioNameAttribute(Category.ObjectKind) };
            Stage.PressedButton = "sofa";
            drawer.OnGUI(default, new SerializedObject(thing).FindProperty("kind"), new GUIContent("Kind"));
            StringAssert.Contains("called tabel", Stage.Drawn[0]);
            Assert.AreEqual(("table sink bed sofa", "sofa"), (string.Join(" ", Stage.Drawn.Skip(1)), thing.Kind));
        }

        [UnityTest]
        public IEnumerator the_code_in_the_manual_runs()
        {
            ConatusObject bed = Stage.All<ConatusObject>().Single(it => it.Kind == "bed");
            keith.SetNeed("hunger", 0.9f);
            keith.Command("sleep", bed.Target);
            keith.Happened += happened =>
            {
                if (happened.Kind == EventKinds.Ended && happened.Outcome == Outcome.Failed)
                    Debug.Log(happened.Reason.InWords(), keith);
            };

            World world = keith.World;
            world.SetForbidden(keith.Handle, world.Scenario.FindAction("drink"), true);
            yield return UntilDoing("sleep", Phase.Travel);
            bed.EnabledInWorld = false;
            ExpectLog(LogType.Log, Reason.Disabled.InWords());
            yield return null;
        }

        private static void Import(string text)
        {
            File.WriteAllText(Asset, text);
            AssetDatabase.ImportAsset(Asset);
        }

        private void Choose(string item) =>
            typeof(Apartment).GetMethods(Hidden).Single(it => it.GetCustomAttribute<ContextMenu>()?.menuItem == item).Invoke(sample, null);

        private IEnumerator UntilDoing(string action, Phase phase) =>
            Until(() => keith.Intent.Phase == phase && keith.World.Scenario.NameOf(keith.Intent.Action) == action);
    }
}
