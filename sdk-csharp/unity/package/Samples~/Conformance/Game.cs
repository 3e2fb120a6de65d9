using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading;
using Gua.Core;
using UnityEngine;
using UnityEngine.EventSystems;
using static Gua.Core.GuaSceneEffectType;

namespace Gua.Unity.Conformance
{
    /// <summary>One scene: its widgets, its journal and its effects.</summary>
    internal sealed class Game : IDisposable
    {
        private readonly GuaScene _scene;
        private readonly GameObject _root = new("Scene");
        private readonly Dictionary<string, Widget> _widgets = new();
        private readonly List<(long Frame, GuaSceneEffect Effect)> _later = new();
        private readonly List<Probe> _probes = new();
        private readonly World _world;
        private long _frames;
        private long _ticks;

        /// <summary>A scene that is reloaded is given its old journal, and keeps its grant of physics.</summary>
        public Game(GuaScene scene, string ui, string? journal)
        {
            (_scene, Journal) = (scene, journal ?? "");
            EventSystem.current.SetSelectedGameObject(null);
            Time.captureDeltaTime = scene.Lockstep == true ? Time.fixedDeltaTime : 0;
            GuaUnityRuntime.Clock?.Enable(scene.Clock == true);
            GuaUnityRuntime.GameInputChanged += OnInput;
            _root.AddComponent<GuaScreen>().Value = "fixture";
            _root.AddComponent<GuaGameInputMap>();
            Offer(scene.Input);
            _world = new World(scene, _root.transform, keepsGrant: journal != null);

            // uGUI has no lists, tabs or key events, and only it has custom controls.
            float zoom = (float)(scene.Zoom ?? 1);
            if (!Any(scene.Widgets, plan => plan.Variant == GuaSceneFeature.Custom)
                && (ui == "toolkit" || Any(scene.Widgets, plan => plan.Role is GuaRole.List or GuaRole.Tablist || plan.Listens.Contains(GuaSceneEvent.Keys))))
            {
                var document = ToolkitWidget.NewDocument(_root, zoom);
                scene.Widgets.ForEach(plan => Finish(plan, new ToolkitWidget(plan, this, document)));
            }
            else
            {
                Transform canvas = UguiWidget.NewCanvas(_root, zoom);
                scene.Widgets.ForEach(plan => Finish(plan, new UguiWidget(plan, this, canvas, ui == "tmp")));
            }
        }

        public string Journal { get; private set; }

        public bool WantsReload { get; private set; }

        public bool WantsShutdown { get; private set; }

        private bool IsGateShut => File.Exists(_scene.Gate);

        public void Tick() => Poll(++_ticks, inTicks: true);

        public void Update()
        {
            Poll(++_frames, inTicks: false);
            GuaUnitySpatial.IsSuspended = _scene.Physics?.Stalled == true && IsGateShut;
            var due = _later.FindAll(later => later.Frame <= _frames);
            _later.RemoveAll(later => later.Frame <= _frames);
            due.ForEach(later => Apply(later.Effect));
        }

        public void PrintProbes()
        {
            using var output = new StreamWriter(Console.OpenStandardOutput());
            foreach (Probe probe in _probes)
            {
                output.WriteLine($"probe {probe.Id} {probe.Poll(_frames + 1)}");
            }
        }

        public void Handle(GuaSceneWidget plan, string what, string? detail)
        {
            Write(what, plan.Id, detail);
            foreach (GuaSceneEffect effect in plan.Effects)
            {
                if (effect.Delay == null)
                {
                    Apply(effect);
                }
                else
                {
                    _later.Add((_frames + effect.Delay.Value, effect));
                }
            }
        }

        public void Write(string what, string id, string? detail)
        {
            Journal += $"\n{what} {id}{(detail == null ? "" : " ")}{detail}";
            _widgets.GetValueOrDefault("journal")?.Relabel(Journal);
        }

        public void Dispose()
        {
            GuaUnityRuntime.GameInputChanged -= OnInput;
            _probes.ForEach(probe => probe.Dispose());
            _world.Dispose();
            UnityEngine.Object.DestroyImmediate(_root);
        }

