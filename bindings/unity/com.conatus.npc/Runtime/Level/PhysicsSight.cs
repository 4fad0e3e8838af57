using System;
using Conatus.Hosting;
using UnityEngine;

namespace Conatus
{
    /// <summary>Has colliders block sight. A ray runs from eye to eye, and sees all or nothing. The bodies of agents hide nobody.</summary>
    [Serializable]
    public sealed class PhysicsSight
    {
        /// <summary>One who stands behind so many colliders is hidden, whatever they are.</summary>
        private static readonly RaycastHit[] Hits = new RaycastHit[32];

        [Tooltip("Whether colliders block sight. If not, only Conatus Walls and the scenario's walls do.")]
        [SerializeField] private bool enabled;
        [Tooltip("The layers that block sight.")]
        [SerializeField] private LayerMask layers = Physics.DefaultRaycastLayers;
        [Tooltip("The most sight lines that are tested in a frame. The rest keep their last answer and wait.")]
        [SerializeField, Min(1)] private int budget = 16;
        [Tooltip("How far above its feet an agent's eyes are, in metres.")]
        [SerializeField, Min(0)] private float eyeHeight = 1.5f;

        [NonSerialized] private SightLine[] lines;
        [NonSerialized] private World told;
        [NonSerialized] private bool wasEnabled;

        /// <summary>Whether colliders block sight.</summary>
        public bool Enabled { get => enabled; set => enabled = value; }

        /// <summary>The layers that block sight.</summary>
        public LayerMask Layers { get => layers; set => layers = value; }

        internal void Answer(Session session)
        {
            World world = session.World;
            // A save has its own choice, which gives way.
            if (wasEnabled != enabled || (told != null && told != world))
                world.SetHostedSight(enabled);
            (told, wasEnabled) = (world, enabled);
            if (!enabled)
                return;
            foreach (SightLine line in world.GetSightLines((uint)Math.Max(budget, 1), ref lines))
            {
                // Either may have been removed since the line was asked for.
                if (world.Contains(line.Agent) && world.Contains(line.Other))
                    world.AnswerSight(line.Agent, line.Other, IsClear(EyesOf(world, line.Agent), EyesOf(world, line.Other)) ? 1 : 0);
            }
        }

        private Vector3 EyesOf(World world, AgentHandle agent) => world.GetInfo(agent).Location.Position.ToUnity() + new Vector3(0, eyeHeight, 0);

        private bool IsClear(Vector3 from, Vector3 to)
        {
            int count = Physics.RaycastNonAlloc(from, (to - from).normalized, Hits, Vector3.Distance(from, to), layers, QueryTriggerInteraction.Ignore);
            for (int index = 0; index < count; index++)
            {
                if (Hits[index].collider.GetComponentInParent<ConatusAgent>() == null)
                    return false;
            }
            return count < Hits.Length;
        }
    }
}
