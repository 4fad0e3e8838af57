using System;
using System.Collections.Generic;
using Conatus.Hosting;
using Conatus.Bodies;
using UnityEngine;

namespace Conatus
{
    /// <summary>Walks and animates the agent beside it, as the core's driver says. Extend it to take over a step.</summary>
    /// <remarks>It moves a NavMeshAgent if there is one, or else a CharacterController, or else the transform.</remarks>
    [AddComponentMenu("Conatus/Conatus Driver"), DisallowMultipleComponent, RequireComponent(typeof(ConatusAgent))]
    public class ConatusDriver : MonoBehaviour
    {
        [Tooltip("The Animator to play animations on. If empty, the first on this game object or under it.")]
        [SerializeField] private Animator animator;
        [Tooltip("The Animator's layer that has the states.")]
        [SerializeField, Min(0)] private int layer;
        [Tooltip("Seconds over which one animation fades into the next.")]
        [SerializeField, Min(0)] private float fade = 0.15f;
        [Tooltip("The Animator's float parameter that is set to the speed, in metres per second. It is ignored if there is none of this name.")]
        [SerializeField] private string speedParameter = "Speed";
        [Tooltip("The Animator's bool parameter that is true while the body moves. It is ignored if there is none of this name.")]
        [SerializeField] private string movingParameter = "Moving";
        [Tooltip("Maps the animations that the driver asks for to your own states or parameters, where their names differ.")]
        [SerializeField] private List<AnimatorMapping> states = new List<AnimatorMapping>();
        [Tooltip("Whether it walks at the pace of the animation's root motion, so that its feet do not slide.")]
        [SerializeField] private bool rootMotion;
        [Tooltip("How fast the body turns, in degrees per second.")]
        [SerializeField, Min(0)] private float turnSpeed = 540;
        [Tooltip("The body's radius for avoiding other bodies, in metres. Zero uses the radius of its NavMeshAgent or collider, or else 0.3.")]
        [SerializeField, Min(0)] private float radius;
        [Tooltip("Whether the body steers around other bodies, and they around it.")]
        [SerializeField] private bool avoidsOthers = true;
        [Tooltip("How near to an object, a seat or a portal the path must lead, in metres. Raise it if walks to large furniture fail as Unreachable.")]
        [SerializeField, Min(0)] private float reach = 1.5f;
        [Tooltip("Like Reach, for a target that is a point. In metres.")]
        [SerializeField, Min(0)] private float slotReach = 0.5f;
        [Tooltip("How many seconds a blocked body pushes before it looks for a new path. If it stays blocked for as long again, the action fails.")]
        [SerializeField, Min(0.1f)] private float stuckAfter = 2;
        [Tooltip("Whether the driver ends an interaction that waits for the game. If off, a chat with the player lasts until you call ReportDone.")]
        [SerializeField] private bool endsInteractions;

        private Steps steps;
        private AnimatorPlayer player;

        /// <summary>For animations whose states have other names, or that a parameter starts.</summary>
        public IList<AnimatorMapping> States => states;

        /// <summary>Whether it walks at the pace of the animation's root motion.</summary>
        public bool RootMotion { get => rootMotion; set => rootMotion = value; }

        /// <summary>Whether it ends an interaction that waits for the game.</summary>
        public bool EndsInteractions { get => endsInteractions; set => endsInteractions = value; }

        /// <summary>The agent beside it.</summary>
        [field: NonSerialized]
        public ConatusAgent Agent { get; private set; }

        /// <summary>How the animation that was last started stands. A phase that waits for the game ends with it.</summary>
        protected virtual Playback Playback => steps.OwnPlayback;

        /// <summary>Takes this frame's step on foot. The velocity is zero while it stands. A NavMeshAgent makes most steps by itself.</summary>
        protected virtual void Move(Vector3 velocity, float seconds) => Agent.Mover.Walk(velocity, seconds);

        /// <summary>Puts the transform a little way off, through whatever is there: onto a seat, off it, or out of another body.</summary>
        protected virtual void Glide(Vector3 position) => Agent.Mover.Glide(position);

