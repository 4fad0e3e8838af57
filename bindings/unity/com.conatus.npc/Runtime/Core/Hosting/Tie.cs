using System;

namespace Conatus.Hosting
{
    /// <summary>Keeps a body of the game's and a thing in a <see cref="Hosting.Session"/> in step.</summary>
    public abstract class Tie
    {
        private protected Tie(IBody body, string kind, string key)
        {
            Body = body ?? throw new ArgumentNullException(nameof(body));
            (Kind, Key) = (kind, key);
        }

        /// <summary>Its thing was taken out of the world by something other than <see cref="Leave"/>.</summary>
        public event Action? Removed;

        /// <summary>A save that was loaded lacks it, so it has joined afresh.</summary>
        public event Action? MissingFromSave;

        /// <summary>The game's object.</summary>
        public IBody Body { get; }

        /// <summary>The scenario's name for its character, or its kind of object or danger.</summary>
        public string Kind { get; }

        /// <summary>What finds its thing again after a load. No other tie of the session may have it.</summary>
        public string Key { get; }

        /// <summary>For explanations. A thing that the scenario lays out under this name, of this kind, is taken over.</summary>
        public string Name { get; set; } = "";

        /// <summary>The area in which a new thing starts; empty for the first.</summary>
        public string Area { get; set; } = "";

        /// <summary>Whether its thing lives on when it leaves, for a later tie with the same key.</summary>
        public bool IsPersistent { get; set; }

        /// <summary>The session that it has joined; else null.</summary>
        public Session? Session { get; internal set; }

        /// <summary>Its thing, while it is in a session; else null.</summary>
        public Handle Thing { get; internal set; }

        /// <summary>What a tie is for, as messages say it.</summary>
        public override string ToString() => Name.Length > 0 ? Name : Key;

        internal World World => Session?.World ?? throw new InvalidOperationException($"{this} is in no world");

        private protected Location Start =>
            new Location(Body.Position, Area.Length == 0 ? default : World.Scenario.FindArea(Area));

        /// <summary>Takes it out of its session, if it is in one. That is safe at any moment, also from a handler.</summary>
        public void Leave()
        {
            if (Session == null)
                return;
            try
            {
                ReleaseThing();
            }
            catch (ConatusException gone) when (gone.Status == Status.StaleHandle)
            {
                // The thing went first.
            }
            finally
            {
                Session?.Drop(this);
            }
        }

        /// <summary>Finds or makes its thing. The body of one that is not new is put where that is.</summary>
        internal abstract Handle Attach(out bool isNew);

        /// <summary>Tells the world what the game has moved.</summary>
        internal abstract void SendPose();

        /// <summary>Makes the body do what the world says.</summary>
        internal virtual void Show(float seconds) { }

        /// <summary>It is no longer in a session.</summary>
        internal virtual void StopDriving() { }

        internal void RaiseRemoved() => Removed?.Invoke();

        internal void RaiseMissingFromSave() => MissingFromSave?.Invoke();

        private protected abstract void ReleaseThing();

        /// <summary>The thing that has its name, if no tie has it.</summary>
        private protected Handle FindUnclaimedByName(Sort sort)
        {
            Handle named = Name.Length == 0 ? default : World.FindNamed(sort, Name);
            return Session!.TieOf(named) == null ? named : default;
        }
    }
}
