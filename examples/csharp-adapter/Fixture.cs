using System;
using System.Collections.Generic;
using System.Drawing;
using System.IO;
using System.Linq;
using System.Threading;
using Gua.Core;
using Gua.Runtime;

namespace ToyUi
{
    /// <summary>The conformance fixture: a game that shows whatever scene <c>gua conformance</c> asks for.</summary>
    internal sealed class Fixture
    {
        private static readonly GuaFixtureManifest Manifest = new()
        {
            SceneVersion = 1,
            Name = "C# example",
            Roles = { GuaRole.Text, GuaRole.Panel, GuaRole.Button, GuaRole.Checkbox, GuaRole.Slider },
            Features = { GuaSceneFeature.Color, GuaSceneFeature.Throw },
        };

        private readonly GuaRuntime _gua;
        private readonly GuaScene _scene;
        private readonly Window _window = new();
        private readonly List<(long Frame, GuaSceneEffect Effect)> _postponed = new();
        private long _frame;

        private Fixture(GuaRuntime gua, GuaScene scene)
        {
            (_gua, _scene) = (gua, scene);
            scene.Widgets.ForEach(plan => Build(plan, null));
        }

        private static int Main()
        {
            if (Environment.GetEnvironmentVariable(GuaEnvironment.FixtureScene) is not string scenePath)
            {
                Console.Error.WriteLine($"{GuaEnvironment.FixtureScene} is not set. Start this through `gua conformance --`.");
                return 1;
            }

            if (Environment.GetEnvironmentVariable(GuaEnvironment.FixtureManifest) is string manifestPath)
            {
                File.WriteAllText(manifestPath, Manifest.ToJson());
            }

            using var gua = new GuaRuntime();
            if (!Adapter.Start(gua))
            {
                Console.Error.WriteLine(gua.InspectorBridgeError);
                return 1;
            }

            // The runner ends the process.
            var game = new Fixture(gua, new GuaScene());
            for (string? shown = null; ; gua.Rest(TimeSpan.FromMilliseconds(2)))
            {
                if (TryRead(scenePath) is string text && text != shown)
                {
                    (game, shown) = (new Fixture(gua, GuaScene.FromJson(text)), text);
                }

                game.Update();
                Adapter.EndFrame(gua, game._window);
            }
        }

        private static string? TryRead(string path)
        {
            try
            {
                return File.ReadAllText(path);
            }
            catch (IOException)
            {
                return null;
            }
        }

        private void Update()
        {
            _frame++;
            try
            {
                _postponed.FindAll(later => later.Frame == _frame).ForEach(later => Apply(later.Effect));
            }
            catch (InvalidOperationException bug)
            {
                // As in any engine, a script's bug is logged and the game goes on.
                _gua.AddLog(GuaLogLevel.Error, bug.ToString());
            }
        }

        private void Build(GuaSceneWidget plan, Widget? parent)
        {
            Widget widget = plan switch
            {
                { Role: GuaRole.Text } => new Caption(),
                { Role: GuaRole.Button } => new Button(),
                { Role: GuaRole.Checkbox } => new Checkbox { IsChecked = plan.Checked == true },
                { Role: GuaRole.Slider, Range: { } range } => new Slider(range.Min, range.Max, range.Step, range.Value),
                _ => new Widget(),
            };
            (widget.Id, widget.Label, widget.Parent) = (plan.Id, plan.Label ?? "", parent);
            (widget.IsHidden, widget.IsDisabled) = (plan.Hidden == true, plan.Disabled == true);
            widget.Rect = new RectangleF((float)plan.Rect.X, (float)plan.Rect.Y, (float)plan.Rect.W, (float)plan.Rect.H);
            widget.Color = plan.Color == null ? null : ColorTranslator.FromHtml(plan.Color);
            widget.Changed += () =>
            {
                Write(widget switch
                {
                    Checkbox box => $"checked {plan.Id} {(box.IsChecked ? "true" : "false")}",
                    Slider slider => $"value {plan.Id} {slider.Value}",
                    _ => $"click {plan.Id}",
                });
                plan.Effects.ForEach(Start);
            };
            if (plan.Listens.Contains(GuaSceneEvent.Focus))
            {
                widget.Focused += () => Write($"focus {plan.Id}");
            }

            _window.Widgets.Add(widget);
            plan.Children.ForEach(child => Build(child, widget));
        }

        private void Write(string line)
        {
            // A scene written by hand may have none.
            if (_window.Find("journal") is { } journal)
            {
                journal.Label += "\n" + line;
            }
        }

        private void Start(GuaSceneEffect effect)
        {
            long due = _frame + (effect.Delay ?? 0);
            if (effect.Frames is uint glides)
            {
                _postponed.AddRange(Enumerable.Range(1, (int)glides).Select(step => (due + step, effect)));
            }
            else if (due > _frame)
            {
                _postponed.Add((due, effect));
            }
            else
            {
                Apply(effect);
            }
        }

        private void Apply(GuaSceneEffect effect)
        {
            // An effect on a widget that is gone does nothing that anyone can see.
            Widget target = _window.Find(effect.Target) ?? new Widget();
            switch (effect.Type)
            {
                case GuaSceneEffectType.Show or GuaSceneEffectType.Hide:
                    target.IsHidden = effect.Type == GuaSceneEffectType.Hide;
                    break;
                case GuaSceneEffectType.Enable or GuaSceneEffectType.Disable:
                    target.IsDisabled = effect.Type == GuaSceneEffectType.Disable;
                    break;
                case GuaSceneEffectType.Move or GuaSceneEffectType.Glide:
                    var by = new SizeF((float)(effect.X ?? 0), (float)(effect.Y ?? 0));
                    target.Rect = new RectangleF(target.Rect.Location + by, target.Rect.Size);
                    break;
                case GuaSceneEffectType.Relabel:
                    target.Label = effect.Text ?? "";
                    break;
                case GuaSceneEffectType.Remove:
                    _window.Widgets.RemoveAll(widget => widget.IsWithin(target));
                    break;
                case GuaSceneEffectType.Log:
                    _gua.AddLog(GuaLogLevel.Info, effect.Text ?? "");
                    break;
                case GuaSceneEffectType.Block:
                    SpinWait.SpinUntil(() => !File.Exists(_scene.Gate));
                    break;
                case GuaSceneEffectType.Throw:
                    throw new InvalidOperationException(effect.Text);
            }
        }
    }
}
