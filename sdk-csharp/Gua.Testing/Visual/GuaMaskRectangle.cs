namespace Gua.Testing.Visual
{
    /// <summary>A part of a screenshot that is not compared, in its pixels.</summary>
    public readonly struct GuaMaskRectangle
    {
        /// <summary>It may reach beyond the screenshot.</summary>
        public GuaMaskRectangle(int x, int y, int width, int height)
        {
            (X, Y, Width, Height) = (x, y, width, height);
        }

        /// <summary>The left edge.</summary>
        public int X { get; }

        /// <summary>The top edge.</summary>
        public int Y { get; }

        /// <summary>The width.</summary>
        public int Width { get; }

        /// <summary>The height.</summary>
        public int Height { get; }
    }
}
