namespace Gua.Core
{
    public partial struct GuaBounds
    {
        /// <summary>A rectangle from its top left corner and its size.</summary>
        public GuaBounds(double x, double y, double width, double height)
            : this()
        {
            X = x;
            Y = y;
            W = width;
            H = height;
        }

        /// <summary>The same as <see cref="W"/>.</summary>
        public double Width => W;

        /// <summary>The same as <see cref="H"/>.</summary>
        public double Height => H;
    }
}
