using System;
using System.Collections.Generic;
using System.Threading.Tasks;

namespace Gua.Tests
{
    /// <summary>The assertions.</summary>
    internal static class Check
    {
        public static void True(bool condition, string promise = "the condition holds")
        {
            if (!condition)
            {
                throw new CheckFailedException($"expected that {promise}");
            }
        }

        public static void Equal<T>(T expected, T actual, string subject = "the value") =>
            True(EqualityComparer<T>.Default.Equals(expected, actual), $"{subject} is <{expected}>, but it is <{actual}>");

        public static void Contains(string part, string? text) =>
            True(text != null && text.Contains(part), $"<{text}> holds <{part}>");

        public static TException Fails<TException>(Task task)
            where TException : Exception => Throws<TException>(task.GetAwaiter().GetResult);

        public static TException Throws<TException>(Action action)
            where TException : Exception
        {
            try
            {
                action();
            }
            catch (TException error)
            {
                return error;
            }

            throw new CheckFailedException($"expected {typeof(TException).Name}, but nothing was thrown");
        }
    }

    internal sealed class CheckFailedException : Exception
    {
        public CheckFailedException(string message)
            : base(message)
        {
        }
    }
}
