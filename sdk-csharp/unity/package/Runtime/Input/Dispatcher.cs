using System;
using System.Collections;
using Gua.Core;
using Gua.Runtime;

namespace Gua.Unity
{
    /// <summary>Performs the runtime's requests in order, and gives each one result. A request may take several frames.</summary>
    internal sealed class Dispatcher
    {
        private readonly GuaRuntime _runtime;
        private readonly Performer _performer;
        private readonly LogRelay _log;
        private (GuaAdapterRequest Request, IEnumerator Steps)? _open;
        private bool _isBusy;
        private bool _isStopped;

        public Dispatcher(GuaRuntime runtime, ControlTree tree, LogRelay log)
        {
            (_runtime, _performer, _log) = (runtime, new Performer(tree), log);
        }

        /// <summary>Goes on with the request that was waiting for a frame.</summary>
        public void Resume()
        {
            if (!_isBusy && _open is var (request, steps))
            {
                Advance(request, steps);
            }
        }

        public void Serve()
        {
            while (!_isStopped && !_isBusy && _open == null && _runtime.TryTakeRequest(out GuaAdapterRequest? request))
            {
                Advance(request, _performer.Perform(request).GetEnumerator());
            }
        }

        public void Stop() => (_isStopped, _open) = (true, null);

        private void Advance(GuaAdapterRequest request, IEnumerator steps)
        {
            (_isBusy, _open) = (true, null);
            Refusal? refusal = null;
            Exception? thrown = null;
            bool needsFrame = false;
            _log.Watch();
            try
            {
                needsFrame = steps.MoveNext();
            }
            catch (Refusal refused)
            {
                refusal = refused;
            }
            catch (Exception bug)
            {
                thrown = bug;
            }

            _isBusy = false;
            thrown = _log.TakeBug(thrown);
            if (_isStopped)
            {
                return;
            }

            if (thrown != null)
            {
                (steps as IDisposable)?.Dispose();
                _runtime.FailRequest(request, thrown);
            }
            else if (refusal?.IsAfterInput == true)
            {
                _runtime.FailRequestAfterInput(request, refusal.Error, refusal.Message);
            }
            else if (refusal?.Cover != null)
            {
                _runtime.FailRequestAsCovered(request, refusal.Cover.Id);
            }
            else if (refusal != null)
            {
                _runtime.FailRequest(request, refusal.Error, refusal.Message);
            }
            else if (needsFrame)
            {
                _open = (request, steps);
            }
            else
            {
                _runtime.CompleteRequest(request);
            }
        }
    }
}
