using System;
using Gua.Core;

namespace Gua.Testing
{
    /// <summary>Publishes an immediate-mode UI to a context in this process, so that its logic is tested with no engine.</summary>
    public sealed class GuaTestHost
    {
        private readonly GuaContext _context;

        /// <summary>The context stays the caller's to dispose.</summary>
        public GuaTestHost(GuaContext context)
        {
            _context = context;
        }

        /// <summary>Publishes the nodes that <paramref name="buildUi"/> declares. If that throws, the last frame stays.</summary>
        /// <exception cref="GuaException">The runtime rejected a node.</exception>
        public void Frame(string screen, Action<GuaTestHost> buildUi)
        {
            _context.BeginFrame(screen);
            buildUi(this);
            if (!_context.EndFrame())
            {
                throw new GuaException($"The frame was rejected: {_context.FrameError}");
            }
        }

        /// <summary>Declares a button, and takes one click that was queued for it, if there is one.</summary>
        public bool Button(string id, string label, GuaBounds bounds, bool visible = true, bool enabled = true)
        {
            RegisterNode(id, GuaRole.Button.Name(), label, bounds, visible, enabled);
            return visible && enabled && _context.ConsumeClickRequest(id) && _context.EmitClick(id);
        }

        /// <summary>Declares a text.</summary>
        public void Text(string id, string text, GuaBounds bounds, bool visible = true) =>
            _context.RegisterNode(new GuaNodeDescriptor(id, GuaRole.Text.Name(), text, bounds, visible, Enabled: false, Text: text));

        /// <summary>Declares a panel.</summary>
        public void Panel(string id, string label, GuaBounds bounds, bool visible = true) =>
            RegisterNode(id, GuaRole.Panel.Name(), label, bounds, visible, enabled: false);

        /// <summary>Declares a node of any role.</summary>
        public void RegisterNode(string id, string role, string label, GuaBounds bounds, bool visible = true, bool enabled = true) =>
            _context.RegisterNode(new GuaNodeDescriptor(id, role, label, bounds, visible, enabled));

        /// <summary>Empties the queue of events, passes on the id of each click, and says whether there was one.</summary>
        public bool DrainClickEvents(Action<string> onClick)
        {
            bool hasClicked = false;
            while (_context.TryPollEvent(out GuaEvent polled))
            {
                if (polled.Type == GuaEventType.Click)
                {
                    hasClicked = true;
                    onClick(polled.NodeId);
                }
            }

            return hasClicked;
        }
    }
}
