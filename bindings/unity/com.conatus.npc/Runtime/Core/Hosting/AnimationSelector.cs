using System.Collections.Concurrent;

namespace Conatus.Hosting
{
    /// <summary>Picks the animation for an intent, and tells when its phase has run its course.</summary>
    internal sealed class AnimationSelector
    {
        // Kept, so that a change of phase makes no garbage.
        private static readonly ConcurrentDictionary<(string Action, string Suffix), string> Names =
            new ConcurrentDictionary<(string, string), string>();

        private readonly IAnimations? animations;
        private string playing = "";
        private bool isOwn;
        private bool hasShown;

        internal AnimationSelector(IAnimations? animations) => this.animations = animations;

        internal void Begin(Scenario scenario, in Intent intent)
        {
            string action = scenario.NameOf(intent.Action);
            (string first, string second) = intent.Phase switch
            {
                Phase.None => ("", ""),
                Phase.Travel => (Join(action, "_travel"), "walk"),
                Phase.Perform => (Join(action, "_perform"), action),
                Phase.Exit => (Join(action, "_exit"), ""),
                _ when intent.QueuedBehind != uint.MaxValue => (Join(action, "_queue"), "queue"),
                _ when !intent.Step.IsNone || !intent.Portal.IsNull => (scenario.NameOf(intent.Step), ""),
                _ => (Join(action, "_enter"), ""),
            };
            hasShown = false;
            isOwn = TryPlay(first) || TryPlay(second);
            if (!isOwn)
                TryPlay("idle");
        }

        internal bool IsOver(in Intent intent, double now)
        {
            Playback playback = isOwn ? animations!.Playback : Playback.Looping;
            hasShown |= playback != Playback.Absent;
            return playback switch
            {
                Playback.Playing => false,
                Playback.Ended => true,
                Playback.Absent when hasShown => true,
                // Progress stays at zero in a phase that has no length.
                _ => intent.Progress >= 1 || (intent.Progress == 0 && now > intent.Began),
            };
        }

        private static string Join(string action, string suffix) =>
            Names.GetOrAdd((action, suffix), static parts => parts.Action + parts.Suffix);

        private bool TryPlay(string name)
        {
            if (animations == null || name.Length == 0)
                return false;
            // Starting a loop again would show as a hitch.
            if (!(name == playing && animations.Playback == Playback.Looping) && !animations.TryPlay(name))
                return false;
            playing = name;
            return true;
        }
    }
}
