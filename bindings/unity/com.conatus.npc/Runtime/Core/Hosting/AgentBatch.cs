using System;

namespace Conatus.Hosting
{
    /// <summary>Each frame's work for all agents' bodies, in a few calls and with no garbage.</summary>
    /// <remarks>The game's code runs between the calls, and may load a save or remove anything. So each entry is checked before use.</remarks>
    internal sealed class AgentBatch
    {
        /// <summary>The farthest from the origin that the core accepts.</summary>
        internal const float MostMetres = 1e6f;

        private readonly Session session;
        private readonly TieList all;
        private AgentTie[] ties = Array.Empty<AgentTie>();
        private AgentHandle[] agents = Array.Empty<AgentHandle>();
        private (Vec3? Position, Vec3? Facing)[] changes = Array.Empty<(Vec3?, Vec3?)>();
        private AgentHandle[] changed = Array.Empty<AgentHandle>();
        private Vec3[] values = Array.Empty<Vec3>();
        private AgentInfo[] infos = Array.Empty<AgentInfo>();
        private Intent[] intents = Array.Empty<Intent>();
        private BodyState[] states = Array.Empty<BodyState>();
        private Steering[] steering = Array.Empty<Steering>();
        private int count;
        private World? upright;

        internal AgentBatch(Session session, TieList all) => (this.session, this.all) = (session, all);

        /// <summary>Tells the world where the hosted bodies are, and has its driver move those that have one.</summary>
        internal void Drive(float seconds)
        {
            World world = session.World;
            bool hasDriver = ReadBodies(world);
            if (!hasDriver || seconds < 1e-5f || world.IsDisposed)
                return;
            if (upright != world)
                (upright = world).SetUpAxis(new Vec3(0, 1, 0));
            seconds = Math.Min(seconds, 60);
            world.Drive(seconds, states.AsSpan(0, count));
            world.GetSteering(ref steering);
            world.GetInfos(agents.AsSpan(0, count), infos);
            world.GetIntents(agents.AsSpan(0, count), intents);
            for (int index = 0; index < count && !world.IsDisposed; index++)
            {
                try
                {
                    if (ties[index].Agent == agents[index] && !states[index].IsObstacle)
                        ties[index].Driver?.Apply(world, steering[index], infos[index], intents[index], seconds);
                }
                catch (Exception thrown)
                {
                    session.Complain(thrown, ties[index]);
                }
            }
        }

        /// <summary>Moves the simulated bodies after their agents, and hides those that are in no loaded area.</summary>
        internal void Show()
        {
            World world = session.World;
            Collect();
            KeepLiving(world);
            for (int index = 0; index < count && !world.IsDisposed; index++)
            {
                try
                {
                    if (ties[index].Agent == agents[index])
                        ties[index].Show(infos[index], session.IsLoaded(infos[index].Location.Area));
                }
                catch (Exception thrown)
                {
                    session.Complain(thrown, ties[index]);
                }
            }
        }

        private static void Check(Vec3 point)
        {
            if (!(Math.Abs(point.X) <= MostMetres && Math.Abs(point.Y) <= MostMetres && Math.Abs(point.Z) <= MostMetres))
                throw new InvalidOperationException($"a body's pose must be finite and within {MostMetres} metres, but has {point}");
        }

        private void Collect()
        {
            if (ties.Length < all.Count)
            {
                int size = 2 * all.Count;
                (ties, agents, changed, values) = (new AgentTie[size], new AgentHandle[size], new AgentHandle[size], new Vec3[size]);
                (infos, intents, states, changes) = (new AgentInfo[size], new Intent[size], new BodyState[size], new (Vec3?, Vec3?)[size]);
            }
            count = 0;
            for (int index = 0; index < all.Count; index++)
            {
                if (all[index] is AgentTie tie)
                    (ties[count], agents[count++]) = (tie, tie.Agent);
            }
        }

        /// <summary>Leaves in the arrays only the bodies that are shown and sound, and says whether any has a driver.</summary>
        private bool ReadBodies(World world)
        {
            Collect();
            bool hasDriver = false;
            int kept = 0;
            for (int index = 0; index < count && !world.IsDisposed; index++)
            {
                (AgentTie tie, AgentHandle agent) = (ties[index], agents[index]);
                try
                {
                    if (tie.IsAway || tie.Agent != agent)
                        continue;
                    changes[kept] = tie.IsSimulated ? default : tie.TakeChanges();
                    Vec3 here = tie.KnownPosition;
                    Check(here);
                    Check(changes[kept].Facing ?? default);
                    states[kept] = tie.Driver?.Read(agent, here) ?? new BodyState { Agent = agent, Position = here, IsObstacle = true };
                    (ties[kept], agents[kept++]) = (tie, agent);
                    hasDriver |= tie.Driver != null;
                }
                catch (Exception thrown)
                {
                    session.Complain(thrown, tie);
                }
            }
            count = kept;
            if (!world.IsDisposed)
                SendChanges(world);
            return hasDriver;
        }

        private void SendChanges(World world)
        {
            KeepLiving(world);
            world.SetPositions(changed.AsSpan(0, Gather(static it => it.Position)), values);
            int turned = Gather(static it => it.Facing);
            world.SetFacings(changed.AsSpan(0, turned), values.AsSpan(0, turned));
        }

        private int Gather(Func<(Vec3? Position, Vec3? Facing), Vec3?> pick)
        {
            int found = 0;
            for (int index = 0; index < count; index++)
            {
                if (pick(changes[index]) is Vec3 value)
                    (changed[found], values[found++]) = (agents[index], value);
            }
            return found;
        }

        /// <summary>Reads the infos. A batch serves all or none, so first drops any agent that the game's code has just removed.</summary>
        private void KeepLiving(World world)
        {
            try
            {
                world.GetInfos(agents.AsSpan(0, count), infos);
            }
            catch (ConatusException refused) when (refused.Status == Status.StaleHandle)
            {
                int kept = 0;
                for (int index = 0; index < count; index++)
                {
                    if (world.Contains(agents[index]))
                        (ties[kept], agents[kept], changes[kept], states[kept++]) = (ties[index], agents[index], changes[index], states[index]);
                }
                world.GetInfos(agents.AsSpan(0, count = kept), infos);
            }
        }
    }
}
