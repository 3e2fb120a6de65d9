using Gua.Core;
using Gua.Runtime;

namespace Gua.Tests
{
    /// <summary>Short ways to give a runtime a tree, and to read it back.</summary>
    internal static class Forms
    {
        public static GuaNodeDescriptor Node(string id, string role) => new(id, role, id, new GuaBounds(0, 0, 10, 10));

        public static GuaRuntime Shop()
        {
            var runtime = new GuaRuntime();
            runtime.Publish(Node("buy", "button"), Node("name", "textbox"));
            return runtime;
        }

        public static void Publish(this GuaRuntime runtime, params GuaNodeDescriptor[] nodes)
        {
            runtime.BeginFrame("shop");
            foreach (GuaNodeDescriptor node in nodes)
            {
                runtime.RegisterNode(node);
            }

            Check.True(runtime.EndFrame(), $"the frame is accepted: {runtime.FrameError}");
        }

        public static GuaUiTree Tree(this GuaRuntime runtime) => GuaUiTree.FromJson(runtime.GetUiTreeJson());
    }
}
