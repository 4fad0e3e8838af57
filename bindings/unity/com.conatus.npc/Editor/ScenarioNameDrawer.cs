using System;
using UnityEditor;
using UnityEngine;

namespace Conatus.Editing
{
    /// <summary>A text field, and beside it a drop-down of the names that the scenario has. A wrong name shows in red.</summary>
    [CustomPropertyDrawer(typeof(ScenarioNameAttribute))]
    internal sealed class ScenarioNameDrawer : PropertyDrawer
    {
        private const float ButtonWidth = 20;

        /// <summary>Finding the scenario searches the scene or the project, so a verdict is kept for this many seconds.</summary>
        private const double CheckEvery = 2;

        private (string Name, string Fault, double Until) verdict;

        private ScenarioNameAttribute Field => (ScenarioNameAttribute)attribute;

        public override void OnGUI(Rect position, SerializedProperty property, GUIContent label)
        {
            var owner = property.serializedObject.targetObject as Component;
            if (verdict.Name != property.stringValue || EditorApplication.timeSinceStartup > verdict.Until)
                verdict = (property.stringValue, FaultOf(owner, property.stringValue), EditorApplication.timeSinceStartup + CheckEvery);

            float width = position.width - ButtonWidth;
            Color usual = GUI.color;
            GUI.color = verdict.Fault == null ? usual : new Color(1, 0.5f, 0.5f);
            EditorGUI.PropertyField(new Rect(position.x, position.y, width, position.height), property, new GUIContent(label.text, verdict.Fault ?? label.tooltip));
            GUI.color = usual;
            if (EditorGUI.DropdownButton(new Rect(position.x + width, position.y, ButtonWidth, position.height), GUIContent.none, FocusType.Passive))
                MenuFor(owner, property.Copy()).DropDown(position);
        }

        private string FaultOf(Component owner, string name)
        {
            try
            {
                return ScenarioNames.Fault(ScenarioNames.ScenariosFor(owner), Field, name);
            }
            catch (DllNotFoundException)
            {
                return "the Conatus library is not loaded";
            }
        }

        private GenericMenu MenuFor(Component owner, SerializedProperty property)
        {
            var menu = new GenericMenu();
            string[] names = ScenarioNames.Offered(ScenarioNames.ScenariosFor(owner), Field);
            if (names.Length == 0)
                menu.AddDisabledItem(new GUIContent("No scenario without errors has any names for this field"));
            foreach (string name in names)
            {
                menu.AddItem(new GUIContent(name), name == property.stringValue, () =>
                {
                    property.stringValue = name;
                    property.serializedObject.ApplyModifiedProperties();
                });
            }
            return menu;
        }
    }
}
