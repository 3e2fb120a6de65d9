// Scenes that the conformance fixture cannot build, as they use Unity's own ways to mark and nest things.
using System;
using System.Linq;
using Gua.Core;
using Gua.Runtime;
using Gua.Unity;
using UnityEngine;
using UnityEngine.EventSystems;
using UnityEngine.UIElements;
using static Promises;
using GuaWorldObject = Gua.Unity.GuaWorldObject;
using Ugui = UnityEngine.UI;

const string Secret = "hunter22";
var hidden = new GuaAgentPolicy { Exposure = GuaAgentExposure.Private };

Play(() => Text(Node("Button", Canvas(), typeof(Ugui.Button)), Secret).AddComponent<GuaId>().Sensitive = true, runtime =>
    Check("a uGUI button does not take its name from a secret", Withholds(runtime.GetUiTreeJson())));
Play(() => GuaUnityAdapterRegistry.SetAgentPolicy(Text(Node("Button", Canvas(), typeof(Ugui.Button)), Secret), hidden), runtime =>
    Check("nor from what a Player may not see", Withholds(runtime.GetPlayerUiTreeJson())));
Play(() => GuaUnityAdapterRegistry.SetSensitive(Text(Node("Panel", Canvas()), Secret).transform.parent), runtime =>
    Check("all that is under a sensitive control is sensitive", Withholds(runtime.GetUiTreeJson())));
Play(() => Show(Holding(new Button(null), SecretLabel())), runtime =>
    Check("a Toolkit button does not take its name from a secret", Withholds(runtime.GetUiTreeJson())));
Play(() => Show(SecretList(20, () => Holding(new VisualElement(), SecretLabel()))), runtime =>
    Check("nor does a row from its label", Withholds(runtime.GetUiTreeJson())));
Play(() => Show(SecretList(20, SecretLabel)), runtime =>
    Check("nor a row that is that label", Withholds(runtime.GetUiTreeJson())));
Play(() => Show(Sensitive(SecretList(0, () => new Label()))), runtime =>
    Check("a sensitive list withholds the rows that are out of view", Withholds(runtime.GetUiTreeJson())));

Play(
    () =>
    {
        Thing("door", null);
        Thing("key", Thing("door", null));
        Thing("", null);
    },
    runtime =>
    {
        string world = runtime.GetWorldObjectTreeJson();
        Check("a World object with no id, or a taken one, does not cost the others", world.Contains("\"door\"") && world.Contains("\"key\""));
        Check("what is under it is kept from a Player", !runtime.GetPlayerWorldObjectTreeJson().Contains("\"key\""));
    });

Play(() => { }, runtime =>
{
    GameObject canvas = Canvas(), first = Node("First", canvas), second = Node("Second", canvas);
    Engine.RunFrame();
    UnityEngine.Object.DestroyImmediate(first);
    Node("Late", second);
    Engine.RunFrame();
    string tree = runtime.GetUiTreeJson();
    Check("an id has the places of the frame in which its control came", tree.Contains("/Second[1]/1\"") && tree.Contains("/Second[0]/Late[0]/0\""));
});

Play(() => { }, runtime =>
{
    GameObject faded = Node("Faded", null), canvas = Node("Canvas", faded, typeof(Canvas));
    GameObject apart = Node("Apart", canvas), off = Node("Off", apart, typeof(Canvas)), behind = Node("Behind", off);
    faded.AddComponent<CanvasGroup>().alpha = 0;
    apart.AddComponent<CanvasGroup>().ignoreParentGroups = behind.AddComponent<CanvasGroup>().ignoreParentGroups = true;
    off.GetComponent<Canvas>().enabled = false;
    Node("Inside", apart);
    Node("Beside", canvas);
    Engine.RunFrame();
    var shown = GuaUiTree.FromJson(GuaJsonValue.Parse(runtime.GetUiTreeJson())).Nodes.Where(node => node.Visible).Select(node => node.Label);
    Check("a faded group hides all but the groups that ignore it, and a canvas that is off hides all", shown.SequenceEqual(new[] { "Apart", "Inside" }));
});

Play(() => Thing("chest", null), runtime =>
{
    GuaWorldObject chest = UnityEngine.Object.FindAnyObjectByType<GuaWorldObject>();
    var values = Enumerable.Range(0, 20).Select(index => chest.Observe($"gem{index}", () => index)!).ToList();
    UnityEngine.Object.DestroyImmediate(chest.gameObject);
    Check("all the values of a World object end with it", !values.Exists(value => value.IsAlive));
});

long few = BytesForAFrameOfNamesakes(100), many = BytesForAFrameOfNamesakes(400);
Check($"four times the namesakes cost about four times as much ({few} and {many} bytes)", many < few * 6);

Play(() => new GameObject("Map").AddComponent<GuaGameInputMap>().Actions.Add(new() { Id = "jump", Description = "Jump" }), runtime =>
{
    runtime.CreateGameInputSession().Send(new GuaSetGameInputActionGameInput { ActionId = "jump", Value = GuaJsonValue.From(true) });
    Engine.RunFrame();
    int troubles = 0, releases = 0;
    Application.logMessageReceivedThreaded += (_, _, _) => troubles++;
    GuaUnityRuntime.GameInputChanged += (_, _) =>
    {
        releases++;
        GuaUnityRuntime.Shutdown();
    };
    Engine.Stop();
    Check("a handler may shut Gua down while Gua is shutting down", releases == 1 && troubles == 0);
});

