using UnityEngine;

namespace Conatus
{
    /// <summary>Put it on the camera or the player. Simulated agents within its radius are near, and things there get bodies.</summary>
    [AddComponentMenu("Conatus/Conatus Observer"), DisallowMultipleComponent]
    public sealed class ConatusObserver : ConatusPart
    {
        [Tooltip("Simulated agents within this many metres are near, and react at once. The others may react a few seconds late, and cost less.")]
        [SerializeField, Min(0)] private float radius = 40;
        [Tooltip("The observer is in this agent's area, unless its own Area is set. If empty, the agent on this game object or above it.")]
        [SerializeField] private ConatusAgent follows;

        /// <summary>In metres.</summary>
        public float Radius { get => radius; set => radius = value; }

        /// <summary>The agent whose area it is in, unless it names one.</summary>
        public ConatusAgent Follows { get => follows; set => follows = value; }

        internal Observer Read(World world)
        {
            bool isFollowing = string.IsNullOrEmpty(Area) && follows != null && follows.IsInWorld;
            AreaId area = isFollowing ? world.GetInfo(follows.Handle).Location.Area : AreaIn(world.Scenario);
            return new Observer(new Location(transform.position.ToConatus(), area), radius > 0 ? radius : 0);
        }

        private protected override void Join(ConatusWorld home)
        {
            if (follows == null)
                follows = GetComponentInParent<ConatusAgent>();
            base.Join(home);
        }

        private void OnDrawGizmosSelected()
        {
            Gizmos.color = Color.white;
            Gizmos.DrawWireSphere(transform.position, radius);
        }
    }
}
