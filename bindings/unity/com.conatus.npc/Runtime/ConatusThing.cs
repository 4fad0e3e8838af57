using System;
using System.Collections.Generic;
using Conatus.Hosting;
using Conatus.Level;
using UnityEngine;
using UnityEngine.Events;

namespace Conatus
{
    /// <summary>What agents, objects, dangers and portals share. The thing is in the world while the component is enabled.</summary>
    public abstract class ConatusThing : ConatusComponent, IBody
    {
        private static readonly List<ConatusThing> Siblings = new List<ConatusThing>();

        [Tooltip("The unique name by which a save game finds it again. If empty, it uses the id that the editor stored or, if it is made at run time, a new key.")]
        [SerializeField] private string key = "";
        [Tooltip("Whether it stays in the Conatus world when this is disabled or destroyed. An agent then goes on simulated. It always stays when its scene is unloaded.")]
        [SerializeField] private bool persistent;
        [Tooltip("Whether this game object is deactivated when it is removed from the Conatus world. Loading a save that contains it activates it again.")]
        [SerializeField] private bool hideWhenRemoved = true;
        [Tooltip("Raised when the scenario or a call has removed it from the Conatus world.")]
        [SerializeField] private UnityEvent removed = new UnityEvent();
        [Tooltip("Raised after loading a save that does not contain it. It has joined as a new thing, so destroy it here if it should not exist.")]
        [SerializeField] private UnityEvent missingFromSave = new UnityEvent();
        [SerializeField, HideInInspector] private string id = "";
        [SerializeField, HideInInspector] private string idHolder = "";

        // Unity carries these over a script reload, and does not copy them to a clone.
        private string givenKey = "";
        private bool hasWoken;
        private string pathKey = "";
        private bool isClone;
        private bool isOnDemand;
        private bool isHidden;
        private bool wasHiddenAtScriptReload;
        private Vector3 placedAt;
        private Quaternion placedTurn;

        private Tie tie;
        [NonSerialized] private Handle madeFor;
        [NonSerialized] private bool isToggling;
        [NonSerialized] private bool revives;

        /// <summary>What finds it again in a save, if its stored id or a fresh key is not to. Set it before it joins.</summary>
        public string Key { get => key; set => key = value; }

        /// <summary>Whether it lives on when this is disabled or destroyed.</summary>
        public bool Persistent { get => persistent; set => persistent = value; }

        /// <summary>Whether its game object is deactivated while its thing is gone.</summary>
        public bool HideWhenRemoved { get => hideWhenRemoved; set => hideWhenRemoved = value; }

        /// <summary>The scenario, or a call on the world, took it out of the world.</summary>
        public UnityEvent Removed => removed;

        /// <summary>A save that was loaded lacks it, so it has joined afresh.</summary>
        public UnityEvent MissingFromSave => missingFromSave;

        /// <summary>Whether it has a thing in a world.</summary>
        public bool IsInWorld
        {
            get
            {
                TryToJoin();
                return TieIfJoined != null;
            }
        }

        /// <summary>Every feature of Conatus. Do not keep it: a load replaces it.</summary>
        public World World => (IsInWorld || tie?.Session != null ? tie : Tie).Session.World;

        /// <summary>It, as what an action is aimed at.</summary>
        public Target Target => Tie.Thing;

        Vec3 IBody.Position { get => (transform.position - Lift).ToConatus(); set => Put(value.ToUnity() + Lift); }

        Rotation IBody.Rotation { get => transform.rotation.ToConatus(); set => transform.rotation = value.ToUnity(); }

        /// <summary>The id that the editor gave it, and which of the scene's objects it gave that to. A duplicate has both, wrongly.</summary>
        internal (string Id, string Holder) Stored { get => (id, idHolder); set => (id, idHolder) = value; }

        /// <summary>What it is a copy of, if it was made on demand.</summary>
        internal GameObject Prefab { get; private set; }

        /// <summary>From where the world has it to its transform.</summary>
        private protected virtual Vector3 Lift => Vector3.zero;

        private protected Tie Tie => IsInWorld ? tie : throw new InvalidOperationException($"{name} is in no Conatus world: it needs a running Conatus World, and must be enabled and not removed");

        /// <summary>Its tie if it has a thing, without making it join.</summary>
        private protected Tie TieIfJoined => tie != null && !tie.Thing.IsNull ? tie : null;

        /// <summary>The key that it will have, if that is known before it joins; else empty.</summary>
        internal string LastingKey => !string.IsNullOrEmpty(key) ? key : givenKey.Length > 0 || !IsPlaced ? givenKey : string.IsNullOrEmpty(id) ? pathKey : id;

        private bool IsPlaced => pathKey.Length > 0 && !isClone;

        void IBody.Face(Vec3 direction) => transform.rotation = direction.ToHeading() ?? transform.rotation;

        /// <summary>Its path stands in for an id, in a scene that the editor has not saved with ids.</summary>
        internal void MarkFromScene()
        {
            if (pathKey.Length == 0)
                pathKey = Scenes.Numbered(gameObject.scene, Scenes.PathOf(this));
        }

        /// <summary>Makes it the body of a thing that is already there. Call it before it is enabled.</summary>
        internal void StandFor(ConatusWorld home, Handle thing, GameObject prefab) => (Home, madeFor, Prefab, isOnDemand) = (home, thing, prefab, true);

