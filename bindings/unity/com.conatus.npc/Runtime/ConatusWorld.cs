using System;
using System.Collections.Generic;
using System.Linq;
using Conatus.Hosting;
using Conatus.Level;
using UnityEngine;
using UnityEngine.Events;

namespace Conatus
{
    /// <summary>When time passes in a <see cref="ConatusWorld"/>.</summary>
    public enum TickMode
    {
        /// <summary>In each frame, before other scripts.</summary>
        Update,
        /// <summary>In each step of the physics.</summary>
        FixedUpdate,
        /// <summary>Only when the game calls <see cref="ConatusWorld.Tick"/>.</summary>
        Manual,
    }

    /// <summary>Runs a scenario. Time passes in it while this component is enabled.</summary>
    [AddComponentMenu("Conatus/Conatus World"), DisallowMultipleComponent, DefaultExecutionOrder(-100)]
    public sealed partial class ConatusWorld : MonoBehaviour
    {
        [Tooltip("The scenario's files. Later ones may override earlier ones.")]
        [SerializeField] private List<ConatusScenario> scenarios = new List<ConatusScenario>();
        [Tooltip("The random seed. The same seed and the same inputs give the same game.")]
        [SerializeField] private long seed;
        [Tooltip("Whether the scenario's place and spawn entries are put in the world. A game object of the same name and kind takes such an entry over.")]
        [SerializeField] private bool useLayout = true;
        [Tooltip("Whether agents find their paths and judge distances on the scene's navigation mesh, even while they are off screen.")]
        [SerializeField] private bool useNavMesh = true;
        [Tooltip("When the world advances: in Update, in FixedUpdate, or only when you call Tick.")]
        [SerializeField] private TickMode tickMode;
        [Tooltip("The prefabs to spawn for agents and objects that are in a loaded area and have no game object: by name, or else by character or kind.")]
        [SerializeField] private List<BodyPrefab> bodies = new List<BodyPrefab>();
        [Tooltip("Raised when a prefab from Bodies is spawned or used again. Set each agent's looks here, and not in Start.")]
        [SerializeField] private UnityEvent<ConatusThing> bodyMade = new UnityEvent<ConatusThing>();
        [SerializeField] private PhysicsSight physicsSight = new PhysicsSight();
        [Tooltip("How many threads make decisions. Any number gives the same results.")]
        [SerializeField, Min(1)] private int threads = 1;
        [Tooltip("Allows a load or a reload with a scenario that lacks most of what the world was made with. Most of the world is then lost.")]
        [SerializeField] private bool anyScenario;

        [NonSerialized] private bool hasJustLoaded;

        /// <summary>Every event, also those of agents that have no component.</summary>
        public event Action<WorldEvent> Happened;

        /// <summary>The scenario's files. After changing those of a running world, call <see cref="Reload"/>.</summary>
        public IList<ConatusScenario> Scenarios => scenarios;

        /// <summary>The text of those files.</summary>
        public Source[] Sources => scenarios.Where(file => file != null).Select(file => file.Source).ToArray();

        /// <summary>Decides all that is left to chance. Set it before the world is first used.</summary>
        public long Seed { get => seed; set => seed = value; }

        /// <summary>Whether what the scenario places and spawns is put in the world. Set it before the world is first used.</summary>
        public bool UseLayout { get => useLayout; set => useLayout = value; }

        /// <summary>Whether the navigation mesh is the ground. Set it before the first tick.</summary>
        public bool UseNavMesh { get => useNavMesh; set => useNavMesh = value; }

        /// <summary>When time passes.</summary>
        public TickMode TickMode { get => tickMode; set => tickMode = value; }

        /// <summary>The prefabs from which bodies are made on demand. Fill it before the first tick.</summary>
        public IList<BodyPrefab> Bodies => bodies;

        /// <summary>A body has been made from <see cref="Bodies"/>, or is used again.</summary>
        public UnityEvent<ConatusThing> BodyMade => bodyMade;

