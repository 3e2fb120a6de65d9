// Stands in for a Unity player that holds the package and its conformance sample.
using System;
using System.Reflection;
using Gua.Unity;
using UnityEngine;

Engine.Start(typeof(GuaUnityRuntime).Assembly, Assembly.Load("Gua.Unity.Conformance"));
while (!Engine.IsQuitting)
{
    GuaUnityRuntime.Runtime?.Rest(TimeSpan.FromMilliseconds(1));
    Engine.RunFrame();
}

Engine.Stop();
