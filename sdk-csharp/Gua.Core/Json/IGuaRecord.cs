namespace Gua.Core
{
    /// <summary>A type of the protocol that is an object on the wire.</summary>
    public interface IGuaRecord
    {
        /// <summary>Writes the members without the braces, so that a request can add its own.</summary>
        void WriteMembers(GuaJsonWriter writer);
    }
}
