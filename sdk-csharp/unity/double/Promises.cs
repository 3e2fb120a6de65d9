using System;

/// <summary>The checks of a program beside this file, which exits with the number that failed.</summary>
internal static class Promises
{
    public static int Broken { get; private set; }

    public static void Check(string promise, bool holds)
    {
        Broken += holds ? 0 : 1;
        Console.WriteLine($"{(holds ? "ok    " : "FAILED")} {promise}");
    }
}
