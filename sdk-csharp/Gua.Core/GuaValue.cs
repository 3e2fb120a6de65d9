using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;

namespace Gua.Core
{
    /// <summary>What a getter gives for an observed value. Bools, numbers and strings convert to it by themselves.</summary>
    /// <remarks>
    /// It is a struct that refers to its text or collection, so sampling allocates nothing. The runtime judges it: one
    /// that is not valid makes its registration unavailable, with the code of the fault. The default is no value.
    /// </remarks>
    [SuppressMessage("Naming", "CA1720", Justification = "These are the protocol's names for its types.")]
    public readonly struct GuaValue
    {
        private readonly object? _collection;
        private readonly Action<object, List<GuaValue>>? _copyElements;

        private GuaValue(
            GuaScalarType type,
            long integer = 0,
            double number = 0,
            string? text = null,
            GuaEnumDefinition? definition = null,
            object? collection = null,
            Action<object, List<GuaValue>>? copyElements = null,
            bool isSet = false)
        {
            ScalarType = type;
            IntegerValue = integer;
            NumberValue = number;
            Text = text;
            Definition = definition;
            _collection = collection;
            _copyElements = copyElements;
            IsSet = isSet;
        }

        /// <summary>Its type, or that of its elements. Null if there is no value.</summary>
        public GuaScalarType? ScalarType { get; }

        /// <summary>The integer, or a bool as 0 or 1.</summary>
        public long IntegerValue { get; }

        /// <summary>The number.</summary>
        public double NumberValue { get; }

        /// <summary>The string, or the name of the enum's member.</summary>
        public string? Text { get; }

        /// <summary>The type of the enum, or of elements that are one.</summary>
        public GuaEnumDefinition? Definition { get; }

        /// <summary>Whether it is a list or a set.</summary>
        public bool IsCollection => _collection != null;

        /// <summary>Whether it is a set.</summary>
        public bool IsSet { get; }

        /// <summary>The same as <see cref="Bool"/>.</summary>
        public static implicit operator GuaValue(bool value) => Bool(value);

        /// <summary>The same as <see cref="Integer"/>.</summary>
        public static implicit operator GuaValue(long value) => Integer(value);

        /// <summary>The same as <see cref="Number"/>.</summary>
        public static implicit operator GuaValue(double value) => Number(value);

        /// <summary>The same as <see cref="String"/>.</summary>
        public static implicit operator GuaValue(string? value) => String(value);

        /// <summary>True or false.</summary>
        public static GuaValue Bool(bool value) => new(GuaScalarType.Bool, integer: value ? 1 : 0);

        /// <summary>A whole number of up to 53 bits.</summary>
        public static GuaValue Integer(long value) => new(GuaScalarType.Integer, integer: value);

        /// <summary>A finite number.</summary>
        public static GuaValue Number(double value) => new(GuaScalarType.Number, number: value);

        /// <summary>Text. Null is no value.</summary>
        public static GuaValue String(string? value) => value == null ? default : new(GuaScalarType.String, text: value);

        /// <summary>A member of a C# enum, whose type is named after its namespace and itself.</summary>
        public static GuaValue Enum<T>(T member)
            where T : struct, Enum => Element<T>.Convert(member);

        /// <summary>A member of a type that the game defines as it runs. Keep the definition, and do not change it.</summary>
        public static GuaValue Enum(GuaEnumDefinition definition, string member) =>
            new(GuaScalarType.Enum, text: member, definition: definition);

        /// <summary>A list, or a set if the collection is an <see cref="ISet{T}"/>. Null is no value.</summary>
        /// <typeparam name="T">A bool, an int, a long, a float, a double, a string or an enum.</typeparam>
        /// <exception cref="NotSupportedException">It is another type.</exception>
        public static GuaValue Collection<T>(IEnumerable<T>? elements) => Collection(elements, elements is ISet<T>);

        /// <summary>A list or a set. With a definition, the elements are strings that name its members.</summary>
        /// <typeparam name="T">A bool, an int, a long, a float, a double, a string or an enum.</typeparam>
        /// <exception cref="NotSupportedException">It is another type.</exception>
        public static GuaValue Collection<T>(IEnumerable<T>? elements, bool isSet, GuaEnumDefinition? definition = null)
        {
            definition ??= Element<T>.Definition;
            GuaScalarType type = definition != null ? GuaScalarType.Enum
                : Element<T>.Type ?? throw new NotSupportedException($"A Value cannot hold elements of {typeof(T)}.");
            return elements == null
                ? default
                : new(type, definition: definition, collection: elements, copyElements: Element<T>.Copy, isSet: isSet);
        }

        /// <summary>Adds a collection's elements, as they are now, to a list.</summary>
        public void CopyElements(List<GuaValue> destination) => _copyElements?.Invoke(_collection!, destination);

        /// <summary>How one C# type becomes a scalar, worked out once.</summary>
        private static class Element<T>
        {
            public static readonly GuaEnumDefinition? Definition = typeof(T).IsEnum ? Define() : null;
            public static readonly Func<T, GuaValue> Convert = Converter();
            public static readonly GuaScalarType? Type = typeof(T) == typeof(string) ? GuaScalarType.String : Convert(default!).ScalarType;
            public static readonly Action<object, List<GuaValue>> Copy = CopyAll;

            private static GuaEnumDefinition Define()
            {
                string name = (typeof(T).FullName ?? typeof(T).Name).Replace('+', '.');
                var definition = new GuaEnumDefinition { EnumType = name.Contains('.') ? name : $"global.{name}" };
                definition.Members.AddRange(System.Enum.GetNames(typeof(T)));
                return definition;
            }

            private static Func<T, GuaValue> Converter()
            {
                if (Definition is GuaEnumDefinition definition)
                {
                    var names = new Dictionary<ValueTuple<T>, string>();
                    definition.Members.ForEach(name => names.TryAdd(ValueTuple.Create((T)System.Enum.Parse(typeof(T), name)), name));

                    // A number that is no member, or a sum of flags, has no name, and the runtime says so.
                    return member => Enum(definition, names.TryGetValue(ValueTuple.Create(member), out string? name) ? name : "");
                }

                Delegate[] known =
                {
                    new Func<bool, GuaValue>(Bool),
                    new Func<int, GuaValue>(value => Integer(value)),
                    new Func<long, GuaValue>(Integer),
                    new Func<float, GuaValue>(value => Number(value)),
                    new Func<double, GuaValue>(Number),
                    new Func<string, GuaValue>(String),
                };
                return (Func<T, GuaValue>?)Array.Find(known, convert => convert is Func<T, GuaValue>) ?? (_ => default);
            }

            // Enumerating through the interface would allocate, so the usual collections are spared that.
            private static void CopyAll(object collection, List<GuaValue> destination)
            {
                switch (collection)
                {
                    case IReadOnlyList<T> list:
                        for (int index = 0; index < list.Count; index++)
                        {
                            destination.Add(Convert(list[index]));
                        }

                        break;
                    case HashSet<T> set:
                        foreach (T element in set)
                        {
                            destination.Add(Convert(element));
                        }

                        break;
                    default:
                        foreach (T element in (IEnumerable<T>)collection)
                        {
                            destination.Add(Convert(element));
                        }

                        break;
                }
            }
        }
    }
}
