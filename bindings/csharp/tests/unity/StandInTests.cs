using System;
using System.Collections;
using System.Linq;
using Conatus.Editing;
using Conatus.PlayTests;
using NUnit.Framework;
using UnityEditor;
using UnityEditor.Animations;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;
using UnityEngine;
using UnityEngine.AI;
using UnityEngine.SceneManagement;
using UnityEngine.TestTools;
using Object = UnityEngine.Object;

namespace Conatus.Tests
{
    /// <summary>What takes a lever that only the stand-ins have, or a measure that the editor would disturb.</summary>
    internal sealed class StandInTests : Room
    {
        [UnityTest]
        public IEnumerator a_path_that_unity_cuts_short_is_searched_again_from_its_end()
        {
            AddFloor(Vector3.zero, 30, 3);
            Bake();
            NavMesh.MostCellsSearched = 200;
            ConatusAgent guest = AddGuest(At(-13, 0));
            guest.gameObject.AddComponent<NavMeshAgent>().baseOffset = 1;
            AddObject("table", At(13, 0));
            yield return UntilPhase(guest, Phase.Enter);
            Assert.That(Failures.Count == 0 && Gap(guest, At(13, 0)) < 1.6f);
        }

        [UnityTest]
        public IEnumerator root_motion_sets_the_pace_and_moves_the_model_only_while_the_game_has_the_body()
        {
            var controller = new AnimatorController();
            controller.AddLayer("Base Layer");
            controller.layers[0].stateMachine.AddState("walk").motion = new AnimationClip();
            ConatusAgent guest = AddGuest(Vector3.zero);
            Animator model = Add<Animator>("Model", guest.transform.position, guest);
            (model.runtimeAnimatorController, model.applyRootMotion, model.LoopPace) = (controller, true, 0.5f);
            guest.gameObject.SetActive(false);
            guest.gameObject.SetActive(true);
            guest.GetComponent<ConatusDriver>().RootMotion = true;
            AddObject("table", At(9, 0));
            yield return Until(() => guest.transform.position.x > 1);
            yield return Wait(4);
            Assert.AreEqual(3, guest.transform.position.x, 0.1f);
            Assert.Less(Gap(model, guest.transform.position), 0.001f);
            guest.Taken = true;
            yield return Wait(2);
            Assert.AreEqual(1, Gap(model, guest.transform.position), 0.1f);
        }

        [Test]
        public void four_thousand_clones_make_little_garbage()
        {
            ConatusObject original = AddObject("crate", Vector3.zero);
            Home.Tick(0);
            for (int count = 0; count < 4000; count++)
                Object.Instantiate(original.gameObject);
            long before = GC.GetAllocatedBytesForCurrentThread();
            Home.Tick(0);
            Assert.Less(GC.GetAllocatedBytesForCurrentThread() - before, 4000 * 5000);
            Assert.AreEqual(4001, Count(Sort.Object));
        }

        [Test]
        public void a_steady_frame_makes_no_garbage()
        {
            Object.DestroyImmediate(Home.gameObject);
            ConatusWorld home = AddWorld(Inn.Replace("20m", "30s", StringComparison.Ordinal) + "characters.guard = { watches = 'guest' }");
            (home.TickMode, home.PhysicsSight.Enabled) = (TickMode.Manual, true);
            home.Bodies.Add(new BodyPrefab("crate", new GameObject("Prefab")));
            AddWalledFloor();
            Bake();
            Add<ConatusObserver>("Camera", Vector3.zero);
            AddObject("table", At(4, 3));
            AddObject("table", At(-4, 3));
            AddAgent("guard", At(3, -3));
            int meals = 0;
            for (int index = 0; index < 6; index++)
            {
                ConatusAgent guest = AddGuest(At(index - 3, -3));
                guest.ActionStarted.AddListener(_ => meals++);
                guest.Simulated = index == 0;
                if (index == 1)
                    guest.gameObject.AddComponent<NavMeshAgent>().baseOffset = 1;
            }
            long garbage = 0;
            for (int frame = 0; frame < 3000; frame++)
            {
                long before = GC.GetAllocatedBytesForCurrentThread();
                home.Tick(Frame);
                garbage = frame < 1500 ? meals = 0 : garbage + GC.GetAllocatedBytesForCurrentThread() - before;
                Stage.Frame();
            }
            Assert.AreEqual(0L, garbage);
            Assert.Less(10, meals);
        }

