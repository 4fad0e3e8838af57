using System.Collections.Generic;
using System.Linq;
using Conatus.Level;
using UnityEngine;

namespace Conatus
{
    /// <summary>Says which of the scenario's areas all that is under it is in. With nothing under it, it stands for its whole scene.</summary>
    /// <remarks>While it is enabled the area is loaded, and whoever is there has a body.</remarks>
    [AddComponentMenu("Conatus/Conatus Area"), DisallowMultipleComponent, DefaultExecutionOrder(-99)]
    public sealed class ConatusArea : ConatusPart
    {
        private static readonly List<ConatusArea> Enabled = new List<ConatusArea>();

        [Tooltip("Whether only agents and objects near a Conatus Observer get bodies. Use it in a large open world.")]
        [SerializeField] private bool nearObserversOnly;

        /// <summary>Whether only those near an observer get bodies. Call <see cref="ConatusPart.Refresh"/> after changing it.</summary>
        public bool NearObserversOnly { get => nearObserversOnly; set => nearObserversOnly = value; }

        private bool IsForScene => transform.childCount == 0;

        /// <summary>Empty for a component that is in none.</summary>
        internal static string NameAround(Component component)
        {
            ConatusArea around = component.GetComponentInParent<ConatusArea>(true);
            for (int index = 0; around == null && index < Enabled.Count; index++)
                around = Enabled[index].IsForScene && Enabled[index].gameObject.scene == component.gameObject.scene ? Enabled[index] : null;
            return around != null ? around.Area ?? "" : "";
        }

        /// <summary>The box round its colliders and renderers. That tells its part of the navigation mesh from that of other areas.</summary>
        internal Bounds? Measure()
        {
            GameObject[] roots = IsForScene ? gameObject.scene.GetRootGameObjects() : new[] { gameObject };
            Physics.SyncTransforms();
            return Shapes.Around(
                roots.SelectMany(root => root.GetComponentsInChildren<Collider>()).Where(it => it.enabled).Select(it => it.bounds)
                    .Concat(roots.SelectMany(root => root.GetComponentsInChildren<Renderer>()).Where(it => it.enabled).Select(it => it.bounds)));
        }

        private protected override void Join(ConatusWorld home)
        {
            base.Join(home);
            if (string.IsNullOrEmpty(Area) && home.World.Scenario.GetNames(Category.Area) is { Count: > 1 } names)
                Debug.LogWarning($"The Conatus Area on {name} has no Area, so all that is in it is in {names[0]}. Choose one of: {string.Join(", ", names)}.", this);
        }

        private protected override void OnEnable()
        {
            Enabled.Add(this);
            base.OnEnable();
        }

        private protected override void OnDisable()
        {
            Enabled.Remove(this);
            base.OnDisable();
        }

        private void OnDrawGizmosSelected()
        {
            Gizmos.color = Color.white;
            if (Measure() is Bounds box)
                Gizmos.DrawWireCube(box.center, box.size);
        }
    }
}
