using Conatus.Level;
using UnityEngine;

namespace Conatus
{
    /// <summary>Where a user of the object above it has its feet. The user faces along this game object's blue axis.</summary>
    /// <remarks>Several with the same slot are its seats, in the order of the hierarchy.</remarks>
    [AddComponentMenu("Conatus/Conatus Slot"), DisallowMultipleComponent]
    public sealed class ConatusSlot : MonoBehaviour
    {
        [Tooltip("Which of the object's slots it belongs to. Leave it empty for a kind whose slots have no names.")]
        [SerializeField, ScenarioName(Category.Slot)] private string slot = "";

        /// <summary>Which of the object's slots it belongs to.</summary>
        public string Slot { get => slot; set => slot = value; }

        private void OnDrawGizmos()
        {
            Gizmos.color = Color.cyan;
            Gizmos.DrawWireSphere(transform.position, 0.15f);
            Shapes.DrawArrow(transform.position, transform.position + (transform.forward * 0.6f));
        }
    }
}
