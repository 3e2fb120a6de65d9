using Gua.Core;
using Gua.Runtime;

/// <summary>What the manual's C# blocks take for granted. Each of them joins this class as a method.</summary>
static partial class Examples
{
    enum Mood { Calm }

    static readonly Lazy<GuaRuntime> Runtime = new(() =>
    {
        var made = new GuaRuntime();
        made.EnableGameInput(GuaInputGrant.Keyboard);
        return made;
    });
    static readonly List<GuaAdapterInput> unseen = new();
    static readonly (double X, double Y, Mood Mood) hero = (1, 2, Mood.Calm);
    static readonly string[] items = { "lantern" };
    static readonly int score = 3;
    static double cooldownMs;

    static GuaRuntime gua => Runtime.Value;

    static Task Main(string[] names) => (Task)typeof(Examples).GetMethod(names[0]).Invoke(null, null);

    static void Click(string nodeId) { }
    static void Focus(string nodeId) { }
    static void UpdateGame() { }
    static void PublishTree() { }
    static void ServeRequestsAndScreenshots() { }
    static void Inject(object change) { }
}
