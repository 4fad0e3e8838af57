using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Conatus.Editing
{
    /// <summary>Warns of mistakes in a scene: before play, and as it goes into a build. None stops a build, since a script may yet mend it.</summary>
    internal sealed class SceneCheck : IProcessSceneWithReport
    {
        private const BindingFlags OwnFields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        private static readonly Dictionary<Type, FieldInfo[]> NameFields = new Dictionary<Type, FieldInfo[]>();

        public int callbackOrder => 0;

        public void OnProcessScene(Scene scene, BuildReport report)
        {
            if (!EditorApplication.isPlayingOrWillChangePlaymode)
                Log(scene);
        }

        internal static IEnumerable<(Component Component, string Fault)> Faults(Scene scene)
        {
            var byWorld = new Dictionary<object, Scenario[]>();
            foreach (MonoBehaviour script in ScenarioNames.In<MonoBehaviour>(scene).Where(it => it != null))
            {
                if (FaultOfPlace(script) is string misplaced)
                    yield return (script, misplaced);
                foreach ((ScenarioNameAttribute field, string name) in NamesIn(script))
                {
                    object world = (script as ConatusComponent)?.Home ?? script.GetComponentInParent<ConatusWorld>(true) ?? (object)scene;
                    if (!byWorld.TryGetValue(world, out Scenario[] scenarios))
                        byWorld[world] = scenarios = ScenarioNames.ScenariosFor(script);
                    if (ScenarioNames.Fault(scenarios, field, name) is string wrong)
                        yield return (script, wrong);
                }
            }
        }

        private static IEnumerable<(ScenarioNameAttribute Field, string Name)> NamesIn(MonoBehaviour script) =>
            from holder in (script is ConatusAgent agent ? agent.StartLinks : Enumerable.Empty<object>()).Prepend(script)
            from field in NameFieldsOf(holder.GetType())
            from name in field.GetValue(holder) as IEnumerable<string> ?? new[] { field.GetValue(holder) as string }
            select (field.GetCustomAttribute<ScenarioNameAttribute>(), name);

        [InitializeOnLoadMethod]
        private static void Watch() => EditorApplication.playModeStateChanged += change =>
        {
            foreach (Scene scene in ScenarioNames.OpenScenes().Where(_ => change == PlayModeStateChange.ExitingEditMode))
                Log(scene);
        };

        private static void Log(Scene scene)
        {
            foreach ((Component component, string fault) in Faults(scene))
                Debug.LogWarning($"Conatus: {component.name} in {scene.name}: {fault}.", component);
        }

        private static FieldInfo[] NameFieldsOf(Type type)
        {
            if (type == typeof(MonoBehaviour) || type == null)
                return Array.Empty<FieldInfo>();
            if (!NameFields.TryGetValue(type, out FieldInfo[] fields))
                NameFields[type] = fields = type.GetFields(OwnFields).Where(it => it.IsDefined(typeof(ScenarioNameAttribute))).Concat(NameFieldsOf(type.BaseType)).ToArray();
            return fields;
        }

        private static string FaultOfPlace(MonoBehaviour script) => script switch
        {
            ConatusSlot or ConatusPatrolPath when script.GetComponentInParent<ConatusObject>(true) == null => "put it under a Conatus Object",
            ConatusPatrolPath when script.transform.childCount == 0 => "give the path a child for each stop",
            ConatusPortal portal when portal.Exit == null => "the portal has no exit",
            ConatusAgent agent when agent.StartLinks.FirstOrDefault(row => row.To == null) is StartLink row => $"its start link {row.Link} leads to nothing",
            ConatusWorld world when world.Bodies.FirstOrDefault(row => row.Prefab == null) is BodyPrefab row => $"its row of Bodies for {row.Name} has no prefab",
            _ => null,
        };
    }
}
