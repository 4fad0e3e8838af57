using System;
using System.Collections.Generic;
using Conatus.Hosting;
using Conatus.Bodies;
using UnityEngine;
using UnityEngine.Events;

namespace Conatus
{
    /// <summary>Makes its game object a character. Whatever has no shorthand here is a call on <see cref="ConatusThing.World"/>.</summary>
    [AddComponentMenu("Conatus/Conatus Agent"), DisallowMultipleComponent]
    public sealed class ConatusAgent : ConatusThing
    {
        [Tooltip("The type of NPC: one of the names under [characters] in the scenario.")]
        [SerializeField, ScenarioName(Category.Character, IsRequired = true)] private string character = "";
        [Tooltip("If on, Conatus slides it along its route, ignoring physics and other bodies. If off, a Conatus Driver or your own code moves it.")]
        [SerializeField] private bool simulated;
        [Tooltip("The schedule that a new agent keeps, in place of its character's.")]
        [SerializeField, ScenarioName(Category.Schedule)] private string startSchedule = "";
        [Tooltip("The roles that a new agent is given.")]
        [SerializeField, ScenarioName(Category.Role)] private List<string> startRoles = new List<string>();
        [Tooltip("The places and people that belong to a new agent, such as its home.")]
        [SerializeField] private List<StartLink> startLinks = new List<StartLink>();
        [Tooltip("A fact that a new agent wants to make true, in place of its character's goal.")]
        [SerializeField, ScenarioName(Category.Fact, AllowsOthers = true)] private string startGoal = "";
        [Tooltip("The facts that a new agent believes, besides those of its character.")]
        [SerializeField, ScenarioName(Category.Fact, AllowsOthers = true)] private List<string> startBeliefs = new List<string>();
        [Tooltip("Raised with the action's name when the agent is in place and begins to perform it.")]
        [SerializeField] private UnityEvent<string> actionStarted = new UnityEvent<string>();
        [Tooltip("Raised with the action's name when it is over, however it ended.")]
        [SerializeField] private UnityEvent<string> actionEnded = new UnityEvent<string>();
        // Unity carries this over a script reload.
        private bool hasSuspendedNavigation;

        private Driver driver;
        private BodyMover mover;

        /// <summary>An event concerns it. A handler may make any call.</summary>
        public event Action<WorldEvent> Happened;

        /// <summary>Its kind, as the scenario names it. Set it before it joins.</summary>
        public string Character { get => character; set => character = value; }

        /// <summary>The schedule that a new agent keeps. Set it before it joins.</summary>
        public string StartSchedule { get => startSchedule; set => startSchedule = value; }

        /// <summary>The roles that a new agent is given. Add them before it joins.</summary>
        public IList<string> StartRoles => startRoles;

        /// <summary>Where a new agent's links lead. Add them before it joins.</summary>
        public IList<StartLink> StartLinks => startLinks;

        /// <summary>A fact that a new agent wants to make true. Set it before it joins.</summary>
        public string StartGoal { get => startGoal; set => startGoal = value; }

        /// <summary>The facts that a new agent believes. Add them before it joins.</summary>
        public IList<string> StartBeliefs => startBeliefs;

        /// <summary>The perform phase of the action of this name began.</summary>
        public UnityEvent<string> ActionStarted => actionStarted;

        /// <summary>The action of this name is over, however it ended.</summary>
        public UnityEvent<string> ActionEnded => actionEnded;

        /// <summary>What calls on the world know it by.</summary>
        public AgentHandle Handle => ((AgentTie)Tie).Agent;

        /// <summary>What it is doing now.</summary>
        public Intent Intent => World.GetIntent(Handle);

        /// <summary>Whether Conatus moves it, as suits one that is off screen. The action goes on either way.</summary>
        public bool Simulated
        {
            get => AgentTie?.IsSimulated ?? simulated;
            set
            {
                simulated = value;
                if (AgentTie == null)
                    return;
                AgentTie.IsSimulated = value;
                if (!value)
                    Mover.ResumeNavigation();
            }
        }

        /// <summary>Whether its needs and its action are frozen, as for a cutscene.</summary>
        public bool Paused { get => World.GetInfo(Handle).Paused; set => World.SetPaused(Handle, value); }

