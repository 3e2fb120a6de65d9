using System;
using System.Collections.Concurrent;
using System.IO;
using System.Net.WebSockets;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;

namespace Gua.Testing
{
    /// <summary>The socket: pairs replies with requests from any thread, and lets none of them hang.</summary>
    internal sealed class Connection : IDisposable
    {
        private readonly ClientWebSocket _socket = new();
        private readonly SemaphoreSlim _sending = new(1);
        private readonly ConcurrentDictionary<uint, TaskCompletionSource<GuaJsonValue>> _open = new();
        private readonly Lazy<Task> _connecting;
        private readonly string _address;
        private int _lastId;
        private volatile bool _isDisposed;
        private volatile Exception? _loss;

        public Connection(Uri url)
        {
            // The path is the token, which is for neither a proxy nor a message.
            _socket.Options.Proxy = null;
            _address = url.Authority;
            _connecting = new Lazy<Task>(() => ConnectAsync(url));
        }

        public TimeSpan Patience { get; set; }

        /// <summary>Sends a command, which may itself take <paramref name="ownTime"/>, or with null any time.</summary>
        public async Task<GuaJsonValue> CallAsync(string command, IGuaRecord? fields, TimeSpan? ownTime, CancellationToken cancellation)
        {
            cancellation.ThrowIfCancellationRequested();
            uint id = NextId();
            byte[] request = Request(id, command, fields);
            var reply = new TaskCompletionSource<GuaJsonValue>(TaskCreationOptions.RunContinuationsAsynchronously);
            _open[id] = reply;
            using var timer = CancellationTokenSource.CreateLinkedTokenSource(cancellation);
            try
            {
                ThrowIfEnded();
                _ = SendAsync(request);
                TimeSpan allowed = Patience + (ownTime ?? TimeSpan.Zero);
                while (await Task.WhenAny(reply.Task, Task.Delay(allowed, timer.Token)).ConfigureAwait(false) != reply.Task)
                {
                    cancellation.ThrowIfCancellationRequested();
                    if (ownTime != null)
                    {
                        throw new GuaConnectionException($"The game did not answer {command} within {allowed.TotalSeconds:0.###} s.");
                    }

                    // A long run of frames is fine for as long as the game still answers.
                    await CallAsync(GuaCommands.GetVersion, null, TimeSpan.Zero, cancellation).ConfigureAwait(false);
                }

                return ResultOf(await reply.Task.ConfigureAwait(false));
            }
            finally
            {
                timer.Cancel();
                if (_open.TryRemove(id, out _) && _loss == null && !_isDisposed)
                {
                    // Nobody waits for it now, so it must not act later.
                    _ = SendAsync(Request(NextId(), GuaCommands.Cancel, new GuaCancelRequest { CommandId = id }));
                }
            }
        }

        public void Dispose()
        {
            _isDisposed = true;
            _socket.Dispose();
            AnswerAll(GuaJsonValue.Null);
        }

        private static byte[] Request(uint id, string command, IGuaRecord? fields)
        {
            GuaJsonWriter writer = new GuaJsonWriter().BeginObject();
            if (fields is GuaGameInput)
            {
                // It writes its own type.
                writer.Name("id").Value((ulong)id);
            }
            else
            {
                new GuaRequestHeader { Id = id, Type = command }.WriteMembers(writer);
            }

            fields?.WriteMembers(writer);
            return Encoding.UTF8.GetBytes(writer.EndObject().ToString());
        }

        private uint NextId() => (uint)Interlocked.Increment(ref _lastId);

        /// <summary>A null reply stands for the end of the connection.</summary>
        private GuaJsonValue ResultOf(GuaJsonValue reply)
        {
            if (reply.IsNull)
            {
                ThrowIfEnded();
            }

            return reply.Members["ok"].AsBoolean()
                ? GuaSuccessReply.FromJson(reply).Result
                : throw new GuaCommandException(GuaErrorReply.FromJson(reply).Error);
        }

        private void ThrowIfEnded()
        {
            if (_isDisposed)
            {
                throw new ObjectDisposedException(nameof(GuaWebSocketContext), "The connection to the game has been disposed.");
            }

            if (_loss is Exception loss)
            {
                string what = _connecting.Value.IsCompletedSuccessfully ? "has ended, or closed the connection" : "could not be reached";
                throw new GuaConnectionException($"The game at {_address} {what}.", loss);
            }
        }

        private async Task ConnectAsync(Uri url)
        {
            await _socket.ConnectAsync(url, CancellationToken.None).ConfigureAwait(false);
            _ = Task.Run(ReceiveAsync);
        }

        /// <summary>It takes no token, because cancelling a send would abort the socket.</summary>
        private async Task SendAsync(byte[] request)
        {
            await _sending.WaitAsync().ConfigureAwait(false);
            try
            {
                await _connecting.Value.ConfigureAwait(false);
                await _socket.SendAsync(request, WebSocketMessageType.Text, true, CancellationToken.None).ConfigureAwait(false);
            }
            catch (Exception cause)
            {
                Lose(cause);
            }
            finally
            {
                _sending.Release();
            }
        }

        private async Task ReceiveAsync()
        {
            var buffer = new byte[64 * 1024];
            using var message = new MemoryStream();
            try
            {
                while (await _socket.ReceiveAsync(buffer.AsMemory(), CancellationToken.None).ConfigureAwait(false)
                    is { MessageType: not WebSocketMessageType.Close } part)
                {
                    message.Write(buffer, 0, part.Count);
                    if (part.EndOfMessage)
                    {
                        Deliver(GuaJsonValue.Parse(Encoding.UTF8.GetString(message.GetBuffer(), 0, (int)message.Length)));
                        message.SetLength(0);
                    }
                }

                Lose(new WebSocketException($"It was closed with {_socket.CloseStatus}. {_socket.CloseStatusDescription}"));
            }
            catch (Exception cause)
            {
                Lose(cause);
            }
        }

        private void Deliver(GuaJsonValue message)
        {
            // A push has no id. A request that the game could not read is answered with 0, and may be any of ours.
            uint? id = message.Optional<uint?>("id", static value => value.AsUInt32());
            if (id == 0)
            {
                AnswerAll(message);
            }
            else if (id != null)
            {
                Answer(id.Value, message);
            }
        }

        private void Lose(Exception cause)
        {
            _loss ??= cause;
            AnswerAll(GuaJsonValue.Null);
        }

        private void AnswerAll(GuaJsonValue reply)
        {
            foreach (uint id in _open.Keys)
            {
                Answer(id, reply);
            }
        }

        private void Answer(uint id, GuaJsonValue reply)
        {
            if (_open.TryRemove(id, out TaskCompletionSource<GuaJsonValue>? waiting))
            {
                waiting.SetResult(reply);
            }
        }
    }
}
