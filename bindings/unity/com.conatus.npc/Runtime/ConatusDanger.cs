using Conatus.Hosting;
using UnityEngine;

namespace Conatus
{
    /// <summary>Makes its game object a fire or the like, for as long as it is enabled.</summary>
    [AddComponentMenu("Conatus/Conatus Danger"), DisallowMultipleComponent]
    public sealed class ConatusDanger : ConatusThing
    {
        [Tooltip("The type of danger: one of the names under [dangers] in the scenario.")]
        [SerializeField, ScenarioName(Category.DangerKind, IsRequired = true)] private string kind = "";
        [Tooltip("The radius of the danger, in metres. Zero uses the radius that the scenario gives its kind.")]
        [SerializeField, Min(0)] private float radius;

        /// <summary>Its kind, as the scenario names it. Set it before it joins.</summary>
        public string Kind { get => kind; set => kind = value; }

        /// <summary>What calls on the world know it by.</summary>
        public DangerHandle Handle => Tie.Thing.AsDanger;

        /// <summary>In metres. Zero leaves it as it is, which at first is its kind's.</summary>
        public float Radius
        {
            get => radius;
            set
            {
                radius = value;
                if (TieIfJoined is DangerTie joined)
                    joined.Radius = value;
            }
        }

        private protected override Tie NewTie(string uniqueKey) => new DangerTie(this, kind, uniqueKey) { Radius = radius };

        private protected override void OnTied(bool isNew) => radius = ((DangerTie)TieIfJoined).Radius;

        private protected override void OnValidate()
        {
            base.OnValidate();
            Radius = radius;
        }

        private void OnDrawGizmosSelected()
        {
            Gizmos.color = Color.red;
            Gizmos.DrawWireSphere(transform.position, TieIfJoined != null ? World.GetInfo(Handle).Radius : radius);
        }
    }
}