        internal void LeaveClosingWorld(bool isForScriptReload)
        {
            if (!isForScriptReload)
                givenKey = "";
            (Joined, madeFor, wasHiddenAtScriptReload) = (null, default, isForScriptReload && isHidden);
            if (isHidden || isActiveAndEnabled)
                AwaitWorld();
        }

        private protected abstract Tie NewTie(string uniqueKey);

        /// <summary>It has got a thing, which is either new or has a past.</summary>
        private protected virtual void OnTied(bool isNew) { }

        private protected virtual void Put(Vector3 position) => Bodies.Teleport.To(transform, position);

        private protected void SetHidden(bool hide)
        {
            if (isHidden != hide)
                Toggle(!(isHidden = hide));
        }

        private protected override void Join(ConatusWorld home)
        {
            // Its world has gone, or was deactivated. Whichever runs now asks for the bodies that it needs.
            if (isOnDemand && madeFor.IsNull)
            {
                Destroy(gameObject);
                return;
            }
            bool hasOwnKey = !string.IsNullOrEmpty(key);
            tie = NewTie(LastingKey);
            (tie.Name, tie.Area, tie.MadeFor, tie.MayBeCopy, tie.Revives) = (name, AreaName, madeFor, !hasOwnKey, revives);
            if (IsPlaced)
                tie.Placement = ((placedAt - Lift).ToConatus(), placedTurn.ToConatus());
            if (!hasOwnKey && !isOnDemand)
                tie.OldKey = Scenes.PathOf(this);
            if (!hasOwnKey && IsPlaced && tie.Key == id)
                tie.FormerKeys.Add(pathKey);
            tie.Changed += OnChanged;
            // One that has just been destroyed may still hold its key.
            home.Departures.Settle();
            home.Session.Join(tie);
        }

        private protected void OnEnable()
        {
            if (isToggling)
                return;
            // Unity enables what a scene holds before it calls the scene loaded. Any later, it is the game's own doing.
            revives = gameObject.scene.isLoaded;
            if (!hasWoken)
            {
                (hasWoken, isClone, placedAt, placedTurn) = (true, IsInClone(transform), transform.position, transform.rotation);
                if (!revives)
                    MarkFromScene();
            }
            Leave(livesOn: true);
            isHidden = false;
            AwaitWorld();
        }

        private protected void OnDisable()
        {
            if (isToggling)
                return;
            StopWaiting();
            // A load that brings back the thing of a placed game object activates that again.
            if (IsPlaced && !LivesOn() && tie?.Session != null && !(enabled && gameObject.activeSelf))
                tie.Session.RemoveThing(tie);
            else if (enabled && IsSwitchedOn(transform))
                Depart();
            else
                Leave(LivesOn());
        }

        private protected void OnDestroy()
        {
            StopWaiting();
            Depart();
            // With scene reloading off, this very instance is in the next play too.
            (givenKey, hasWoken, isHidden) = ("", false, false);
        }

        private protected virtual void OnValidate()
        {
            // After a script reload, a hidden one is not enabled again.
            if (Application.isPlaying && isHidden && tie == null)
                AwaitWorld();
        }

        private static bool IsInClone(Transform node) =>
            node != null && (node.name.EndsWith("(Clone)", StringComparison.Ordinal) || IsInClone(node.parent));

        private static bool IsSwitchedOn(Transform node) => node == null || (node.gameObject.activeSelf && IsSwitchedOn(node.parent));

        /// <summary>Its game object is being destroyed, by the game or with its scene.</summary>
        private void Depart()
        {
            if (tie?.Session == null || Joined == null || LivesOn())
            {
                Leave(LivesOn());
                return;
            }
            Joined.Departures.Add(tie, gameObject.scene);
            (Joined, madeFor) = (null, default);
        }

        private bool LivesOn() =>
            persistent || !gameObject.scene.isLoaded || (isOnDemand && Joined != null && !Joined.gameObject.activeInHierarchy);

        private void Leave(bool livesOn)
        {
            if (tie?.Session == null)
                return;
            (tie.IsPersistent, Joined, madeFor) = (livesOn, null, default);
            tie.Leave();
        }

        private void OnChanged(EntityOutcome outcome)
        {
            bool wasDisabledByGame = !isHidden && !(enabled && gameObject.activeSelf);
            bool staysRemoved = wasDisabledByGame || wasHiddenAtScriptReload;
            wasHiddenAtScriptReload = false;
            switch (outcome)
            {
                case EntityOutcome.Released:
                    Joined.Pool.TakeBack(this);
                    break;
                case EntityOutcome.Removed:
                    removed.Invoke();
                    if (hideWhenRemoved && this != null && isActiveAndEnabled && TieIfJoined == null && !isOnDemand)
                        SetHidden(true);
                    break;
                case EntityOutcome.Made or EntityOutcome.Missing when staysRemoved:
                    tie.Session.RemoveThing(tie);
                    break;
                case EntityOutcome.Made or EntityOutcome.Missing or EntityOutcome.Found:
                    (givenKey, isHidden) = (tie.Key, isHidden || wasDisabledByGame);
                    OnTied(isNew: outcome != EntityOutcome.Found);
                    SetHidden(false);
                    if (outcome == EntityOutcome.Missing)
                        missingFromSave.Invoke();
                    break;
            }
        }

        private void Toggle(bool isOn)
        {
            GetComponents(Siblings);
            // A stove stays when the fire on it goes.
            bool isAlone = Siblings.Count == 1;
            isToggling = true;
            if (isOn || !isAlone)
                enabled = isOn;
            if (isOn || isAlone)
                gameObject.SetActive(isOn);
            isToggling = false;
        }
    }
}
