using System;
using System.Threading;

namespace Gua.Testing
{
    /// <summary>Hands failures to a test framework's own <c>Fail</c>. It is optional: an exception fails a test in all of them.</summary>
    public sealed class GuaAssertionScope : IDisposable
    {
        private static readonly AsyncLocal<Action<string>?> Current = new();
        private readonly Action<string>? _outer = Current.Value;

        private GuaAssertionScope(Action<string> fail)
        {
            Current.Value = fail;
        }

        /// <summary>Takes NUnit's <c>Assert.Fail</c>.</summary>
        public static GuaAssertionScope UseNUnit(Action<string> fail) => new(fail);

        /// <summary>Takes xUnit's <c>Assert.Fail</c>.</summary>
        public static GuaAssertionScope UseXUnit(Action<string> fail) => new(fail);

        /// <summary>Takes MSTest's <c>Assert.Fail</c>.</summary>
        public static GuaAssertionScope UseMSTest(Action<string> fail) => new(fail);

        /// <summary>Returns to the scope that was there before.</summary>
        public void Dispose() => Current.Value = _outer;

        /// <summary>Returns the failure, to be thrown if the framework has not thrown its own.</summary>
        internal static GuaException Report(GuaException failure)
        {
            Current.Value?.Invoke(failure.Message);
            return failure;
        }
    }
}