        /// <summary>Whether the game has its body, for combat or dialogue. Taking it ends the action.</summary>
        public bool Taken
        {
            get => ((AgentTie)Tie).IsTaken;
            set
            {
                ((AgentTie)Tie).IsTaken = value;
                if (value && !Simulated)
                    Mover.ResumeNavigation();
            }
        }

        internal Driver Driver
        {
            set
            {
                driver = value;
                if (AgentTie != null)
                    AgentTie.Driver = value;
            }
        }

        internal bool IsDriven => driver != null && AgentTie is { IsTaken: false };

        internal BodyMover Mover => mover ??= new BodyMover(this);

        internal ref bool HasSuspendedNavigation => ref hasSuspendedNavigation;

        private protected override Vector3 Lift => new Vector3(0, Mover.Height, 0);

        private AgentTie AgentTie => (AgentTie)TieIfJoined;

        /// <summary>A need's level, from 0 (sated) to 1.</summary>
        public float GetNeed(string need) => World.GetNeed(Handle, World.Scenario.FindNeed(need)).Level;

        /// <summary>Sets a need's level, from 0 (sated) to 1.</summary>
        public void SetNeed(string need, float level) => World.SetNeed(Handle, World.Scenario.FindNeed(need), level);

        /// <summary>Sets a trait or a sensor value.</summary>
        public void SetNumber(string number, double value) => World.SetNumber(Handle, World.Scenario.FindNumber(number), value);

        /// <summary>Queues an action that it must do. With no target, it picks one.</summary>
        public CommandId Command(string action, Target target = default) =>
            World.Command(Handle, World.Scenario.FindAction(action), target);

        /// <summary>Orders another agent to do something. The id is null if that refuses.</summary>
        public OrderId Order(ConatusAgent other, string action, Target target = default) =>
            World.Order(Handle, other.Handle, World.Scenario.FindAction(action), target);

        /// <summary>Says that the body has arrived, or that the animation is over. A late or doubled report is ignored.</summary>
        public bool ReportDone(Ticket ticket) => IsInWorld && World.Report(Handle, ticket, Outcome.Done);

        /// <summary>Says that the game could not do what a ticket asked. The target is shunned for a while.</summary>
        public bool ReportFailed(Ticket ticket, Reason reason = Reason.HostFailed) =>
            IsInWorld && World.ReportFailure(Handle, ticket, reason);

        /// <summary>Puts its feet somewhere else, in the area of this name.</summary>
        public void Teleport(Vector3 position, string area) =>
            ((AgentTie)Tie).Teleport(new Location(position.ToConatus(), World.Scenario.FindArea(area)));

        private protected override Tie NewTie(string uniqueKey)
        {
            Mover.FindComponents();
            var made = new AgentTie(this, character, uniqueKey) { IsSimulated = simulated, Driver = driver, OldHeight = Mover.Height };
            made.Happened += Relay;
            made.AwayChanged += () => SetHidden(made.IsAway);
            return made;
        }

        private protected override void OnTied(bool isNew)
        {
            AgentTie.Driver = driver;
            if (!isNew)
                return;
            Give(startSchedule, it => World.SetSchedule(Handle, World.Scenario.FindSchedule(it)));
            startRoles.ForEach(role => Give(role, it => World.SetRole(Handle, World.Scenario.FindRole(it), true)));
            startBeliefs.ForEach(belief => Give(belief, it => World.Believe(Handle, World.ReadFact(it), double.PositiveInfinity)));
            Give(startGoal, it => World.SetGoal(Handle, World.ReadFact(it)));
            startLinks.ForEach(link => Give(link.Link, _ => link.Give(this)));

            void Give(string text, Action<string> set)
            {
                if (!string.IsNullOrEmpty(text))
                    Try(this, () => set(text));
            }
        }

        private protected override void Put(Vector3 position)
        {
            if (Simulated)
                Mover.Glide(position);
            else
                Mover.Jump(position);
        }

        private protected override void OnValidate()
        {
            base.OnValidate();
            if (AgentTie != null)
                AgentTie.IsSimulated = simulated;
        }

        private void Relay(WorldEvent happened)
        {
            if (happened.Kind is EventKinds.Started or EventKinds.Ended)
                (happened.Kind == EventKinds.Started ? actionStarted : actionEnded).Invoke(World.Scenario.NameOf(happened.Action));
            Happened?.Invoke(happened);
        }
    }
}
