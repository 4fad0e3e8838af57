using System;
using UnityEngine;

namespace Conatus
{
    /// <summary>A link that a new agent is given.</summary>
    [Serializable]
    public sealed class StartLink
    {
        [Tooltip("Which of the scenario's links it is.")]
        [SerializeField, ScenarioName(Category.Link, IsRequired = true)] private string link = "";
        [Tooltip("The agent or object that it leads to.")]
        [SerializeField] private ConatusThing to;

        /// <summary>An empty row, as the inspector makes.</summary>
        public StartLink() { }

        /// <summary>The scenario's link of this name, leading to an agent or an object.</summary>
        public StartLink(string link, ConatusThing to) => (this.link, this.to) = (link, to);

        /// <summary>Which of the scenario's links it is.</summary>
        public string Link => link;

        /// <summary>What it leads to.</summary>
        public ConatusThing To => to;

        internal void Give(ConatusAgent agent)
        {
            World world = agent.World;
            LinkId id = world.Scenario.FindLink(link);
            if (to == null || to is not (ConatusAgent or ConatusObject))
                throw new InvalidOperationException($"the start link {link} of {agent.name} leads to no agent or object");
            // By its key, it also leads to one that joins later.
            if (to.LastingKey.Length > 0)
                world.SetLinkByKey(agent.Handle, id, world.KeyFromText(to.LastingKey));
            else
                world.SetLink(agent.Handle, id, to is ConatusAgent other ? other.Handle : (PartyHandle)((ConatusObject)to).Handle);
        }
    }
}
