using System.IO;
using System.Threading;
using System.Threading.Tasks;

namespace Gua.Testing
{
    /// <summary>Writes a file so that a reader, or a write that is cut short, never meets half of it.</summary>
    internal static class AtomicFile
    {
        public static async Task WriteAsync(string path, byte[] bytes, CancellationToken cancellation)
        {
            var file = new FileInfo(path);
            if (file.Exists && (file.Length == 0 || file.Attributes.HasFlag(FileAttributes.ReparsePoint)))
            {
                // A link must not be replaced, and nor must a device or a pipe, which .NET shows as an empty file.
                await File.WriteAllBytesAsync(file.FullName, bytes, cancellation).ConfigureAwait(false);
                return;
            }

            string draft = Path.Combine(Directory.CreateDirectory(file.DirectoryName).FullName, Path.GetRandomFileName());
            try
            {
                if (file.Exists)
                {
                    // This framework has no other way to give the draft the file's permissions.
                    file.CopyTo(draft);
                }

                await File.WriteAllBytesAsync(draft, bytes, cancellation).ConfigureAwait(false);
                if (File.Exists(file.FullName))
                {
                    File.Replace(draft, file.FullName, destinationBackupFileName: null);
                }
                else
                {
                    File.Move(draft, file.FullName);
                }
            }
            finally
            {
                File.Delete(draft);
            }
        }
    }
}
