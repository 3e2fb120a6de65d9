using System;
using System.Linq;
using Gua.Core;
using Gua.Runtime;

namespace Gua.Tests
{
    public static class FrameTests
    {
        [Test]
        public static void RegisterNode_PublishesEveryMember()
        {
            using var runtime = new GuaRuntime();
            runtime.Publish(
                Forms.Node("root", "panel"),
                new GuaNodeDescriptor(
                    "all", "slider", "All", new GuaBounds(0.1f, 2, 3, 4), Visible: false, ParentId: "root", Text: "t", Value: "",
                    Focused: true, Hovered: false, Pressed: true, Checked: false, Selected: true,
                    CaretPosition: 1, SelectionStart: 2, SelectionEnd: 3, ScrollX: 4, ScrollY: 5, ScrollMaxX: 6, ScrollMaxY: 7,
                    RangeValue: 8, RangeMin: -9, RangeMax: 10, SelectedIndex: -1));

            string expected =
                "{'id':'all','parentId':'root','role':'slider','label':'All','text':'t','value':'','visible':false,'enabled':true,"
                + "'bounds':{'x':0.1,'y':2,'w':3,'h':4},'state':{'focused':true,'hovered':false,'pressed':true,'checked':false,"
                + "'selected':true,'caretPosition':1,'selectionStart':2,'selectionEnd':3,'scrollX':4,'scrollY':5,'scrollMaxX':6,"
                + "'scrollMaxY':7,'rangeValue':8,'rangeMin':-9,'rangeMax':10,'selectedIndex':-1},'actions':['focus','set_value']}";
            Check.Equal(expected.Replace('\'', '"'), runtime.Tree().Nodes[1].ToJson());
        }

        [Test]
        public static void RegisterNode_LeavesOutWhatIsNullOrSensitive()
        {
            using var runtime = new GuaRuntime();
            runtime.Publish(new GuaNodeDescriptor("pin", "textbox", "PIN", default, Value: "4471", Sensitive: true));
            GuaUiNode node = runtime.Tree().Nodes[0];
            Check.True(node is { ParentId: null, Text: null, Value: null, State: null }, node.ToJson());
        }

        [Test]
        public static void RegisterNode_CarriesTextOfEveryLength()
        {
            using var runtime = new GuaRuntime();
            foreach (int length in Enumerable.Range(0, 400).Append(100_000))
            {
                var (id, label, text) = ("#" + new string('x', length), new string('語', length), "a\0🎮");
                runtime.Publish(new GuaNodeDescriptor(id, "text", label, default, Text: text));
                GuaUiNode node = runtime.Tree().Nodes[0];
                Check.Equal<(string, string?, string?)>((id, label, text), (node.Id, node.Label, node.Text));
            }
        }

        [Test]
        public static void RegisterNode_ReplacesHalfOfASurrogatePair()
        {
            using var runtime = new GuaRuntime();
            runtime.Publish(new GuaNodeDescriptor("cut", "text", "🎮"[..1], default));
            Check.Equal("\uFFFD", runtime.Tree().Nodes[0].Label);
        }

        [Test]
        public static void EndFrame_RefusesABadFrameAndNamesTheNode()
        {
            using var runtime = Forms.Shop();
            runtime.BeginFrame("shop");
            runtime.RegisterNode(Forms.Node("twin", "text"));
            runtime.RegisterNode(Forms.Node("twin", "text"));
            Check.True(!runtime.EndFrame(), "the frame is refused");
            Check.Contains("twin", runtime.FrameError);
            Check.Equal("buy", runtime.Tree().Nodes[0].Id);

            runtime.Publish();
            Check.Equal(null, runtime.FrameError);
        }

        [Test]
        public static void AnUnchangedFrame_AllocatesNothing()
        {
            using var runtime = new GuaRuntime();
            string essay = new('語', 5000);
            void RunFrame()
            {
                runtime.BeginFrame("shop");
                runtime.RegisterNode(new GuaNodeDescriptor("buy", "button", "Buy", new GuaBounds(1, 2, 3, 4), Text: essay));
                Check.True(runtime.EndFrame() && runtime.RepeatFrame() && !runtime.WantsTree);
                Check.True(!runtime.TryTakeRequest(out _) && !runtime.TryConsumeAction(GuaActionType.Click, "buy", out _));
                Check.True(!runtime.TryConsumeScreenshotRequest(out _));
                runtime.SkipFrame();
            }

            RunFrame();
            long before = GC.GetAllocatedBytesForCurrentThread();
            RunFrame();
            Check.Equal(0, GC.GetAllocatedBytesForCurrentThread() - before, "the count of bytes");
        }
    }
}
