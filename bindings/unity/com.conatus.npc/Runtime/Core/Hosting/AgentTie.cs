using System;
using System.Numerics;

namespace Conatus.Hosting
{
    /// <summary>Ties a body to an agent. A hosted body leads, and a simulated one follows.</summary>
    public sealed class AgentTie : Tie
    {
        private Driver? driver;
        private bool isSimulated;
        private Vector3 position;
        private Quaternion rotation;

        /// <summary>For an agent of one of the scenario's characters.</summary>
        public AgentTie(IBody body, string character, string key) : base(body, character, key) { }

        /// <summary>An event concerns it. A handler may make any call but a tick.</summary>
        public event Action<WorldEvent>? Happened;

        /// <summary>Its agent, while it is in a session; else null.</summary>
        public AgentHandle Agent => Thing.AsAgent;

        /// <summary>What carries out its intents. With none, the game does.</summary>
        public Driver? Driver
        {
            get => driver;
            set
            {
                if (driver != value)
                    StopDriving();
                driver = value;
            }
        }

        /// <summary>Whether Conatus moves the body, as suits one that is off screen. The action goes on either way.</summary>
        public bool IsSimulated
        {
            get => isSimulated;
            set
            {
                if (Session != null && value != isSimulated)
                {
                    SendPose();
                    World.SetBody(Agent, BodyKind(value));
                }
                isSimulated = value;
            }
        }

        /// <summary>Whether the game has the body. Taking it ends the action and halts the walk at once.</summary>
        public bool IsTaken
        {
            get => World.GetInfo(Agent).Taken;
            set
            {
                SendPose();
                World.SetTaken(Agent, value);
                // A frame later, the halt would cancel a walk that the game has begun.
                if (value)
                    StopDriving();
            }
        }

        /// <summary>Puts the agent and its body somewhere else, area and all.</summary>
        public void Teleport(Location location)
        {
            World.SetLocation(Agent, location);
            Follow();
        }

        internal override Handle Attach(out bool isNew)
        {
            var options = new NewAgent
            {
                Character = World.Scenario.FindCharacter(Kind),
                Name = Name,
                Location = Start,
                Body = BodyKind(isSimulated),
            };
            GameKey key = GameKey.Of(Key);
            isNew = World.Find(key).IsNull;
            AgentHandle named = isNew ? FindUnclaimedByName(Sort.Agent).AsAgent : default;
            if (!named.IsNull && World.GetInfo(named) is { HasKey: false } info && info.Character == options.Character)
            {
                World.SetLocation(named, options.Location);
                World.SetKey(named, key);
            }
            Thing = World.FindOrSpawnAgent(key, options, out _);
            (position, rotation) = (Body.Position, default);
            if (!isNew)
                Follow();
            return Thing;
        }

        internal override void SendPose()
        {
            AgentHandle agent = Agent;
            (Vector3 here, Quaternion turn) = (Body.Position, Body.Rotation);
            if ((here == position && turn == rotation) || World.GetInfo(agent).Body != Conatus.Body.Hosted)
                return;
            World.SetPosition(agent, here);
            World.SetFacing(agent, Vector3.Transform(Vector3.UnitZ, turn));
            (position, rotation) = (here, turn);
        }

        internal override void Show(float seconds)
        {
            AgentHandle agent = Agent;
            AgentInfo info = World.GetInfo(agent);
            isSimulated = info.Body == Conatus.Body.Simulated;
            if (isSimulated)
                Follow(info);
            driver?.Update(World, agent, info, seconds);
        }

        internal override void StopDriving() => driver?.Reset();

        internal void HandleEvent(in WorldEvent happened)
        {
            if (happened.Kind == EventKinds.Moved)
                Follow();
            if (happened.Kind is EventKinds.Moved or EventKinds.Noticed)
                driver?.PlanAgain();
            Happened?.Invoke(happened);
        }

        private protected override void ReleaseThing()
        {
            if (IsPersistent)
                World.Detach(Agent);
            else
                World.Remove(Agent);
        }

        private static Body BodyKind(bool isSimulated) => isSimulated ? Conatus.Body.Simulated : Conatus.Body.Hosted;

        private void Follow() => Follow(World.GetInfo(Agent));

        private void Follow(in AgentInfo info)
        {
            if (info.Location.Position != (Vector3)Body.Position)
                Body.Position = info.Location.Position;
            if (info.Facing != Vector3.Zero)
                Body.Face(info.Facing);
            position = info.Location.Position;
        }
    }
}
