using System.Collections.Generic;
using Conatus.Hosting;
using UnityEngine;

namespace Conatus.Bodies
{
    /// <summary>Shows the driver's animations on an Animator, by its states or by its parameters.</summary>
    internal sealed class AnimatorPlayer : IAnimations
    {
        private const float LeastSpeed = 0.1f;

        private static readonly Dictionary<string, int> CapitalisedHashes = new Dictionary<string, int>();

        private readonly Animator animator;
        private readonly List<AnimatorMapping> table;
        private readonly int speedParameter;
        private readonly int movingParameter;
        private readonly Dictionary<int, AnimatorControllerParameterType> parameters = new Dictionary<int, AnimatorControllerParameterType>();
        private RuntimeAnimatorController controller;
        private RootMotionReader reader;
        private int firstState;
        private int state;
        private int heldParameter;
        private bool hasFaded;
        private bool hasWarned;
        private float played;

        internal AnimatorPlayer(Animator animator, List<AnimatorMapping> table, string speedParameter, string movingParameter) =>
            (this.animator, this.table, this.speedParameter, this.movingParameter) = (animator, table, Hash(speedParameter), Hash(movingParameter));

        public Playback Playback
        {
            get
            {
                if (!IsReady())
                    return Playback.Absent;
                if (state == 0)
                    return Playback.Looping;
                AnimatorStateInfo now = animator.IsInTransition(Layer) ? animator.GetNextAnimatorStateInfo(Layer) : animator.GetCurrentAnimatorStateInfo(Layer);
                // Such an Animator stands still while no camera sees it.
                bool isOverUnseen = animator.cullingMode == AnimatorCullingMode.CullCompletely && played > now.length + Fade;
                return now.shortNameHash != state && now.fullPathHash != state ? Playback.Absent
                    : now.loop ? Playback.Looping
                    : now.normalizedTime >= 1 || isOverUnseen ? Playback.Ended
                    : Playback.Playing;
            }
        }

        internal int Layer { get; set; }

        internal float Fade { get; set; }

        /// <summary>The metres a second of its root motion.</summary>
        internal float Pace => reader != null ? reader.Pace : 0;

        public bool TryPlay(string name)
        {
            if (!IsReady())
                return false;
            (int wanted, int parameter) = Find(name);
            // A blend tree that follows the speed stands and walks in the state that the controller starts in.
            if (wanted == 0 && parameter == 0 && name != "idle")
            {
                WarnIfUnableToWalk(name);
                return false;
            }
            SetHeldParameter(false);
            int fadeTo = wanted != 0 && parameter == 0 ? wanted : hasFaded ? firstState : 0;
            (state, heldParameter, hasFaded, played) = (wanted, parameter, wanted != 0 && parameter == 0, 0);
            if (fadeTo != 0 && (hasFaded || !IsIn(fadeTo)))
                animator.CrossFadeInFixedTime(fadeTo, Fade, Layer, 0);
            SetHeldParameter(true);
            return true;
        }

        internal void SetSpeed(float speed)
        {
            if (!IsReady())
                return;
            if (Has(speedParameter, AnimatorControllerParameterType.Float))
                animator.SetFloat(speedParameter, speed);
            if (Has(movingParameter, AnimatorControllerParameterType.Bool))
                animator.SetBool(movingParameter, speed > LeastSpeed);
        }

        /// <summary>Call it in each driven frame. Root motion would take the body off its route, or the model off the body.</summary>
        internal void Advance(float seconds, bool holdsRoot, bool needsPace)
        {
            played += seconds;
            if (reader == null && animator != null && (needsPace || animator.applyRootMotion) && !animator.TryGetComponent(out reader))
                reader = animator.gameObject.AddComponent<RootMotionReader>();
            if (reader != null)
                reader.IsHolding = holdsRoot;
        }

        /// <summary>Leaves the Animator to the game.</summary>
        internal void Release()
        {
            if (heldParameter != 0 && IsReady())
                SetHeldParameter(false);
            heldParameter = 0;
            if (reader != null)
                reader.IsHolding = false;
        }

        private static int Hash(string name) => string.IsNullOrEmpty(name) ? 0 : Animator.StringToHash(name);

        /// <summary>Unity logs a warning for most calls on an Animator that is not. The game may swap its controller.</summary>
        private bool IsReady()
        {
            if (animator == null || !animator.isActiveAndEnabled || animator.runtimeAnimatorController == null || Layer >= animator.layerCount)
                return false;
            if (controller == animator.runtimeAnimatorController)
                return true;
            (controller, firstState) = (animator.runtimeAnimatorController, animator.GetCurrentAnimatorStateInfo(Layer).fullPathHash);
            parameters.Clear();
            foreach (AnimatorControllerParameter parameter in animator.parameters)
                parameters[parameter.nameHash] = parameter.type;
            return true;
        }

        private bool IsIn(int path) => !animator.IsInTransition(Layer) && animator.GetCurrentAnimatorStateInfo(Layer).fullPathHash == path;

        private bool Has(int parameter, AnimatorControllerParameterType type) =>
            parameters.TryGetValue(parameter, out AnimatorControllerParameterType found) && found == type;

        private int IfState(int hash) => hash != 0 && animator.HasState(Layer, hash) ? hash : 0;

        private int IfSwitch(int hash) =>
            Has(hash, AnimatorControllerParameterType.Bool) || Has(hash, AnimatorControllerParameterType.Trigger) ? hash : 0;

        /// <summary>By the table, or else by the name itself, with or without a capital. Zero for what there is not.</summary>
        private (int State, int Parameter) Find(string name)
        {
            foreach (AnimatorMapping row in table)
            {
                if (row.Animation != name)
                    continue;
                (int State, int Parameter) found = (IfState(Hash(row.State)), IfSwitch(Hash(row.Parameter)));
                if (found == (0, 0) && !hasWarned)
                    Warn($"the row for {name} in the driver's States names no state, bool or trigger of this Animator");
                return found;
            }
            if (!CapitalisedHashes.TryGetValue(name, out int capitalised))
                CapitalisedHashes[name] = capitalised = Hash(char.ToUpperInvariant(name[0]) + name.Substring(1));
            int own = IfState(Hash(name));
            int switched = IfSwitch(Hash(name));
            return (own != 0 ? own : IfState(capitalised), switched != 0 ? switched : IfSwitch(capitalised));
        }

        private void SetHeldParameter(bool isOn)
        {
            if (Has(heldParameter, AnimatorControllerParameterType.Bool))
                animator.SetBool(heldParameter, isOn);
            else if (Has(heldParameter, AnimatorControllerParameterType.Trigger) && isOn)
                animator.SetTrigger(heldParameter);
            else if (Has(heldParameter, AnimatorControllerParameterType.Trigger))
                animator.ResetTrigger(heldParameter);
        }

        private void WarnIfUnableToWalk(string missing)
        {
            if (missing == "walk" && !hasWarned && !Has(speedParameter, AnimatorControllerParameterType.Float) && !Has(movingParameter, AnimatorControllerParameterType.Bool))
                Warn("it has no state called walk, and neither the speed nor the moving parameter that the Conatus Driver names");
        }

        private void Warn(string cause)
        {
            hasWarned = true;
            Debug.LogWarning($"Conatus cannot animate {animator.name} in full: {cause}.", animator);
        }
    }
}