        /// <summary>Whether, and how, colliders block sight.</summary>
        public PhysicsSight PhysicsSight => physicsSight;

        /// <summary>Every feature of Conatus. Do not keep it: a load replaces it.</summary>
        public World World => Running.World;

        private Session Running =>
            Session ?? throw new InvalidOperationException("this Conatus world is not running: it needs play mode, and a scenario without errors");

        /// <summary>The component that stands for a thing; else null.</summary>
        public ConatusThing ComponentOf(Handle thing) => Running.TieOf(thing)?.Body as ConatusThing;

        /// <summary>One frame: what is waiting joins, the bodies are driven, and so many seconds pass. With zero, no time does.</summary>
        public void Tick(float seconds)
        {
            Session running = Running;
            CatchUp();
            if (running.World.IsDisposed)
                return;
            Parts.Apply(running, useNavMesh);
            Pool.Serve(bodies.Count > 0);
            physicsSight.Answer(running);
            running.Tick(seconds);
            if (hasJustLoaded && !running.World.IsDisposed)
                WarnOfObjectsWithoutBodies();
        }

        /// <summary>Reads the navigation mesh again, before time next passes. Call it after baking, or after an obstacle has carved it.</summary>
        public void RefreshGround() => Parts.Ground.MarkChanged();

        /// <summary>The whole world, at any moment.</summary>
        public byte[] Save()
        {
            CatchUp();
            return Running.Save();
        }

        /// <summary>Goes back to a save, and puts each game object where its thing was. A bad save throws, and changes nothing.</summary>
        public Change[] Load(ReadOnlySpan<byte> save)
        {
            CatchUp();
            Change[] changes = Running.Load(save);
            // An older save may not say.
            session?.World.SetUpAxis(Vector3.up.ToConatus());
            hasJustLoaded = true;
            return changes;
        }

        /// <summary>Swaps in the files as they now are. If they have errors it throws, and the old scenario stays.</summary>
        public Change[] Reload()
        {
            hasFailed = false;
            Departures.Settle();
            Change[] changes = session?.Reload(Sources) ?? Array.Empty<Change>();
            ConatusComponent.RetryRefused();
            return changes;
        }

        /// <summary>The agents and objects that once had a game object and now have none, but for those whose scene is not loaded.</summary>
        /// <remarks>They live on. Give each a body with its key, or remove it.</remarks>
        public Handle[] GetThingsWithoutBodies()
        {
            World world = World;
            return world.List(Sort.Agent).Where(it => world.GetInfo(it.AsAgent).Detached)
                .Concat(world.List(Sort.Object).Where(it => world.GetInfo(it.AsObject).Detached))
                .Where(it => session.TieOf(it) == null && !Scenes.IsInUnloadedScene(world.GetTextKey(it)))
                .ToArray();
        }

        private void CatchUp()
        {
            Departures.Settle();
            ConatusComponent.JoinWaiting();
        }

        private void Update() => TickIf(tickMode == TickMode.Update);

        private void FixedUpdate() => TickIf(tickMode == TickMode.FixedUpdate);

        private void TickIf(bool isDue)
        {
            if (isDue && Session != null)
                Tick(Time.deltaTime);
        }

        private void WarnOfObjectsWithoutBodies()
        {
            hasJustLoaded = false;
            Handle[] unseen = Array.FindAll(GetThingsWithoutBodies(), it => it.Sort == Sort.Object && !Pool.HasPrefabFor(it));
            if (unseen.Length > 0)
            {
                Debug.LogWarning(
                    $"The save has {unseen.Length} objects with no game object, such as {World.Describe(unseen[0])}, and agents will use them. "
                    + "Add their prefabs to the world's Bodies, or load their scene anew, or remove what GetThingsWithoutBodies gives.",
                    this);
            }
        }
    }
}
