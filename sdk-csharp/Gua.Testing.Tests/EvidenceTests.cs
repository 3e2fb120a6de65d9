using System;
using System.Diagnostics;
using System.IO;
using System.Threading.Tasks;
using Gua.Core;
using Gua.Testing;
using Gua.Testing.Godot;
using Gua.Testing.Visual;

namespace Gua.Tests
{
    public static class EvidenceTests
    {
        private static readonly string Shop = Path.Combine(Repository.Root, "tools/cli/tests/shop");

        [Test]
        public static async Task AScreenshot_MatchesOnlyABaselineThatWasAskedFor_AndOnlyWithItsChangesMasked()
        {
            GodotSceneTestHostOptions hosting = Games.Options();
            hosting.Headless = false;
            await using var host = await GodotSceneTestHost.LoadAsync(Shop, hosting);
            GuaWebSocketContext game = host.Context;
            string folder = NewFolder();
            var options = new ScreenshotOptions { MaskedNodes = new[] { game.GetById("clock") } };
            (options.BaselineDirectory, options.ArtifactDirectory) = (folder, folder);

            Check.Equal("baseline_missing", Check.Fails<GuaAssertionException>(game.ExpectScreenshotAsync("-shop", options)).Code);
            options.UpdateBaselines = true;
            Check.True((await game.ExpectScreenshotAsync("-shop", options)).BaselineUpdated, "it is written");
            options.UpdateBaselines = false;
            Check.Equal(0, (await GuaVisualAssertions.ExpectScreenshotAsync(game, "shop", options)).DifferentPixels);

            game.GetByRole("button", "Lamp").Click();
            GuaAssertionException changed = Check.Fails<GuaAssertionException>(game.ExpectScreenshotAsync("shop", options));
            Check.Contains("diff.png", changed.Message);
            Check.Contains("alt=\"Difference\"", File.ReadAllText(changed.TracePath!));
            options.Masks = new[] { new GuaMaskRectangle(-10, 40, 1000, 160) };
            Check.True((await game.ExpectScreenshotAsync("shop", options)).ComparedPixels > 0, "something is left to compare");

            File.WriteAllText(Path.Combine(folder, "shop", "default.png"), "version https://git-lfs.github.com/spec/v1\n");
            Check.Contains("Git LFS pointer", Check.Fails<GuaException>(game.ExpectScreenshotAsync("shop", options)).Message);
        }

        [Test]
        public static async Task SaveScreenshot_ReplacesAFileWhole_AndWritesThroughALink()
        {
            await using var host = await GodotSceneTestHost.LoadRenderedAsync(Shop, Games.Options());
            string folder = NewFolder(), path = Path.Combine(folder, "shop.png"), link = Path.Combine(folder, "latest.png");
            Task Save(string to) => host.Context.SaveScreenshotAsync(to, Games.Patiently);
            bool HoldsAPng() => File.ReadAllText(path)[1..].StartsWith("PNG", StringComparison.Ordinal);

            File.WriteAllText(path, "the old picture");
            using (var reader = new StreamReader(File.Open(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete)))
            {
                await Save(path);
                Check.True(reader.ReadToEnd() == "the old picture", "whoever was reading the old file gets all of it");
            }

            Check.True(HoldsAPng() && Directory.GetFiles(folder).Length == 1, "only the new file is left");
            File.WriteAllText(path, "the old picture");
            File.CreateSymbolicLink(link, path);
            await Save(link);
            Check.True(HoldsAPng(), "the link still leads to the picture");
            if (!OperatingSystem.IsWindows())
            {
                const UnixFileMode Private = UnixFileMode.UserRead | UnixFileMode.UserWrite;
                File.SetUnixFileMode(path, Private);
                await Save(path);
                Check.True(File.GetUnixFileMode(path) == Private, "a private file stays private");
            }
        }

        [Test]
        public static void AFailure_NamesATrace_WithEachStepAndNoSecret()
        {
            using var host = GodotSceneTestHost.Load(Shop, Games.Options());
            GuaWebSocketContext game = host.Context;
            game.GetById("voucher").SetValue("hunter2", sensitive: true);
            game.GetById("markup").Click();
            GuaActionException failure = Check.Throws<GuaActionException>(() => game.GetByRole("button", "Pay").Click(Games.Briefly));

            Check.Contains($"The trace is {failure.TracePath}", failure.Message);
            string page = File.ReadAllText(failure.TracePath!);
            Check.Contains("<b>set value</b>", page);
            Check.Contains("there is no price for", page);
            Check.True(!page.Contains("hunter2") && !page.Contains(host.BridgeUrl[^16..]), "it holds no secret and no token");

            using var process = Process.GetProcessById(host.ProcessId);
            GuaConnectionException gone = Check.Throws<GuaConnectionException>(() =>
            {
                game.GetByRole("button", "Quit").Click();
                game.GetByRole("button", "Pay").ToBeEnabled();
            });
            string path = gone.Message.Split("The trace is ")[1];
            string End() => File.ReadAllText(path).Split("The game at the end")[1];
            Check.Contains("Lamp", End());

            // Until it has ended, a game that quits may still answer the trace's own connection.
            process.WaitForExit();
            game.Trace!.Save(path);
            Check.Contains("the last that was seen", End());
            Check.Contains("Lamp", End());
        }

        [Test]
        public static void APassingTest_LeavesNoTrace_AndAnyExceptionThatLeavesRunDoes()
        {
            GodotSceneTestHostOptions options = Games.Options();
            options.DiagnosticsOutputDirectory = NewFolder();
            string[] Traces() => Directory.GetFiles(options.DiagnosticsOutputDirectory, "trace.html", SearchOption.AllDirectories);

            GodotSceneTestHost.Load(Shop, options).Run(host => host.Context.GetByRole("button", "Lamp").Click());
            Check.Equal(0, Traces().Length);
            Check.Throws<FormatException>(() => GodotSceneTestHost.Load(Shop, options).Run(_ => throw new FormatException("not ours")));
            Check.Contains("FormatException: not ours", File.ReadAllText(Traces()[0]));
        }

        [Test]
        public static void TheEnvironment_SaysWhenToKeepATrace()
        {
            GodotSceneTestHostOptions options = Games.Options();
            options.DiagnosticsOutputDirectory = NewFolder();
            int TracesAfter(string mode, Action<GodotSceneTestHost> test)
            {
                Environment.SetEnvironmentVariable(GuaEnvironment.Trace, mode);
                try
                {
                    GodotSceneTestHost.Load(Shop, options).Run(test);
                    return Directory.GetFiles(options.DiagnosticsOutputDirectory, "trace.html", SearchOption.AllDirectories).Length;
                }
                finally
                {
                    Environment.SetEnvironmentVariable(GuaEnvironment.Trace, null);
                }
            }

            Check.Equal(0, TracesAfter("off", host => Check.Throws<GuaActionException>(() => host.Context.GetById("none").Click(Games.Briefly))));
            Check.Equal(1, TracesAfter("always", _ => { }));
            Check.Contains("on-failure, always, off, and not often", Check.Throws<GuaException>(() => TracesAfter("often", _ => { })).Message);
        }

        private static string NewFolder() => Directory.CreateDirectory(Path.Combine(Games.Artifacts, $"my folder {Guid.NewGuid()}")).FullName;
    }
}
