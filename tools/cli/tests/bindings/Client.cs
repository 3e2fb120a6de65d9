// Unticks "Music" in the game at the URL, with nothing of Gua's but the C# bindings.

using System;
using System.Linq;
using System.Net.WebSockets;
using System.Text;
using System.Threading.Tasks;
using Gua.Core;

using var socket = new ClientWebSocket();
await socket.ConnectAsync(new Uri(args[0]), default);

var acted = GuaActResult.FromJson(await Call(GuaCommands.Act, new GuaActRequest
{
    Locator = new GuaLocator { Role = GuaRole.Checkbox, Name = "Music" },
    Action = new GuaSetCheckedInteraction { Checked = false },
}));
var tree = GuaUiTree.FromJson(await Call(GuaCommands.GetUiTree, new GuaNoFields()));
var found = tree.Nodes.Single(node => node.Id == acted.NodeId);
Console.WriteLine($"{found.Label} {GuaJsonValue.From(found.State.Checked.Value)}");

async Task<GuaJsonValue> Call(string command, IGuaRecord fields)
{
    var request = new GuaJsonWriter().BeginObject().Name("id").Value(1L).Name("type").Value(command);
    fields.WriteMembers(request);
    await socket.SendAsync(Encoding.UTF8.GetBytes(request.EndObject().ToString()), WebSocketMessageType.Text, true, default);

    var reply = new byte[1 << 16];
    var length = 0;
    ValueWebSocketReceiveResult part;
    do
    {
        part = await socket.ReceiveAsync(reply.AsMemory(length), default);
        length += part.Count;
    }
    while (!part.EndOfMessage);
    return GuaSuccessReply.FromJson(Encoding.UTF8.GetString(reply, 0, length)).Result;
}
