using System;
using UnityEngine;

namespace Conatus
{
    /// <summary>One side of a door to another area. It pairs with the door there that leads back, in whichever scene, and the two make one portal.</summary>
    /// <remarks>Put it on the floor in front of the door. Until the other side has been loaded once, it leads to that area's origin.</remarks>
    [AddComponentMenu("Conatus/Conatus Door"), DisallowMultipleComponent]
    public sealed class ConatusDoor : ConatusPart
    {
        [Tooltip("Which of the scenario's portals it is. If empty, the first. Both sides must agree.")]
        [SerializeField, ScenarioName(Category.PortalKind)] private string kind = "";
        [Tooltip("The area that it leads to.")]
        [SerializeField, ScenarioName(Category.Area, IsRequired = true)] private string leadsTo = "";
        [Tooltip("Needed only if several doors join the same two areas. Give both sides of this door the same name here.")]
        [SerializeField] private string pair = "";

        /// <summary>Which of the scenario's portals it is; empty for the first. Set it before it joins.</summary>
        public string Kind { get => kind; set => kind = value; }

        /// <summary>The area that it leads to. Set it before it joins.</summary>
        public string LeadsTo { get => leadsTo; set => leadsTo = value; }

        /// <summary>Tells it from other doors between the same two areas. Give both sides the same, before they join.</summary>
        public string Pair { get => pair; set => pair = value; }

        /// <summary>What calls on the world know its portal by. It changes when either side moves.</summary>
        public PortalHandle Handle
        {
            get
            {
                // The other side may have come with a scene in this very frame.
                JoinWaiting();
                if (Joined == null)
                    throw new InvalidOperationException($"{name} is in no Conatus world: it needs a running Conatus World, and must be enabled and not removed");
                Joined.Parts.Doors.Apply(Joined.World);
                return Joined.World.FindByTextKey(KeyIn(Joined.World.Scenario)).AsPortal;
            }
        }

        /// <summary>Whether agents may pass, from either side.</summary>
        public bool EnabledInWorld { get => Home.World.GetInfo(Handle).Enabled; set => Home.World.SetEnabled(Handle, value); }

        /// <summary>Puts an agent at the other side, unless the door is shut. This is how the player goes through: load that side first.</summary>
        public bool Send(ConatusAgent agent) => ConatusPortal.Send(agent, Home.World.GetInfo(Handle));

        /// <summary>Both sides come to the same key, so neither needs the other to be loaded.</summary>
        internal string KeyIn(Scenario scenario)
        {
            (string here, string there) = (scenario.NameOf(AreaIn(scenario)), scenario.NameOf(scenario.FindArea(leadsTo)));
            return string.CompareOrdinal(here, there) < 0 ? $"door:{here}|{there}|{pair}" : $"door:{there}|{here}|{pair}";
        }

        internal void Give(World world)
        {
            Scenario scenario = world.Scenario;
            PortalKindId own = string.IsNullOrEmpty(kind) ? new PortalKindId(0) : scenario.FindPortalKind(kind);
            var here = new Location(transform.position.ToConatus(), AreaIn(scenario));
            Handle known = world.FindByTextKey(KeyIn(scenario));
            if (known.IsNull)
            {
                world.SetTextKey(world.AddPortal(own, here, new Location(default, scenario.FindArea(leadsTo))), KeyIn(scenario), false);
                return;
            }
            PortalInfo portal = world.GetInfo(known.AsPortal);
            bool isFirst = portal.End1.Area == here.Area;
            if ((isFirst ? portal.End1 : portal.End2).Position.DistanceTo(here.Position) > 0)
                world.Move(known.AsPortal, isFirst ? here : portal.End1, isFirst ? portal.End2 : here);
            if (portal.Kind != own)
                throw new InvalidOperationException($"the door {name} is a {scenario.NameOf(own)}, but its other side, or a save, has it as a {scenario.NameOf(portal.Kind)}");
        }

        private protected override void Join(ConatusWorld home)
        {
            Scenario scenario = home.World.Scenario;
            if (scenario.CountNames(Category.PortalKind) == 0)
                throw new InvalidOperationException($"the scenario has no portal for the door {name}: write portals.door = {{}}");
            if (string.IsNullOrEmpty(leadsTo) || scenario.FindArea(leadsTo) == AreaIn(scenario))
                throw new InvalidOperationException($"the door {name} must lead to another area. Within one, use a Conatus Portal");
            base.Join(home);
        }

        private void OnDrawGizmos()
        {
            Gizmos.color = Color.magenta;
            Gizmos.DrawWireCube(transform.position + Vector3.up, new Vector3(0.6f, 2, 0.6f));
        }
    }
}
