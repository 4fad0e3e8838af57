using System;
using System.Numerics;

namespace Conatus.Hosting
{
    /// <summary>Carries out each intent of an agent: walks its body, plays an animation, and reports back.</summary>
    /// <remarks>It asks how things stand in each frame and takes no callbacks, so no report can be late or doubled.</remarks>
    public sealed class Driver
    {
        private readonly IBody body;
        private readonly IWalker walker;
        private readonly Walk walk;
        private readonly AnimationSelector animationSelector;
        private Ticket shown;
        private bool isFresh = true;
        private bool isFacing;

        /// <summary>For one body. With no animations, each phase lasts as long as the scenario says.</summary>
        public Driver(IBody body, IWalker walker, IAnimations? animations = null)
        {
            this.body = body ?? throw new ArgumentNullException(nameof(body));
            this.walker = walker ?? throw new ArgumentNullException(nameof(walker));
            walk = new Walk(body, walker);
            animationSelector = new AnimationSelector(animations);
        }

        /// <summary>How near to a target that has no slot a walk must end, in metres. The middle of a bed is seldom walkable.</summary>
        public float Reach { get; set; } = 1.5f;

        /// <summary>The same for a slot or a point.</summary>
        public float SlotReach { get; set; } = 0.5f;

        /// <summary>For how many seconds it pushes against something before it looks for a new path, and then before it gives up.</summary>
        public float StuckAfter { get; set; } = 2;

        /// <summary>Whether it ends an interaction that waits for the game. If not, a talk lasts until the game reports it done.</summary>
        public bool EndsInteractions { get; set; }

        /// <summary>Stops walking and forgets its intent. The next frame takes up whatever there is then.</summary>
        internal void Reset()
        {
            walk.Stop();
            isFresh = true;
        }

        internal void PlanAgain() => walk.Stop();

        internal void Update(World world, AgentHandle agent, in AgentInfo info, float seconds)
        {
            Intent intent = world.GetIntent(agent);
            bool isNew = isFresh || intent.Ticket != shown;
            if (isNew)
            {
                walk.Stop();
                (shown, isFresh, isFacing) = (intent.Ticket, false, intent.Facing == Vector3.Zero);
                // A body that is taken is the game's to animate.
                if (!info.Taken)
                    animationSelector.Begin(world.Scenario, intent);
            }

            if (info.Paused || info.Body != Body.Hosted)
                walk.Stop();
            else if (intent.Phase == Phase.Travel)
                Travel(world, agent, intent, seconds);
            else if (intent.Phase != Phase.None)
                UpdateInPlace(world, agent, intent, seconds, isNew);
        }

        private static bool IsInteraction(World world, AgentHandle agent, in Intent intent)
        {
            AgentHandle other = intent.Target.Handle.AsAgent;
            if (intent.Phase != Phase.Perform || other.IsNull || !world.Contains(other))
                return false;
            Intent theirs = world.GetIntent(other);
            return theirs.Target.Handle == agent
                && (intent.Motive.Kind == MotiveKind.Invitation || theirs.Motive.Kind == MotiveKind.Invitation);
        }

        private void Travel(World world, AgentHandle agent, in Intent intent, float seconds)
        {
            if (!walk.LeadsTo(intent.Destination.Position))
                walk.Plan(world, agent, intent.Destination.Position);
            bool isExact = intent.Portal.IsNull && intent.Participant.IsNull && (intent.Target.IsPoint || !intent.Slot.IsNone);
            float reach = Math.Max(intent.Within, isExact ? SlotReach : Reach);
            switch (walk.Advance(intent.Speed, seconds, intent.Within, reach, StuckAfter))
            {
                case Reason.None:
                    world.Report(agent, shown, Outcome.Done);
                    break;
                case Reason failure:
                    world.ReportFailure(agent, shown, failure);
                    break;
            }
        }

        private void UpdateInPlace(World world, AgentHandle agent, in Intent intent, float seconds, bool isNew)
        {
            isFacing = isFacing || walker.TurnTo(intent.Facing, seconds);
            // In its first frame, an animation may still tell of the last time that it was played.
            if (isNew || !intent.AwaitsReport || (!EndsInteractions && IsInteraction(world, agent, intent)))
                return;
            if (!animationSelector.IsOver(intent, world.GetClock().Time))
                return;
            if (!intent.Portal.IsNull)
                body.Position = intent.Destination.Position;
            world.Report(agent, shown, Outcome.Done);
        }
    }
}
