namespace Gua.Core
{
    public sealed partial class GuaSpatialVector
    {
        /// <summary>Zero.</summary>
        public GuaSpatialVector()
        {
        }

        /// <summary>Sets every member.</summary>
        public GuaSpatialVector(double x, double y, double z)
        {
            X = x;
            Y = y;
            Z = z;
        }
    }
}
