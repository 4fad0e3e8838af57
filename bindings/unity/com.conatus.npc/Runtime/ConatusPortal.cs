using System;
using Conatus.Hosting;
using UnityEngine;

namespace Conatus
{
    /// <summary>Makes its game object one end of a door, a stair or a lift. Put it on the floor in front of that.</summary>
    [AddComponentMenu("Conatus/Conatus Portal"), DisallowMultipleComponent]
    public sealed class ConatusPortal : ConatusThing
    {
        [Tooltip("The type of portal: one of the names under [portals] in the scenario.")]
        [SerializeField, ScenarioName(Category.PortalKind, IsRequired = true)] private string kind = "";
        [Tooltip("Where agents come out. If empty, this game object's first child. For a door to another scene, use a Conatus Door in each scene.")]
        [SerializeField] private Transform exit;
        [Tooltip("The area that it leads to. If empty, that of the Conatus Area that the exit is in, or else the scenario's first.")]
        [SerializeField, ScenarioName(Category.Area)] private string exitArea = "";

        [NonSerialized] private Vector3 lastExit;

        /// <summary>Its kind, as the scenario names it. Set it before it joins.</summary>
        public string Kind { get => kind; set => kind = value; }

        /// <summary>The other end; null if it has none.</summary>
        public Transform Exit { get => exit != null ? exit : transform.childCount > 0 ? transform.GetChild(0) : null; set => exit = value; }

        /// <summary>The area that it leads to. Set it before it joins.</summary>
        public string ExitArea { get => exitArea; set => exitArea = value; }

        /// <summary>What calls on the world know it by. It changes when either end moves.</summary>
        public PortalHandle Handle => Tie.Thing.AsPortal;

        /// <summary>Whether agents may pass.</summary>
        public bool EnabledInWorld { get => World.GetInfo(Handle).Enabled; set => World.SetEnabled(Handle, value); }

        /// <summary>Puts an agent at the end that it is farther from, unless the portal is shut. This is how the player goes through.</summary>
        public bool Send(ConatusAgent agent) => Send(agent, World.GetInfo(Handle));

        internal static bool Send(ConatusAgent agent, in PortalInfo portal)
        {
            World world = agent.World;
            if (!portal.Enabled)
                return false;
            Vec3 here = ((IBody)agent).Position;
            bool isAtStart = portal.End1.Area != portal.End2.Area
                ? world.GetInfo(agent.Handle).Location.Area != portal.End2.Area
                : here.DistanceTo(portal.End1.Position) <= here.DistanceTo(portal.End2.Position);
            Location end = isAtStart ? portal.End2 : portal.End1;
            agent.Teleport(end.Position.ToUnity(), world.Scenario.NameOf(end.Area));
            return true;
        }

        private protected override Tie NewTie(string uniqueKey)
        {
            if (Exit == null)
                throw new InvalidOperationException($"the portal {name} has no exit: set one, or give it a child");
            // An exit in another scene may be unloaded first.
            bool isOwn = exit == null;
            return new PortalTie(this, kind, uniqueKey, () => (lastExit = (isOwn || exit != null) && Exit != null ? Exit.position : lastExit).ToConatus())
            {
                ExitArea = string.IsNullOrEmpty(exitArea) ? ConatusArea.NameAround(Exit) : exitArea,
            };
        }

        private void OnDrawGizmos()
        {
            Gizmos.color = Color.magenta;
            Gizmos.DrawWireSphere(transform.position, 0.3f);
            if (Exit != null)
                Level.Shapes.DrawArrow(transform.position, Exit.position);
        }
    }
}
