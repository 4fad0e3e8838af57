#if UNITY_EDITOR
using System.Collections;
using System.Linq;
using NUnit.Framework;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;
using UnityEngine.TestTools;

namespace Conatus.PlayTests
{
    /// <summary>A level that the editor has saved, and so given ids.</summary>
    public sealed class SavedSceneTests : Room, IPrebuildSetup, IPostBuildCleanup
    {
        private const string Level = "Assets/ConatusTestLevel.unity";

        private Scene level;

        public void Setup()
        {
            Scene before = SceneManager.GetActiveScene();
            bool canAdd = !string.IsNullOrEmpty(before.path);
            Scene scene = EditorSceneManager.NewScene(NewSceneSetup.EmptyScene, canAdd ? NewSceneMode.Additive : NewSceneMode.Single);
            SceneManager.SetActiveScene(scene);
            AddObject("crate", At(1, 0));
            AddObject("crate", At(2, 0));
            AddAgent("player", At(3, 0)).gameObject.SetActive(false);
            // A scene has no GUID until it has been saved once.
            EditorSceneManager.SaveScene(scene, Level);
            EditorSceneManager.SaveScene(scene, Level);
            if (canAdd)
                EditorSceneManager.CloseScene(scene, true);
        }

        public void Cleanup() => AssetDatabase.DeleteAsset(Level);

        [UnityTest]
        public IEnumerator equal_siblings_keep_their_things_when_renamed_and_joined_in_another_order()
        {
            yield return Load();
            ObjectHandle[] handles = Crates().Select(it => it.Handle).ToArray();
            yield return SceneManager.UnloadSceneAsync(level);
            Home.enabled = false;
            yield return Load();
            ConatusObject[] crates = Crates();
            crates[1].name = "Renamed";
            crates[1].transform.SetParent(crates[0].transform);
            Assert.AreEqual((handles[1], handles[0], 2), (crates[1].Handle, crates[0].Handle, Count(Sort.Object)));
        }

        [UnityTest]
        public IEnumerator what_was_consumed_stays_away_when_a_save_is_loaded_before_its_scene()
        {
            yield return Load();
            World.Remove(Crates()[0].Handle);
            byte[] save = Home.Save();
            yield return SceneManager.UnloadSceneAsync(level);
            Home.Load(save);
            Home.enabled = false;
            yield return Load();
            int removals = 0;
            Crates()[0].Removed.AddListener(() => removals++);
            Home.enabled = true;
            yield return Wait(0.1f);
            Assert.AreEqual((1, false, true, 1), (removals, Crates()[0].gameObject.activeSelf, Crates()[1].IsInWorld, Count(Sort.Object)));
        }

        [UnityTest]
        public IEnumerator what_the_game_has_deactivated_follows_each_load()
        {
            yield return Load();
            (ConatusObject crate, byte[] before) = (Crates()[0], Home.Save());
            crate.gameObject.SetActive(false);
            byte[] after = Home.Save();
            Home.Load(before);
            Assert.That(crate.gameObject.activeSelf && Count(Sort.Object) == 2);
            Home.Load(after);
            Assert.That(!crate.gameObject.activeSelf && Count(Sort.Object) == 1);
            crate.gameObject.SetActive(true);
            Assert.That(crate.IsInWorld && Count(Sort.Object) == 2);
        }

        [UnityTest]
        public IEnumerator a_clone_gets_a_fresh_key_even_while_its_original_is_inactive()
        {
            yield return Load();
            ConatusAgent template = level.GetRootGameObjects().Select(it => it.GetComponent<ConatusAgent>()).Single(it => it != null);
            GameObject clone = Object.Instantiate(template.gameObject);
            clone.name = template.name;
            clone.SetActive(true);
            string id = new SerializedObject(template).FindProperty("id").stringValue;
            Assert.AreNotEqual(id, World.GetTextKey(clone.GetComponent<ConatusAgent>().Handle));
            template.gameObject.SetActive(true);
            Assert.AreEqual(id, World.GetTextKey(template.Handle));
        }

        [UnityTest]
        public IEnumerator furniture_that_play_has_moved_stays_there_when_its_scene_comes_again()
        {
            yield return Load();
            Crates()[1].transform.position = At(9, 0);
            yield return null;
            yield return SceneManager.UnloadSceneAsync(level);
            yield return Load();
            Assert.AreEqual(9f, Crates()[1].transform.position.x);
        }

        private IEnumerator Load()
        {
            level = Keep(EditorSceneManager.LoadSceneInPlayMode(Level, new LoadSceneParameters(LoadSceneMode.Additive)));
            yield return Until(() => level.isLoaded);
            yield return null;
        }

        private ConatusObject[] Crates() =>
            level.GetRootGameObjects().SelectMany(it => it.GetComponentsInChildren<ConatusObject>(true)).OrderBy(it => it.transform.position.x).ToArray();
    }
}
#endif
