using System.Collections.Generic;
using Conatus.Hosting;
using UnityEditor;

namespace Conatus.Editing
{
    /// <summary>Draws what an agent is doing, its needs and its bids.</summary>
    internal sealed class PortraitView
    {
        private bool showsRefusals;

        /// <summary>Set it only in a layout event, since the passes that follow must draw the same controls.</summary>
        internal Portrait Portrait { get; set; }

        internal void Draw()
        {
            if (Portrait == null)
                return;
            DrawBars("Doing", new[] { Portrait.Doing });
            DrawBars("Needs", Portrait.Needs);
            DrawBars("Bids", Portrait.Bids);
            showsRefusals = EditorGUILayout.Foldout(showsRefusals, "Why other actions make no bid", true);
            if (showsRefusals)
                EditorGUILayout.HelpBox(string.Join("\n", Portrait.Refusals), MessageType.None);
        }

        private static void DrawBars(string heading, IEnumerable<(string Label, float Fill)> bars)
        {
            EditorGUILayout.Space();
            EditorGUILayout.LabelField(heading, EditorStyles.boldLabel);
            foreach ((string label, float fill) in bars)
                EditorGUI.ProgressBar(EditorGUILayout.GetControlRect(), fill, label);
        }
    }
}
