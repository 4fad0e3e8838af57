using System;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Conatus.Editing
{
    /// <summary>Imports a <c>*.conatus</c> or <c>*.conatus.toml</c> as a <see cref="ConatusScenario"/>, errors or not, so that no reference to it breaks.</summary>
    [ScriptedImporter(2, new[] { Extension, DottedExtension })]
    internal sealed class ScenarioImporter : ScriptedImporter
    {
        internal const string Extension = "conatus";

        /// <summary>Unity documents an extension with a dot in it only from 6.3 on.</summary>
        internal const string DottedExtension = "conatus.toml";

        [Tooltip("Whether this file is a whole scenario, and so is checked by itself. Turn it off for one of several files, which the world checks together.")]
        [SerializeField] private bool standsAlone = true;

        public override void OnImportAsset(AssetImportContext ctx)
        {
            Source source = Source.FromFile(ctx.assetPath);
            ConatusScenario asset = ConatusScenario.Create(source);
            ctx.AddObjectToAsset("scenario", asset);
            ctx.SetMainObject(asset);
            if (!standsAlone)
                return;
            try
            {
                foreach (Diagnostic diagnostic in Scenario.Diagnose(source))
                {
                    if (diagnostic.IsError)
                        ctx.LogImportError(diagnostic.ToString(), asset);
                    else
                        ctx.LogImportWarning(diagnostic.ToString(), asset);
                }
            }
            catch (DllNotFoundException)
            {
                // In a project's first import, the library may not have had its turn yet.
                ctx.LogImportWarning("The scenario was not checked, because the Conatus library is not loaded.", asset);
            }
        }
    }
}