        private static bool Any(List<GuaSceneWidget> plans, Predicate<GuaSceneWidget> test) => plans.Exists(plan => test(plan) || Any(plan.Children, test));

        private void Poll(long now, bool inTicks) =>
            _probes.FindAll(probe => probe.IsInTicks == inTicks).ForEach(probe => _widgets.GetValueOrDefault(probe.Id)?.Relabel(probe.Poll(now)));

        private void OnInput(string action, object? value)
        {
            if (value is double axis && axis == _scene.Input?.ThrowsAt)
            {
                throw new InvalidOperationException($"The handler of {action} has a bug.");
            }
        }

        private void Finish(GuaSceneWidget plan, Widget widget)
        {
            _widgets[plan.Id] = widget;
            if (plan.Id == "journal")
            {
                plan.Label = Journal = Journal.Length > 0 ? Journal : plan.Label ?? "";
            }
            else if (plan.Probe != null)
            {
                _probes.Add(new Probe(plan.Id, plan.Probe));
                plan.Label = "[]";
            }

            widget.Finish();
            plan.Children.ForEach(child => Finish(child, widget.Add(child)));
        }

        private void Offer(GuaSceneInput? input)
        {
            GuaGameInputMap map = _root.GetComponent<GuaGameInputMap>();
            (map.Context, map.EnableRawInput) = (input?.Context ?? "play", input?.Raw == true);
            (map.AllowPlayerAgentSemanticInput, map.AllowPlayerAgentRawInput) = (input?.PlayerActions == true, input?.PlayerRaw == true);
            map.Actions = (input?.Actions ?? new()).ConvertAll(action => new GuaGameInputAction
            {
                Id = action.Id,
                Description = action.Description,
                ValueType = action.ValueType,
                HasRange = action.Range != null,
                Minimum = action.Range?.Minimum ?? 0,
                Maximum = action.Range?.Maximum ?? 0,
                Holdable = action.Holdable,
                Active = action.Active,
                Bindings = action.Bindings.ToArray(),
                Risk = action.Risk,
                RequiresConfirmation = action.RequiresConfirmation,
                Category = action.Category ?? "",
                Aliases = action.Aliases.ToArray(),
                Tags = action.Tags.ToArray(),
                AgentExposure = action.AgentExposure,
                ValueSchemaJson = action.ValueSchema?.ToString() ?? "",
                ExamplesJson = action.Examples == null ? "" : $"[{string.Join(",", action.Examples)}]",
            });
        }

        private void Apply(GuaSceneEffect effect)
        {
            Widget? target = _widgets.GetValueOrDefault(effect.Target ?? "");
            string text = effect.Text ?? "";
            Action apply = effect.Type switch
            {
                Show or Hide => () => target?.Show(effect.Type == Show),
                Enable or Disable => () => target?.Enable(effect.Type == Enable),
                Remove => () => (_widgets.Remove(effect.Target ?? "") ? target : null)?.Remove(),
                Move => () => target?.MoveTo(target.Position + new Vector2((float)(effect.X ?? 0), (float)(effect.Y ?? 0))),
                Glide => () => _later.AddRange(Enumerable.Range(1, (int)(effect.Frames ?? 1))
                    .Select(frame => (_frames + frame, new GuaSceneEffect { Type = Move, Target = effect.Target, X = effect.X, Y = effect.Y }))),
                Fade => () => target?.Fade(0),
                Relabel => () => target?.Relabel(text),
                Log => () => Debug.Log(text),
                Warn => () => Debug.LogWarning(text),
                Complain => () => Debug.LogError(text),
                Block => () => SpinWait.SpinUntil(() => !IsGateShut),
                Advance => _world.Advance,
                Rebind => () => Offer(effect.Input),
                GuaSceneEffectType.Screen => () => _root.GetComponent<GuaScreen>().Value = text,
                Reload => () => WantsReload = true,
                Shutdown => () => WantsShutdown = true,
                Throw => throw new InvalidOperationException(text),
                _ => throw new NotSupportedException($"The manifest does not offer the effect {effect.Type}."),
            };
            apply();
        }
    }
}
