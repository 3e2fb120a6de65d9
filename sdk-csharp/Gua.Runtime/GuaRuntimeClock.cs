using System;
using Gua.Core;
using Gua.Runtime.Interop;
using static Gua.Runtime.Interop.NativeMethods;

namespace Gua.Runtime
{
    /// <summary>
    /// The virtual clock. It drives only the game logic that listens to <see cref="Tick"/>. A change that it refuses
    /// throws <see cref="GuaClockException"/>.
    /// </summary>
    public sealed unsafe class GuaRuntimeClock
    {
        private readonly GuaRuntime _runtime;

        internal GuaRuntimeClock(GuaRuntime runtime)
        {
            _runtime = runtime;
        }

        /// <summary>The clock took a step of this many milliseconds. It is raised inside <see cref="Advance"/>.</summary>
        public event Action<double>? Tick;

        /// <summary>Whether it has been started. Until then, the game goes by its own time.</summary>
        public bool IsInstalled => Status.installed != 0;

        /// <summary>Whether it moves only by <see cref="RunFor"/>.</summary>
        public bool IsPaused => Status.paused != 0;

        /// <summary>Its time. During a <see cref="Tick"/>, that is the end of the step.</summary>
        public double NowMs => Status.now_ms;

        /// <summary>Rises with each install and reset. Work that was scheduled under another generation is void.</summary>
        public ulong Generation => Status.generation;

        private gua_clock_status_t Status
        {
            get
            {
                using var call = _runtime.Call();
                var status = new gua_clock_status_t { struct_size = (uint)sizeof(gua_clock_status_t) };
                _ = gua_runtime_clock_get_status(call.Runtime, &status);
                return status;
            }
        }

        /// <summary>Offers the clock to clients. An adapter does so if it calls <see cref="Advance"/> in every frame.</summary>
        public void Enable(bool isEnabled = true)
        {
            using var call = _runtime.Call();
            gua_runtime_set_virtual_clock_enabled(call.Runtime, isEnabled ? 1 : 0);
        }

        /// <summary>Lets a frame's unscaled time pass, unless paused, and takes every step that is due. It allocates nothing.</summary>
        public void Advance(TimeSpan elapsed)
        {
            using var call = _runtime.Call();

            // A clock that is paused, or not installed, refuses real time.
            _ = gua_runtime_clock_advance(call.Runtime, elapsed.TotalMilliseconds);
            var step = new gua_clock_step_t { struct_size = (uint)sizeof(gua_clock_step_t) };
            while (gua_runtime_clock_consume_step(call.Runtime, &step) != 0)
            {
                Tick?.Invoke(step.delta_ms);
            }
        }

        /// <summary>Starts the clock, running.</summary>
        /// <param name="initialMs">Its time.</param>
        /// <param name="stepMs">The length of a step; null for a sixtieth of a second.</param>
        public void Install(double initialMs = 0, double? stepMs = null)
        {
            using var call = _runtime.Call();
            Check(gua_runtime_clock_install(call.Runtime, initialMs, stepMs ?? Status.default_step_ms));
        }

        /// <summary>Stops real time from moving it.</summary>
        public void Pause()
        {
            using var call = _runtime.Call();
            Check(gua_runtime_clock_pause(call.Runtime));
        }

        /// <summary>Lets real time move it again.</summary>
        public void Resume()
        {
            using var call = _runtime.Call();
            Check(gua_runtime_clock_resume(call.Runtime));
        }

        /// <summary>Queues time on the paused clock. The next <see cref="Advance"/> takes its steps.</summary>
        /// <param name="durationMs">How far to go.</param>
        /// <param name="stepMs">The length of a step; null for the clock's own.</param>
        public void RunFor(double durationMs, double? stepMs = null)
        {
            using var call = _runtime.Call();
            Check(gua_runtime_clock_run_for(call.Runtime, durationMs, stepMs ?? Status.default_step_ms));
        }

        private static void Check(int status)
        {
            if (status != GUA_CLOCK_OK)
            {
                throw new GuaClockException((GuaClockError)status);
            }
        }
    }
}