        [Test]
        public void each_part_of_a_level_draws_a_gizmo()
        {
            Home.enabled = false;
            ConatusArea area = Add<ConatusArea>("Area", Vector3.zero);
            AddFloor(Vector3.zero, 2, 2);
            Component[] parts =
            {
                Add<ConatusSlot>("Seat", Vector3.zero), Add<ConatusZone>("Zone", Vector3.zero), Add<ConatusWall>("Wall", Vector3.zero),
                Add<ConatusPortal>("Portal", Vector3.zero), Add<ConatusPatrolPath>("Path", Vector3.zero),
                Add<ConatusObserver>("Camera", Vector3.zero), Add<ConatusDanger>("Fire", Vector3.zero), Add<ConatusDoor>("Door", Vector3.zero),
            };
            Array.ForEach(parts, part => AddChild(part, At(1, 1)));
            foreach (Component part in parts.Append(area))
            {
                Stage.Drawn.Clear();
                Stage.Send(part, "OnDrawGizmos");
                Stage.Send(part, "OnDrawGizmosSelected");
                Assert.That(Stage.Drawn.Count > 0, $"{part.name} is drawn");
            }
        }

        [Test]
        public void pressing_play_warns_of_a_wrong_name_and_so_does_a_build_which_needs_no_ids()
        {
            AddObject("tabel", Vector3.zero);
            ExpectLog(LogType.Warning, "called tabel");
            EditorStage.PressPlay();
            Stage.IsPlaying = false;
            ExpectLog(LogType.Warning, "called tabel");
            new SceneCheck().OnProcessScene(SceneManager.GetActiveScene(), new BuildReport());
        }

        [Test]
        public void a_build_for_android_needs_il2cpp_and_a_library_for_each_architecture()
        {
            void Build() => new LibraryCheck().OnPreprocessBuild(new BuildReport { summary = new BuildSummary { platform = BuildTarget.Android } });
            PluginImporter.InProject.Add((BuildTarget.Android, "Assets/libother.so", "ARM64"));
            Expect.Throws<BuildFailedException>("no Conatus library for Android.", Build);
            PluginImporter.InProject.Add((BuildTarget.Android, "Packages/com.conatus.npc/Runtime/Plugins/Android/libconatus.so", "ARM64"));
            Expect.Throws<BuildFailedException>("IL2CPP", Build);
            PlayerSettings.SetScriptingBackend(NamedBuildTarget.Android, ScriptingImplementation.IL2CPP);
            Expect.Throws<BuildFailedException>("ARMv7", Build);
            PlayerSettings.Android.targetArchitectures = AndroidArchitecture.ARM64;
            Build();
        }

        [UnityTest]
        public IEnumerator the_driver_in_the_manual_runs()
        {
            ConatusAgent guest = AddAgent("guest", Vector3.zero);
            guest.gameObject.AddComponent<Floater>();
            AddObject("table", At(4, 0));
            yield return UntilPhase(guest, Phase.Enter);
            Assert.That(Gap(guest, At(4, 0)) < 1.6f && Quaternion.Angle(guest.transform.rotation, Quaternion.identity) < 0.1f);
        }
    }

    public sealed class Floater : ConatusDriver
    {
        protected override void Move(Vector3 velocity, float seconds) => transform.position += velocity * seconds;

        protected override void Turn(Vector3 facing, float seconds) { }
    }
}
