using System;
using System.Collections.Generic;
using System.Linq;
using Conatus.Hosting;
using UnityEngine;

namespace Conatus
{
    /// <summary>Runs a scenario. Time passes in it while this component is enabled.</summary>
    [AddComponentMenu("Conatus/Conatus World"), DisallowMultipleComponent, DefaultExecutionOrder(-100)]
    public sealed class ConatusWorld : MonoBehaviour
    {
        private static readonly List<ConatusWorld> Enabled = new List<ConatusWorld>();

        [Tooltip("The scenario's files. Later ones may override earlier ones.")]
        [SerializeField] private List<ConatusScenario> scenarios = new List<ConatusScenario>();
        [Tooltip("Decides all that is left to chance.")]
        [SerializeField] private long seed;
        [Tooltip("Whether what the scenario places and spawns is put in the world. A game object of the same name and kind takes such a thing over.")]
        [SerializeField] private bool useLayout = true;
        [Tooltip("How many threads decide. This changes no result.")]
        [SerializeField, Min(1)] private int threads = 1;
        [Tooltip("Lets a load or a reload go ahead with a scenario that lacks most of what the world was made with, and so drops most of the world.")]
        [SerializeField] private bool anyScenario = false;

        private Session session;
        [NonSerialized] private bool isClosed;
        [NonSerialized] private bool hasFailed;
#if UNITY_EDITOR
        // Unity carries private fields such as this one over a script reload.
        private byte[] savedForScriptReload;
#endif

        /// <summary>Every event, also those of agents that have no component.</summary>
        public event Action<WorldEvent> Happened;

        /// <summary>The worlds that are running.</summary>
        public static IReadOnlyList<ConatusWorld> All => Enabled;

        /// <summary>The scenario's files. After changing those of a running world, call <see cref="Reload"/>.</summary>
        public IList<ConatusScenario> Scenarios => scenarios;

        /// <summary>The text of those files.</summary>
        public Source[] Sources => scenarios.Where(file => file != null).Select(file => file.Source).ToArray();

        /// <summary>Decides all that is left to chance. Set it before the world is first used.</summary>
        public long Seed { get => seed; set => seed = value; }

        /// <summary>Whether what the scenario places and spawns is put in the world. Set it before the world is first used.</summary>
        public bool UseLayout { get => useLayout; set => useLayout = value; }

        /// <summary>Every feature of Conatus. Do not keep it: a load replaces it.</summary>
        public World World => Running.World;

        internal Session Session
        {
            get
            {
                if (session == null && !isClosed && !hasFailed && Application.isPlaying)
                    Open();
                return session;
            }
        }

        private Session Running =>
            Session ?? throw new InvalidOperationException("this Conatus world is not running: it needs play mode, and a scenario without errors");

        /// <summary>The component that stands for an agent, an object or a danger; else null.</summary>
        public ConatusThing ComponentOf(Handle thing) => Running.TieOf(thing)?.Body as ConatusThing;

        /// <summary>The whole world, at any moment.</summary>
        public byte[] Save()
        {
            ConatusThing.JoinWaiting();
            return Running.Save();
        }

        /// <summary>Goes back to a save, and puts each game object where its thing was. A bad save throws, and changes nothing.</summary>
        public Change[] Load(ReadOnlySpan<byte> save)
        {
            ConatusThing.JoinWaiting();
            return Running.Load(save);
        }

        /// <summary>Swaps in the files as they now are. If they have errors it throws, and the old scenario stays.</summary>
        public Change[] Reload()
        {
            hasFailed = false;
            Change[] changes = session?.Reload(Sources) ?? Array.Empty<Change>();
            ConatusThing.RetryRefused();
            return changes;
        }

        private void OnEnable()
        {
            // With scene reloading off, this very instance starts the next play too.
            (isClosed, hasFailed) = (false, false);
            Enabled.Add(this);
        }

        private void Update()
        {
            ConatusThing.JoinWaiting();
            Session?.Tick(Time.deltaTime);
        }

        private void OnDisable() => Enabled.Remove(this);

        private void OnDestroy() => Close();

        private void Open()
        {
            try
            {
                Source[] sources = Sources;
                if (sources.Length == 0)
                    throw new InvalidOperationException($"the Conatus world on {name} has no scenario");
                using Scenario scenario = Scenario.Load(sources);
                var options = new WorldOptions { Seed = (ulong)seed, Layout = useLayout, Threads = (uint)threads, AnyScenario = anyScenario };
                session = new Session(scenario, LogError, options);
                session.Happened += happened => Happened?.Invoke(happened);
#if UNITY_EDITOR
                // The editor never unloads a native library, so a world that was not freed would stay for good.
                UnityEditor.AssemblyReloadEvents.beforeAssemblyReload += CloseForScriptReload;
                if (savedForScriptReload is { Length: > 0 })
                    session.Load(savedForScriptReload);
                savedForScriptReload = null;
#endif
            }
            catch (Exception thrown)
            {
                hasFailed = true;
                LogError(thrown, null);
            }
        }

        private void Close()
        {
            isClosed = true;
            foreach (Tie tie in session?.Ties ?? Enumerable.Empty<Tie>())
                (tie.Body as ConatusThing)?.AwaitWorld();
            session?.Dispose();
            session = null;
#if UNITY_EDITOR
            savedForScriptReload = null;
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload -= CloseForScriptReload;
#endif
        }

#if UNITY_EDITOR
        private void CloseForScriptReload()
        {
            byte[] saved = session.World.Save();
            Close();
            savedForScriptReload = saved;
        }
#endif

        private void LogError(Exception thrown, Tie tie) => Debug.LogException(thrown, tie?.Body as Component ?? this);
    }
}
