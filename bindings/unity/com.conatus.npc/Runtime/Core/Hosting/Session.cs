using System;
using System.Collections.Generic;
using System.Linq;

namespace Conatus.Hosting
{
    /// <summary>A world and the game's bodies in it. It does the work of each frame, on one thread.</summary>
    /// <remarks>Its world must go on queueing the events <c>Moved</c>, <c>Noticed</c> and <c>Removed</c>.</remarks>
    public sealed class Session : IDisposable
    {
        private readonly WorldOptions? options;
        private readonly Action<Exception, Tie?> complain;
        private readonly Dictionary<string, Tie> byKey = new Dictionary<string, Tie>();
        private readonly Dictionary<Handle, Tie> byThing = new Dictionary<Handle, Tie>();

        // In order of joining. A tie that leaves is only nulled, since a handler may do that in the middle of a loop.
        private readonly List<Tie?> ties = new List<Tie?>();
        private bool isTicking;

        /// <summary>Makes a world. What a tie or a handler throws in a tick or a load goes to
        /// <paramref name="complain"/>, so that the others carry on.</summary>
        public Session(Scenario scenario, Action<Exception, Tie?> complain, WorldOptions? options = null)
        {
            this.complain = complain ?? throw new ArgumentNullException(nameof(complain));
            this.options = options;
            World = new World(scenario, options);
        }

        /// <summary>Every event, after the agent's own handlers. A handler may make any call but a tick.</summary>
        public event Action<WorldEvent>? Happened;

        /// <summary>The world. A load replaces it.</summary>
        public World World { get; private set; }

        /// <summary>Its ties, in order of joining.</summary>
        public IEnumerable<Tie> Ties => ties.OfType<Tie>();

        /// <summary>The tie of a thing; else null.</summary>
        public Tie? TieOf(Handle thing) => byThing.TryGetValue(thing, out Tie? tie) ? tie : null;

        /// <summary>This key or, if a tie has it, the first of "key #2", "key #3" and so on that none has.</summary>
        public string FreeKey(string key)
        {
            string free = key;
            for (int number = 2; byKey.ContainsKey(free); number++)
                free = FormattableString.Invariant($"{key} #{number}");
            return free;
        }

        /// <summary>Gives a tie the thing that has its key, or else a new one.</summary>
        public void Join(Tie tie)
        {
            if ((tie ?? throw new ArgumentNullException(nameof(tie))).Session != null)
                throw new InvalidOperationException($"{tie} is in a world already");
            if (byKey.TryGetValue(tie.Key, out Tie? holder))
                throw new ArgumentException($"{tie} has the key \"{tie.Key}\", and so has {holder}", nameof(tie));
            tie.Session = this;
            try
            {
                Attach(tie);
            }
            catch
            {
                (tie.Session, tie.Thing) = (null, default);
                throw;
            }
            byKey.Add(tie.Key, tie);
            ties.Add(tie);
        }

        /// <summary>One frame: reads the bodies, lets time pass, raises events, and drives the bodies.</summary>
        public void Tick(float seconds)
        {
            if (isTicking)
                throw new InvalidOperationException("a session cannot be ticked from one of its own handlers");
            if (World.IsDisposed)
                throw new ObjectDisposedException(nameof(Session));
            isTicking = true;
            try
            {
                ties.RemoveAll(static tie => tie == null);
                // A skip may have moved agents since the last frame, and their bodies must not pull them back.
                Deliver();
                ForEach(static (tie, _) => tie.SendPose());
                if (!World.IsDisposed)
                    World.Tick(seconds);
                Deliver();
                ForEach(static (tie, seconds) => tie.Show(seconds), seconds);
            }
            finally
            {
                isTicking = false;
            }
        }

        /// <summary>The whole world, with each thing where its body now is.</summary>
        public byte[] Save()
        {
            if (!isTicking)
                Deliver();
            ForEach(static (tie, _) => tie.SendPose());
            return World.Save();
        }

        /// <summary>Goes back to a save, and puts each body where its thing was. A bad save changes nothing.</summary>
        /// <remarks>An agent that has no tie lives on, simulated, until one with its key joins.</remarks>
        public Change[] Load(ReadOnlySpan<byte> save)
        {
            World loaded = World.Load(World.Scenario, save, out Change[] changes, options);
            World.Dispose();
            World = loaded;
            byThing.Clear();
            ForEach(static (tie, _) => tie.Thing = default);

            var missing = new List<Tie>();
            ForEach((tie, _) =>
            {
                tie.StopDriving();
                if (Attach(tie))
                    missing.Add(tie);
            });
            foreach (Handle agent in World.List(Sort.Agent))
            {
                if (TieOf(agent) == null && World.GetInfo(agent.AsAgent) is { HasKey: true, Body: Body.Hosted })
                    World.Detach(agent.AsAgent);
            }
            foreach (Tie tie in missing)
                Guard(tie, static (tie, _) => tie.RaiseMissingFromSave(), 0);
            return changes;
        }

        /// <summary>Swaps the scenario under the running world. If the files have errors, the old one stays.</summary>
        public Change[] Reload(params Source[] sources)
        {
            using Scenario patched = Scenario.Load(sources);
            return World.Reload(patched);
        }

        /// <summary>Frees the world, and lets go of every tie.</summary>
        public void Dispose()
        {
            World.Dispose();
            ForEach((tie, _) => Drop(tie));
        }

        internal void Drop(Tie tie)
        {
            byKey.Remove(tie.Key);
            byThing.Remove(tie.Thing);
            ties[ties.IndexOf(tie)] = null;
            (tie.Session, tie.Thing) = (null, default);
            tie.StopDriving();
        }

        private void Raise(in WorldEvent happened)
        {
            try
            {
                Happened?.Invoke(happened);
            }
            catch (Exception thrown)
            {
                complain(thrown, null);
            }
        }

        private bool Attach(Tie tie)
        {
            tie.Thing = tie.Attach(out bool isNew);
            byThing.Add(tie.Thing, tie);
            return isNew;
        }

        // One at a time, since a handler may load another world, whose events are then the ones that count.
        private void Deliver()
        {
            while (!World.IsDisposed && World.TryTakeEvent(out WorldEvent happened))
            {
                World source = World;
                if (TieOf(happened.Agent) is AgentTie agent)
                    Guard(agent, static (tie, happened) => ((AgentTie)tie).HandleEvent(happened), happened);
                if (!source.IsDisposed && happened.Kind == EventKinds.Removed && TieOf(happened.Target.Handle) is Tie gone)
                    DropRemoved(gone);
                if (!source.IsDisposed)
                    Raise(happened);
            }
        }

        private void ForEach(Action<Tie, float> step, float seconds = 0)
        {
            for (int index = 0; index < ties.Count; index++)
            {
                if (ties[index] is Tie tie)
                    Guard(tie, step, seconds);
            }
        }

        private void Guard<T>(Tie tie, Action<Tie, T> step, T argument)
        {
            try
            {
                step(tie, argument);
            }
            catch (Exception thrown)
            {
                bool isGone = tie.Session == this && !World.IsDisposed && !World.Contains(tie.Thing);
                if (!isGone || tie.Thing.IsNull)
                    complain(thrown, tie);
                if (isGone)
                    DropRemoved(tie);
            }
        }

        private void DropRemoved(Tie tie)
        {
            Drop(tie);
            Guard(tie, static (tie, _) => tie.RaiseRemoved(), 0);
        }
    }
}
