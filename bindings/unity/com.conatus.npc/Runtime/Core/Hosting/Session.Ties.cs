using System;
using System.Collections.Generic;
using System.Linq;

namespace Conatus.Hosting
{
    // The table from the core's entities to ties. The core decides which thing each stands for.
    public sealed partial class Session
    {
        private readonly Dictionary<ulong, Tie> byEntity = new Dictionary<ulong, Tie>();
        private readonly Dictionary<Handle, Tie> byThing = new Dictionary<Handle, Tie>();
        private readonly TieList agents = new TieList();
        private readonly TieList fixtures = new TieList();
        private readonly Queue<(Tie Tie, EntityChange Change)> news = new Queue<(Tie, EntityChange)>();
        private EntityChange[] entityChanges = Array.Empty<EntityChange>();
        private OldSave? oldSave;
        private ulong lastEntity;

        /// <summary>Its ties as they are now, in order of joining. One whose thing was removed stays until it leaves.</summary>
        public IEnumerable<Tie> Ties => byEntity.Values.OrderBy(tie => tie.Entity).ToArray();

        /// <summary>The tie of a thing; else null.</summary>
        public Tie? TieOf(Handle thing) => byThing.TryGetValue(thing, out Tie? tie) ? tie : null;

        /// <summary>Gives a tie the thing that has its key, or else a new one. If it is refused, nothing changes.</summary>
        public void Join(Tie tie)
        {
            if ((tie ?? throw new ArgumentNullException(nameof(tie))).Session != null)
                throw new InvalidOperationException($"{tie} is in a world already");
            oldSave?.Migrate(tie);
            EntityChange change = World.Join(lastEntity + 1, tie.Describe());
            (tie.Session, tie.Entity) = (this, ++lastEntity);
            byEntity.Add(tie.Entity, tie);
            ListOf(tie).Add(tie);
            Take(tie, change);
            Announce(tie, change);
        }

        internal void Leave(Tie tie)
        {
            if (tie.IsPersistent && !tie.Thing.IsNull)
                Guard(tie, static (tie, _) => tie!.SendPose(), 0);
            World.Leave(tie.Entity, tie.IsPersistent);
            Drop(tie);
        }

        /// <summary>Drops a tie but not its entity, which the caller is to have leave before the next tick, save, load or join.</summary>
        internal void LetGo(Tie tie)
        {
            if (!tie.Thing.IsNull)
                Guard(tie, static (tie, _) => tie!.SendPose(), 0);
            Drop(tie);
        }

        /// <summary>Removes a tie's thing and tells it nothing. It stays, in case a load brings the thing back.</summary>
        internal void RemoveThing(Tie tie)
        {
            if (!tie.Thing.IsNull && World.Contains(tie.Thing))
                World.Remove(tie.Thing);
            tie.WasRemovedByGame = true;
            SetThing(tie, default);
        }

        internal void SetThing(Tie tie, Handle thing)
        {
            if (TieOf(tie.Thing) == tie)
                byThing.Remove(tie.Thing);
            // A body that was made on demand gives way to the thing's own.
            if (TieOf(thing) is Tie other)
                SetThing(other, default);
            tie.Thing = thing;
            if (thing.IsNull)
                Guard(tie, static (tie, _) => tie!.Halt(), 0);
            else
                byThing[thing] = tie;
        }

        private TieList ListOf(Tie tie) => tie is AgentTie ? agents : fixtures;

        private void Drop(Tie tie)
        {
            if (!byEntity.Remove(tie.Entity))
                return;
            ListOf(tie).Remove(tie);
            tie.Session = null;
            SetThing(tie, default);
        }

        // Every tie has its thing before the game's code hears of any.
        private void UpdateTies()
        {
            if (World.IsDisposed)
                return;
            World.UpdateEntities();
            foreach (EntityChange change in World.GetEntityChanges(ref entityChanges))
            {
                if (!byEntity.TryGetValue(change.Entity, out Tie? tie) || (change.Outcome == EntityOutcome.Removed && tie.WasRemovedByGame))
                    continue;
                Take(tie, change);
                news.Enqueue((tie, change));
            }
            while (news.TryDequeue(out (Tie Tie, EntityChange Change) next))
                Announce(next.Tie, next.Change);
        }

        private void Take(Tie tie, in EntityChange change)
        {
            SetThing(tie, change.Thing);
            if (!change.Thing.IsNull)
                (tie.Key, tie.WasRemovedByGame) = (World.GetTextKey(change.Thing), false);
        }

        private void Announce(Tie tie, in EntityChange change)
        {
            // A handler before this one may have made it old news.
            if (tie.Session != this || tie.Thing != change.Thing)
                return;
            if (change.Outcome == EntityOutcome.Refused)
                complain(new ConatusException(Status.InvalidArgument, World.GetRefusal(tie.Entity)), tie);
            if (change.Outcome == EntityOutcome.Released)
                Drop(tie);
            Guard(tie, static (tie, outcome) => tie!.Announce(outcome), change.Outcome);
        }
    }
}