        /// <summary>Turns the body towards a level direction.</summary>
        protected virtual void Turn(Vector3 facing, float seconds) =>
            transform.rotation = Quaternion.RotateTowards(transform.rotation, Quaternion.LookRotation(facing), turnSpeed * seconds);

        /// <summary>Starts the first of these animations that exists, or else <c>idle</c>. The list is used again, so do not keep it.</summary>
        protected virtual void Play(IReadOnlyList<string> names) => steps.PlayOwn(names);

        /// <summary>Tells the animator how many metres a second the body goes, in each frame.</summary>
        protected virtual void ShowSpeed(float speed, float seconds) => player.SetSpeed(speed);

        /// <summary>A class that extends it must call this.</summary>
        protected virtual void OnEnable()
        {
            Agent = GetComponent<ConatusAgent>();
            if (animator == null)
                animator = GetComponentInChildren<Animator>();
            player = new AnimatorPlayer(animator, states, speedParameter, movingParameter);
            Agent.Driver = steps = new Steps(this);
        }

        /// <summary>A class that extends it must call this.</summary>
        protected virtual void OnDisable()
        {
            player?.Release();
            // A body that is hidden while its agent is elsewhere still counts as driven.
            if (Agent == null || (!gameObject.activeInHierarchy && enabled))
                return;
            Agent.Driver = null;
            if (Agent.isActiveAndEnabled && !Agent.Simulated)
                Agent.Mover.ResumeNavigation();
        }

        /// <summary>Passes each step of the engine-free driver to the component, where a game can override it.</summary>
        private sealed class Steps : Driver
        {
            private readonly ConatusDriver owner;
            private Vector3 before;
            private bool hasGlided = true;

            internal Steps(ConatusDriver owner) : base(owner.Agent, null, owner.player) => this.owner = owner;

            internal Playback OwnPlayback => base.Playback;

            protected override Playback Playback => owner.Playback;

            internal void PlayOwn(IReadOnlyList<string> names) => base.Play(names);

            protected override void Prepare()
            {
                BodyMover mover = owner.Agent.Mover;
                (Reach, SlotReach, StuckAfter, EndsInteractions) = (owner.reach, owner.slotReach, owner.stuckAfter, owner.endsInteractions);
                Radius = !owner.avoidsOthers ? 0 : owner.radius > 0 ? owner.radius : mover.Radius;
                Walker = mover.GetWalker(isNeeded: !IsMovedByGame && owner.Agent.Home.Parts.Ground.HasLinks);
                (owner.player.Layer, owner.player.Fade) = (owner.layer, owner.fade);
            }

            protected override float PaceFor(float speed) => owner.rootMotion && owner.player.Pace > 0.05f ? owner.player.Pace : speed;

            protected override void Walk(Vec3 velocity, float seconds) => owner.Move(velocity.ToUnity(), seconds);

            protected override void Stand(float seconds) => owner.Move(Vector3.zero, seconds);

            protected override void Glide(Vec3 position)
            {
                hasGlided = true;
                owner.Glide(position.ToUnity() + new Vector3(0, owner.Agent.Mover.Height, 0));
            }

            protected override void Turn(Vec3 facing, float seconds) => owner.Turn(facing.ToUnity(), seconds);

            protected override void Play(IReadOnlyList<string> choices) => owner.Play(choices);

            protected override void Finish(float speed, float seconds)
            {
                Vector3 here = owner.transform.position;
                float moved = new Vector3(here.x - before.x, 0, here.z - before.z).magnitude;
                // Root motion follows the speed that the animator is told, so that must be the one that is asked for.
                float shown = owner.rootMotion && speed > 0 ? speed : hasGlided || moved > 1 + (speed * seconds) ? 0 : moved / seconds;
                (before, hasGlided) = (here, false);
                owner.player.Advance(seconds, holdsRoot: !IsMovedByGame, needsPace: owner.rootMotion);
                owner.ShowSpeed(shown, seconds);
            }

            protected override void Release() => owner.player.Release();
        }
    }
}
