using System;

namespace Gua.Core
{
    /// <summary>
    /// Text that is not JSON, or JSON that does not fit the type it is read as.
    /// The message says where, and never quotes a value, which may be a secret.
    /// </summary>
    public sealed class GuaJsonException : FormatException
    {
        private readonly string _problem;

        /// <summary>Reports a problem with the value being read, such as "must be a string".</summary>
        public GuaJsonException(string problem)
            : this(problem, "")
        {
        }

        private GuaJsonException(string problem, string location)
            : base(location.Length == 0 ? $"The JSON {problem}." : $"The JSON at {location} {problem}.")
        {
            _problem = problem;
            Location = location;
        }

        /// <summary>The JSON pointer of the offending value; empty for the whole document.</summary>
        public string Location { get; }

        /// <summary>The same problem, seen from the object or array that holds the value.</summary>
        public GuaJsonException Inside(string step)
        {
            string escaped = step.Replace("~", "~0", StringComparison.Ordinal).Replace("/", "~1", StringComparison.Ordinal);
            return new GuaJsonException(_problem, $"/{escaped}{Location}");
        }
    }
}
