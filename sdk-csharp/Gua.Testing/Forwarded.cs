using System.Runtime.CompilerServices;
using Gua.Testing;

// They are generated into Gua.Core, and assemblies that are already compiled look for them here.
[assembly: TypeForwardedTo(typeof(GuaReplayTiming))]
[assembly: TypeForwardedTo(typeof(GuaTraceMode))]