Check("raw input fails if its handler throws", PressesThatSucceed(1, ThrowInAHandler) == 0);
Check("but not for a bug elsewhere in its frame", PressesThatSucceed(1, () => Debug.LogException(new FormatException())) == 1);
Check("nor if it may have been another input's handler", PressesThatSucceed(2, ThrowInAHandler) == 2);

Play(() => new GameObject("Map").AddComponent<GuaGameInputMap>().Actions.Add(new() { Id = "quit", Description = "Quit" }), runtime =>
{
    int troubles = 0;
    Application.logMessageReceivedThreaded += (message, _, _) => troubles += message.Contains(nameof(ObjectDisposedException)) ? 1 : 0;
    GuaUnityRuntime.GameInputChanged += (_, _) =>
    {
        GuaUnityRuntime.Shutdown();
        throw new FormatException();
    };
    runtime.CreateGameInputSession().Send(new GuaPressGameInputActionGameInput { ActionId = "quit" });
    RunFrames(2);
    Check("a handler may shut Gua down and then throw", troubles == 0 && GuaUnityRuntime.Runtime == null);
});

return Broken;

static void RunFrames(int count)
{
    for (int frame = 0; frame < count; frame++)
    {
        Engine.RunFrame();
    }
}

static int PressesThatSucceed(int count, Action inTheirFrame)
{
    int succeeded = -1;
    Play(() => new GameObject("Map").AddComponent<GuaGameInputMap>().EnableRawInput = true, runtime =>
    {
        var presses = new[] { GuaKey.KeyA, GuaKey.KeyB }.Take(count).Select(key =>
        {
            GuaGameInputSession player = runtime.CreateGameInputSession();
            return (Player: player, Id: player.Send(new GuaKeyDownGameInput { Code = key }));
        }).ToList();
        Engine.RunFrame();
        inTheirFrame();
        RunFrames(4);
        var results = presses.ConvertAll(press => press.Player.Poll(press.Id));
        succeeded = results.All(result => result.Completed) ? results.Count(result => result.Succeeded == true) : -1;
    });
    return succeeded;
}

static void ThrowInAHandler()
{
    GameObject button = Node("Button", Canvas(), typeof(Ugui.Button));
    button.GetComponent<Ugui.Button>().onClick.AddListener(() => throw new FormatException());
    ExecuteEvents.Execute(button, new PointerEventData(null), ExecuteEvents.pointerClickHandler);
}

static void Play(Action build, Action<GuaRuntime> check)
{
    Engine.Start(typeof(GuaUnityRuntime).Assembly);
    build();

    // With no client, only an owner of observed values makes the runtime want trees.
    using (GuaUnityRuntime.CreateObserveOwner(GuaObserveSource.World))
    {
        Engine.RunFrame();
        check(GuaUnityRuntime.Runtime!);
    }

    Engine.Stop();
}

static bool Withholds(string tree) => tree.Contains("\"role\"") && !tree.Contains(Secret);

static long BytesForAFrameOfNamesakes(int count)
{
    long bytes = 0;
    Play(() => Show(Enumerable.Range(0, count).Select(_ => new VisualElement { name = "slot" }).ToArray()), _ =>
    {
        long before = GC.GetAllocatedBytesForCurrentThread();
        Engine.RunFrame();
        bytes = GC.GetAllocatedBytesForCurrentThread() - before;
    });
    return bytes;
}

static GameObject Canvas() => Node("Canvas", null, typeof(Canvas));

static GameObject Node(string name, GameObject? parent, params Type[] components)
{
    var node = new GameObject(name, components.Prepend(typeof(RectTransform)).ToArray());
    node.transform.SetParent(parent?.transform, false);
    return node;
}

static GameObject Text(GameObject parent, string text)
{
    GameObject node = Node("Text", parent);
    node.AddComponent<Ugui.Text>().text = text;
    return node;
}

static GameObject Thing(string id, GameObject? parent)
{
    GuaWorldObject thing = Node("Thing", parent).AddComponent<GuaWorldObject>();
    (thing.Id, thing.VisibleToPlayer) = (id, true);
    return thing.gameObject;
}

static void Show(params VisualElement[] elements)
{
    UIDocument document = new GameObject("Document").AddComponent<UIDocument>();
    document.panelSettings = ScriptableObject.CreateInstance<PanelSettings>();
    Array.ForEach(elements, document.rootVisualElement.Add);
}

static VisualElement Holding(VisualElement parent, VisualElement child)
{
    parent.Add(child);
    return parent;
}

static VisualElement Sensitive(VisualElement element)
{
    GuaUnityAdapterRegistry.SetSensitive(element);
    return element;
}

static VisualElement SecretLabel() => Sensitive(new Label { text = Secret });

static ListView SecretList(float height, Func<VisualElement> makeRow) =>
    new(new[] { Secret }, 20, makeRow, (_, _) => { }) { style = { height = height } };
