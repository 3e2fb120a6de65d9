using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Gua.Core;
using static Gua.Runtime.Interop.NativeMethods;

namespace Gua.Runtime.Interop
{
    /// <summary>Runs getters and hands their values to the library, without allocating managed memory.</summary>
    internal sealed unsafe class ValueWriter
    {
        private readonly List<GuaValue> _elements = new();

        /// <summary>What came of registering each enum type, so that it is tried once.</summary>
        private readonly ConditionalWeakTable<GuaEnumDefinition, StrongBox<int>> _enums = new();

        /// <summary>Runs the game's code, which includes reading its collection. Returns why there is no value, or null.</summary>
        public GuaValueError? Take(Func<GuaValue> getter, out GuaValue value)
        {
            try
            {
                value = getter();
                _elements.Clear();
                value.CopyElements(_elements);
            }
            catch (Exception)
            {
                // The message is not kept: it may hold anything.
                value = default;
                return GuaValueError.GetterFailed;
            }

            return value.ScalarType == null ? GuaValueError.Structure
                : _elements.Exists(static element => element.ScalarType == null) ? GuaValueError.ForbiddenType
                : IsBroken(value.Text) || _elements.Exists(static element => IsBroken(element.Text)) ? GuaValueError.Unicode
                : null;
        }

        /// <summary>Publishes what <see cref="Take"/> last gave, and returns the library's status.</summary>
        public int Publish(RuntimeHandle handle, ulong registration, in GuaValue value, GuaValueError? failure, bool isStaged)
        {
            using var call = new NativeCall(handle);
            var native = new gua_value_t { struct_size = (uint)sizeof(gua_value_t) };
            native.error = failure != null ? (int)failure : Register(handle, value.Definition);
            if (native.error == 0)
            {
                int scalarType = CodeOf(value.ScalarType);
                native.value_type = !value.IsCollection ? scalarType : value.IsSet ? GUA_VALUE_TYPE_SET : GUA_VALUE_TYPE_LIST;
                native.element_type = scalarType;
                native.enum_type = call.Text(value.Definition?.EnumType);
                native.scalar = new gua_scalar_t { integer = value.IntegerValue, number = value.NumberValue, text = call.Text(value.Text) };
                native.items = call.Array<gua_scalar_t>(_elements.Count);
                native.item_count = (UIntPtr)_elements.Count;
                for (int index = 0; index < _elements.Count; index++)
                {
                    GuaValue item = _elements[index];
                    native.items[index] = new gua_scalar_t { integer = item.IntegerValue, number = item.NumberValue, text = call.Text(item.Text) };
                }
            }

            return gua_runtime_observe_publish(call.Runtime, registration, &native, isStaged ? 1 : 0);
        }

        private static int CodeOf(GuaScalarType? type) => type switch
        {
            GuaScalarType.Bool => GUA_VALUE_TYPE_BOOL,
            GuaScalarType.Integer => GUA_VALUE_TYPE_INTEGER,
            GuaScalarType.Number => GUA_VALUE_TYPE_NUMBER,
            GuaScalarType.Enum => GUA_VALUE_TYPE_ENUM,
            _ => GUA_VALUE_TYPE_STRING,
        };

        /// <summary>Whether it has half of a surrogate pair, which encoding would quietly replace.</summary>
        private static bool IsBroken(string? text)
        {
            for (int index = 0; index < text?.Length; index++)
            {
                if (char.IsSurrogate(text[index]) && !char.IsSurrogatePair(text, index++))
                {
                    return true;
                }
            }

            return false;
        }

        /// <summary>0, or the code of what is wrong with the type.</summary>
        private int Register(RuntimeHandle handle, GuaEnumDefinition? definition)
        {
            if (definition == null)
            {
                return 0;
            }

            if (!_enums.TryGetValue(definition, out StrongBox<int>? outcome))
            {
                using var call = new NativeCall(handle);
                int count = definition.Members.Count;
                gua_text_t* members = call.Array<gua_text_t>(count);
                for (int index = 0; index < count; index++)
                {
                    members[index] = call.Text(definition.Members[index]);
                }

                outcome = new StrongBox<int>(gua_runtime_observe_register_enum(call.Runtime, call.Text(definition.EnumType), members, (UIntPtr)count));
                _enums.Add(definition, outcome);
            }

            return outcome.Value;
        }
    }
}
