using System;
using System.Linq;
using System.Reflection;
using System.Threading.Tasks;

namespace Gua.Tests
{
    /// <summary>Marks a public static method without parameters as a test. It may return a task.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    public sealed class TestAttribute : Attribute
    {
    }

    /// <summary>Runs every test, or those whose names hold the first argument.</summary>
    internal static class Program
    {
        private static int Main(string[] args)
        {
            string filter = args.FirstOrDefault() ?? "";
            var tests = typeof(Program).Assembly.GetTypes()
                .SelectMany(type => type.GetMethods())
                .Where(method => method.IsDefined(typeof(TestAttribute)) && NameOf(method).Contains(filter))
                .OrderBy(NameOf, StringComparer.Ordinal)
                .ToList();

            int passed = tests.Count(Passes);
            Console.WriteLine($"{passed} passed, {tests.Count - passed} failed");
            return passed > 0 && passed == tests.Count ? 0 : 1;
        }

        private static string NameOf(MethodInfo test) => $"{test.DeclaringType?.Name}.{test.Name}";

        private static bool Passes(MethodInfo test)
        {
            try
            {
                (test.Invoke(null, BindingFlags.DoNotWrapExceptions, null, null, null) as Task)?.GetAwaiter().GetResult();
                return true;
            }
            catch (Exception error)
            {
                Console.WriteLine($"FAILED {NameOf(test)}\n{error}\n");
                return false;
            }
        }
    }
}
