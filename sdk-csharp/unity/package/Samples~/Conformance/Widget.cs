using System;
using Gua.Core;
using UnityEngine;

namespace Gua.Unity.Conformance
{
    /// <summary>A built widget, as effects see it in either UI system.</summary>
    internal abstract class Widget
    {
        private readonly Game _game;

        protected Widget(GuaSceneWidget plan, Game game)
        {
            (Plan, _game) = (plan, game);
            Position = new Vector2((float)plan.Rect.X, (float)plan.Rect.Y);
        }

        public Vector2 Position { get; protected set; }

        protected GuaSceneWidget Plan { get; }

        protected Color? Paint => Plan.Color != null && ColorUtility.TryParseHtmlString(Plan.Color, out Color color) ? color : null;

        protected bool HasCaption => Plan.Color == null && Plan.Role is GuaRole.Text or GuaRole.Button or GuaRole.Checkbox;

        protected GuaSceneRange Range => Plan.Range ?? new GuaSceneRange { Max = 100, Step = 1 };

        /// <summary>The object that Gua knows it by.</summary>
        protected abstract object Subject { get; }

        /// <summary>Applies what is common to every role. It writes nothing in the journal.</summary>
        public void Finish()
        {
            GuaUnityAdapterRegistry.SetId(Subject, Plan.Anonymous == true ? null : Plan.Id);
            GuaUnityAdapterRegistry.SetAgentPolicy(Subject, Plan.Policy);
            Relabel(Plan.Label ?? "");
            MoveTo(Position);
            Fade((float)(Plan.Alpha ?? 1));
            Enable(Plan.Disabled != true);
            Show(Plan.Hidden != true);
        }

        public void Relabel(string label)
        {
            if (!HasCaption || !TryCaption(label))
            {
                GuaUnityAdapterRegistry.SetLabel(Subject, label);
            }
        }

        public abstract Widget Add(GuaSceneWidget plan);

        public abstract void Show(bool isShown);

        public abstract void Enable(bool isEnabled);

        public abstract void Fade(float alpha);

        public abstract void MoveTo(Vector2 position);

        public abstract void Remove();

        protected abstract bool TryCaption(string label);

        protected void Handle(string what, string? detail = null) => _game.Handle(Plan, what, detail);

        protected void Checked(bool isOn) => Handle("checked", isOn ? "true" : "false");

        protected void Typed(string text) => Handle("value", Plan.Secret == true ? new string('*', text.Length) : text);

        /// <summary>Unity's sliders have no step, so the game rounds.</summary>
        protected float Slid(float value)
        {
            double stepped = Math.Round(Range.Min + (Math.Round((value - Range.Min) / Range.Step) * Range.Step), 6);
            Handle("value", GuaJsonValue.From(stepped).ToString());
            return (float)stepped;
        }

        protected void Note(GuaSceneEvent? kind, string what, string? detail = null)
        {
            if (kind == null || Plan.Listens.Contains(kind.Value))
            {
                _game.Write(what, Plan.Id, detail);
            }
        }
    }
}
