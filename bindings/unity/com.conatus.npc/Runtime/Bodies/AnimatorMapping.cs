using System;
using UnityEngine;

namespace Conatus
{
    /// <summary>A row of a driver's table: how the Animator is to show one of the animations that Conatus asks for.</summary>
    [Serializable]
    public sealed class AnimatorMapping
    {
        [Tooltip("The animation that the driver asks for, such as walk, idle, eat or sleep_enter.")]
        [SerializeField] private string animation = "";
        [Tooltip("The state that shows it: its name or, within a sub-state machine, its whole path, as in Base Layer.Meals.Eat.")]
        [SerializeField] private string state = "";
        [Tooltip("A trigger to fire, or a bool to hold. The controller's own transitions then lead to the state.")]
        [SerializeField] private string parameter = "";

        /// <summary>An empty row, as the inspector makes.</summary>
        public AnimatorMapping() { }

        /// <summary>With a parameter, the state is only watched for its end, and may be left empty.</summary>
        public AnimatorMapping(string animation, string state, string parameter = "") =>
            (this.animation, this.state, this.parameter) = (animation, state ?? "", parameter ?? "");

        /// <summary>The name that is asked for.</summary>
        public string Animation => animation;

        /// <summary>The state that shows it.</summary>
        public string State => state;

        /// <summary>A trigger to fire, or a bool to hold.</summary>
        public string Parameter => parameter;
    }
}
